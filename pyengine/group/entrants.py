"""One player's result on one deal, and its way into a link and out again."""

from dataclasses import replace
from typing import Any, NamedTuple
from zlib import crc32

from pyengine.core.game import AnyGame, Deal
from pyengine.core.rules import move_text
from pyengine.core.schema import LEFT_OUT
from pyengine.core.scoring import Summary
from pyengine.core.search import Search
from pyengine.text.challenges import Challenge

# The letters of a challenge's fields. A game's schema has the rest.
TAG = "a"
AID = "h"
UNAIDED, HELPED, PRACTICE = range(3)
MOST_MOVES_IN_FULL = 24


class Entrant(NamedTuple):
    tag: int  # the same for every result of one attempt
    nickname: str
    moves: tuple[str, ...]  # to the best position
    summary: Summary
    aid: int | None  # None when a link does not say


def tag_of(text: str) -> int:
    return crc32(ascii(text).encode()) % 10**7


def challenge_from(game: AnyGame, entrant: Entrant) -> Challenge:
    figures: dict[str, Any] = dict(entrant.summary)
    carried = {name: field.letter for name, field in game.scoring.schema.items() if field.letter}
    fields = {letter: figures[name] for name, letter in carried.items() if name in figures}
    return Challenge(entrant.moves, {**fields, TAG: entrant.tag, AID: entrant.aid or UNAIDED})


def shortened(deal: Deal[Any], challenge: Challenge) -> Challenge:
    """A long game gives way to a short route to the same position, and a count of the rest."""
    moves, shortcut = challenge.moves, deal.game.rules.shortcut
    if not shortcut or len(moves) <= MOST_MOVES_IN_FULL:
        return challenge
    route = tuple(map(move_text, shortcut(deal.dealt, deal.after(moves))))
    fields = {**challenge.fields, LEFT_OUT: len(moves) - len(route)}
    return challenge._replace(moves=route, fields=fields)


def judged(deal: Deal[Any], challenge: Challenge) -> Search[Entrant]:
    """The score comes from the moves. The other figures are the sender's word."""
    fields, scoring = challenge.fields, deal.game.scoring
    attempt = deal.begin().after(challenge.moves)
    if LEFT_OUT in fields:
        # A shortcut may pass through a better position than its sender ever had.
        progress = attempt.rules.progress(attempt.dealt, attempt.state)
        attempt = replace(
            attempt, best=attempt.line, best_progress=progress, unaided_progress=progress
        )
    figures: Any = dict(scoring.summarise(attempt))
    for name, field in scoring.schema.items():
        if field.letter:
            figures.pop(name, None)
        if field.letter in fields and field.fits(fields[field.letter]):
            figures[name] = fields[field.letter]
    # Only a result without help gains by being finished.
    goals = {name for name, field in scoring.schema.items() if field.is_goal} - figures.keys()
    for search in scoring.searches(attempt) if goals and fields.get(AID) == UNAIDED else ():
        yield from search.find()
        if goals <= (found := scoring.with_findings(attempt, figures)).keys():
            figures |= {name: found[name] for name in goals}
            break
    return entrant_with(challenge._replace(moves=attempt.best.moves), figures)


def entrant_with(challenge: Challenge, summary: Summary) -> Entrant:
    moves, fields, nickname = challenge
    aid = int(fields[AID]) if fields.get(AID) in (UNAIDED, HELPED, PRACTICE) else None
    return Entrant(int(fields.get(TAG, tag_of("".join(moves)))), nickname, moves, summary, aid)

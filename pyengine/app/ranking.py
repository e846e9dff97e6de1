"""How results on one deal compare: a player's own attempts, and those of friends."""

from math import inf
from typing import NamedTuple

from pyengine.app import words
from pyengine.core.game import AnyGame
from pyengine.core.scoring import AnyResult, Criterion, Summary
from pyengine.language import Text, commas
from pyengine.text.words import time_text

UNAIDED, HELPED, PRACTICE = range(3)


class Entrant(NamedTuple):
    tag: int  # the same for every result of one attempt
    nickname: str
    moves: tuple[str, ...]
    summary: Summary
    aid: int | None  # None when a link does not say


def preference(result: AnyResult) -> tuple[bool, bool, int, bool, int, bool]:
    """Of a player's own attempts at a deal, the highest is the one that counts."""
    is_finished = result.status == "finished"
    return (
        is_finished,
        is_finished and not result.practice,
        result.summary["score"],
        not result.helped,
        len(result.summary),
        result.status == "playing",
    )


def aid_of(result: AnyResult) -> int:
    return PRACTICE if result.practice else HELPED if result.helped else UNAIDED


def criteria(game: AnyGame, summary: Summary, aid: int | None) -> list[Criterion]:
    """What results are ranked by, in order: the score, help, the game's own figures, time."""
    score, *finer = game.scoring.criteria(summary)
    seconds = summary.get("seconds")
    helped = Criterion(words.HELP, words.ON_HELP)
    timed = Criterion(words.TIME, words.ON_TIME)
    if aid is not None:
        helped = helped.known(-aid, words.AIDS[aid], words.AIDS[aid])
    if seconds is not None:
        timed = timed.known(-seconds, time_text(seconds), words.time_taken(time_text(seconds)))
    return [score, helped, *finer, timed]


def decider(game: AnyGame, one: Entrant, other: Entrant) -> Criterion | None:
    """What parts two results. They are level if nothing does before a figure that either lacks."""
    first, second = (criteria(game, entrant.summary, entrant.aid) for entrant in (one, other))
    for ours, theirs in zip(first, second, strict=True):
        if ours.merit is None or theirs.merit is None:
            break
        if ours.merit != theirs.merit:
            return ours
    return None


def rank_key(game: AnyGame, entrant: Entrant, player: Entrant | None = None) -> list[float]:
    """Higher is better. Whoever is level with the player shares their place.

    Among the others, a figure that is not known wins no tie.
    """
    if player and entrant.summary["score"] == player.summary["score"]:
        entrant = entrant if decider(game, entrant, player) else player
    ranked = criteria(game, entrant.summary, entrant.aid)
    return [-inf if one.merit is None else one.merit for one in ranked]


def details(game: AnyGame, summary: Summary, aid: int | None) -> Text:
    """All but the score, as in "2 undos, time 4:30, no help"."""
    _, helped, *rest = criteria(game, summary, aid)
    return commas(*(one.phrase for one in (*rest, helped)))

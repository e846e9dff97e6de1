"""How results on one deal compare."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.game import AnyGame
from pyengine.core.scoring import Criterion, Summary
from pyengine.group import words
from pyengine.group.entrants import PRACTICE, UNAIDED, Entrant
from pyengine.language import Text, commas
from pyengine.text.words import time_text

Merits = tuple[float | None, ...]  # of each criterion


def criteria(game: AnyGame, summary: Summary, aid: int | None) -> list[Criterion]:
    """In order: practice, a finish without help, the score, help, the game's figures and time."""
    score, *finer = game.scoring.criteria(summary)
    seconds = summary.get("seconds")
    counts, fair, helped = (
        Criterion(words.HELP, reason)
        for reason in (words.ON_PRACTICE, words.ON_FINISH, words.ON_HELP)
    )
    timed = Criterion(words.TIME, words.ON_TIME)
    if aid is not None:
        counts = counts._replace(merit=aid != PRACTICE)
        helped = helped.known(-aid, words.AIDS[aid], words.AIDS[aid])
        # An unfinished game without help is on neither side of this one.
        if aid != UNAIDED or game.scoring.is_finished(summary):
            fair = fair._replace(merit=aid == UNAIDED)
    if seconds is not None:
        timed = timed.known(-seconds, time_text(seconds), words.time_taken(time_text(seconds)))
    return [counts, fair, score, helped, *finer, timed]


def merits_of(game: AnyGame, entrant: Entrant) -> Merits:
    """A merit is written in one way, whether it came as 0, 0.0 or -0.0."""
    merits = (one.merit for one in criteria(game, entrant.summary, entrant.aid))
    return tuple(None if merit is None else merit + 0.0 for merit in merits)


def decider(one: Merits, other: Merits) -> tuple[int, bool] | None:
    """The criterion that parts two results, and whether the first leads.

    A figure that one of them lacks parts none.

    >>> decider((5, None, 2), (5, 1, 3))
    (2, False)
    """
    for at, (ours, theirs) in enumerate(zip(one, other, strict=True)):
        if ours is not None and theirs is not None and ours != theirs:
            return at, ours > theirs
    return None


def lead_of(one: Merits, other: Merits) -> int:
    """1 if the first is ahead, -1 if it is behind, and 0 if they are level."""
    found = decider(one, other)
    return 0 if found is None else 1 if found[1] else -1


class Bouts(NamedTuple):
    """How many of the other results one beats, and how many beat it."""

    won: int
    lost: int


def bouts(results: Sequence[Merits]) -> list[Bouts]:
    """As `lead_of` on every pair would give, but in the time of a few sorts.

    Results that lack the same figures have a sure order, so each such kind is sorted, on the
    figures that it shares with each other kind.
    """
    kinds: dict[tuple[int, ...], list[int]] = {}
    for at, merits in enumerate(results):
        known = tuple(place for place, merit in enumerate(merits) if merit is not None)
        kinds.setdefault(known, []).append(at)
    won, lost = [0] * len(results), [0] * len(results)
    for known, members in kinds.items():
        for also_known, others in kinds.items():
            shared = [place for place in known if place in also_known]
            ordered = sorted([results[at][place] or 0 for place in shared] for at in others)
            for at in members:
                key = [results[at][place] or 0 for place in shared]
                won[at] += bisect_left(ordered, key)
                lost[at] += len(ordered) - bisect_right(ordered, key)
    return list(map(Bouts, won, lost))


def best_first(game: AnyGame, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Of equals, the one with the most figures leads, and then the one that came first."""
    if not entrants[1:]:
        return list(entrants)
    results = [merits_of(game, one) for one in entrants]
    keys = [
        (lost - won, merits.count(None))
        for (won, lost), merits in zip(bouts(results), results, strict=True)
    ]
    return [entrants[at] for at in sorted(range(len(entrants)), key=keys.__getitem__)]


def places(results: Sequence[Merits], own: Merits | None) -> list[int]:
    """From 1. Whatever else is in doubt, they agree with how each compares with the player."""
    keys = [(0, won - lost) for won, lost in bouts(results)]
    if own:
        sides = (lead_of(merits, own) for merits in results)
        keys = [(side, lead if side else 0) for side, (_, lead) in zip(sides, keys, strict=True)]
    ordered = sorted(keys)
    return [1 + len(keys) - bisect_right(ordered, key) for key in keys]


def details(game: AnyGame, summary: Summary, aid: int | None) -> Text:
    """All but the score, as in "9 swaps, time 4:30, no help"."""
    _, _, _, helped, *rest = criteria(game, summary, aid)
    return commas(*(one.phrase for one in (*rest, helped)))

"""How results on one deal compare: a player's own attempts, and those of friends."""

from collections.abc import Sequence
from itertools import combinations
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


def preference(result: AnyResult) -> tuple[bool, bool, int, bool, float, int, bool]:
    """Of a player's own attempts at a deal, the highest is the one that counts."""
    is_finished = result.status == "finished"
    return (
        is_finished,
        is_finished and not result.practice,
        result.summary["score"],
        not result.helped,
        -result.summary.get("tries", inf),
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


def decider(one: Sequence[Criterion], other: Sequence[Criterion]) -> tuple[Criterion, bool] | None:
    """What parts two results, and whether the first leads. A figure that one lacks parts none."""
    for ours, theirs in zip(one, other, strict=True):
        if ours.merit is not None and theirs.merit is not None and ours.merit != theirs.merit:
            return ours, ours.merit > theirs.merit
    return None


class Standing(NamedTuple):
    """Higher is better. Since figures may be lacking, only a pair of results has a sure order."""

    lead: int  # how many it beats, less how many beat it
    known: int  # how many figures it has, so that of equals the fullest comes first


def standings(game: AnyGame, entrants: Sequence[Entrant]) -> list[Standing]:
    judged = [criteria(game, one.summary, one.aid) for one in entrants]
    leads = [0] * len(judged)
    for first, second in combinations(range(len(judged)), 2):
        lead = lead_of(judged[first], judged[second])
        leads[first] += lead
        leads[second] -= lead
    known = (sum(one.merit is not None for one in figures) for figures in judged)
    return list(map(Standing, leads, known))


def lead_of(one: Sequence[Criterion], other: Sequence[Criterion]) -> int:
    """1 if the first is ahead, -1 if it is behind, and 0 if they are level."""
    found = decider(one, other)
    return 0 if found is None else 1 if found[1] else -1


def places(game: AnyGame, entrants: Sequence[Entrant], player: Entrant | None) -> list[int]:
    """From 1. Whatever else is in doubt, they agree with how each compares with the player."""
    keys = [(0, standing.lead) for standing in standings(game, entrants)]
    if player:
        own = criteria(game, player.summary, player.aid)
        sides = (lead_of(criteria(game, one.summary, one.aid), own) for one in entrants)
        keys = [(side, lead if side else 0) for side, (_, lead) in zip(sides, keys, strict=True)]
    return [1 + sum(other > key for other in keys) for key in keys]


def details(game: AnyGame, summary: Summary, aid: int | None) -> Text:
    """All but the score, as in "9 swaps, time 4:30, no help"."""
    _, helped, *rest = criteria(game, summary, aid)
    return commas(*(one.phrase for one in (*rest, helped)))

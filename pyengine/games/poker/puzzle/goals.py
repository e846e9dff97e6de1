"""The Puzzle's target and stars, in whole numbers so that no platform rounds differently."""

from bisect import bisect_right
from typing import NamedTuple

from pyengine.games.poker.puzzle.words import GoalId


class Goal(NamedTuple):
    id: GoalId
    score: int


def target_for(grid_score: int) -> int:
    """90% of the annealed grid's score, rounded down to a five.

    >>> target_for(242)
    215
    """
    return grid_score * 9 // 50 * 5


def star_scores(target: int) -> tuple[int, int, int]:
    """The lowest scores that reach 60%, 80% and all of the target.

    >>> star_scores(215)
    (129, 172, 215)
    """
    return (target * 3 + 4) // 5, (target * 4 + 4) // 5, target


def stars_for(score: int, target: int) -> int:
    return bisect_right(star_scores(target), score)

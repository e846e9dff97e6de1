"""What the answers to a short puzzle do, which is its reason for being in a chapter."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from pyengine.games.poker.grid import LINES, Grid, Swap, line_scores, swapped
from pyengine.games.poker.hands import AMERICAN
from pyengine.games.poker.search.line_sums import SWAPS, LineSums

GOOD = AMERICAN.points_for("straight")  # the least that a good hand scores


class Answer(NamedTuple):
    grid: Grid  # as dealt
    swaps: tuple[Swap, ...]

    def _points(self) -> list[tuple[int, int]]:
        """Each line's, before and after."""
        before, after = map(line_scores, (self.grid, reduce(swapped, self.swaps, self.grid)))
        return [(old.points, new.points) for old, new in zip(before, after, strict=True)]

    @property
    def made(self) -> list[int]:
        """The points of each good hand that is new."""
        return sorted(new for old, new in self._points() if new > old and new >= GOOD)

    @property
    def changed(self) -> int:
        """How many lines gain or lose, and so have to be counted."""
        return sum(old != new for old, new in self._points())

    @property
    def broken(self) -> list[int]:
        return [old for old, new in self._points() if old > new and old >= GOOD]

    @property
    def stays_inside(self) -> bool:
        """Whether a swap moves two cards of a good hand along their line, which keeps it."""
        kept = (
            line
            for line, (old, new) in zip(LINES, self._points(), strict=True)
            if new >= old >= GOOD
        )
        return any({*swap} <= {*line} for line in kept for swap in self.swaps)

    @property
    def built_from(self) -> int | None:
        """If every swap brings a card into one line, for a good hand, what that line had before."""
        gaining = (
            old
            for line, (old, new) in zip(LINES, self._points(), strict=True)
            if new > old and new >= GOOD and all(len({*swap} & {*line}) == 1 for swap in self.swaps)
        )
        return min(gaining, default=None)

    @property
    def fills_a_line(self) -> bool:
        return self.built_from is not None and self.built_from < GOOD

    @property
    def dip(self) -> int:
        """What its first swap costs."""
        return -LineSums(self.grid).gain(self.swaps[0])


# What every answer to a chapter's puzzles must do. Each rules out the idea of the one before.
IDEAS: dict[str, Callable[[Answer], bool]] = {
    "two-swaps": lambda one: one.fills_a_line and not one.broken and not one.stays_inside,
    "crossing": lambda one: one.stays_inside and not one.broken,
    "sacrifices": lambda one: bool(one.broken) and one.dip > 0,
    "three-swaps": lambda one: one.stays_inside and not one.broken,
}


def by_two_swaps(grid: Grid, within: int) -> dict[int, list[tuple[Swap, Swap]]]:
    """Tries every two swaps, and lists them by their scores, down to so far below the highest."""
    sums, found, floor = LineSums(grid), dict[int, list[tuple[Swap, Swap]]](), 0
    for first in SWAPS:
        sums.swap(*first)
        score = sums.score
        for second, gain in zip(SWAPS, map(sums.gain, SWAPS), strict=True):
            if score + gain >= floor:
                found.setdefault(score + gain, []).append((first, second))
                floor = max(floor, score + gain - within)
        sums.swap(*first)
    return {score: routes for score, routes in found.items() if score >= floor}

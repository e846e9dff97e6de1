"""The Puzzle's rules: any two cards may change places."""

from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.rules import Rules
from pyengine.errors import IllegalMoveError
from pyengine.games.poker.grid import Grid, grid_score, swapped, swaps_between
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.language import say

# So few swaps give little away, and a target is very seldom so near.
FREE_SWAPS = 4


class PuzzlePosition(NamedTuple):
    grid: Grid
    table: Table = AMERICAN
    swaps_left: int | None = None  # only a short puzzle counts them

    @property
    def score(self) -> int:
        return grid_score(self.grid, self.table)

    def swap(self, cells: Sequence[int]) -> "PuzzlePosition":
        grid, table, left = self
        if left == 0:
            raise IllegalMoveError(say("no swaps are left: undo one, or restart"))
        return PuzzlePosition(swapped(grid, cells), table, left and left - 1)


RULES: Rules[PuzzlePosition] = Rules(
    places_per_move=2,
    legal_moves=lambda position: [] if position.swaps_left == 0 else None,
    play=PuzzlePosition.swap,
    progress=lambda dealt, position: position.score,
    free_moves=FREE_SWAPS,
    shortcut=lambda start, end: swaps_between(start.grid, end.grid),
)

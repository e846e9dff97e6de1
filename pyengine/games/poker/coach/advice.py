"""The coach's advice: the expected final score of each empty cell."""

from collections.abc import Callable

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.errors import IllegalMoveError, UnreadableError
from pyengine.games.poker.coach.bit_grid import BIT_OF, BitGrid
from pyengine.games.poker.coach.endgame import exact_values
from pyengine.games.poker.coach.estimate import estimated_values
from pyengine.games.poker.grid import CELLS, PartGrid
from pyengine.games.poker.hands import AMERICAN, Table

# A fourth exact move means 120 times the positions, for about 0.01 of a point a game.
EXACT_MOVES = 3

# The value of each empty cell, for a card's bit, while too many are left to be exact.
Estimate = Callable[[BitGrid, int, Table], Search[dict[int, float]]]


def cell_values(
    grid: PartGrid, card: Card, table: Table = AMERICAN, estimate: Estimate = estimated_values
) -> Search[dict[int, float]]:
    """The final score to expect from putting the card on each empty cell and playing on well."""
    _check(grid, card)
    values = exact_values if grid.count(None) <= EXACT_MOVES else estimate
    return values(BitGrid.from_grid(grid), BIT_OF[card], table)


def best_cell(values: dict[int, float]) -> int:
    """The cell of highest value, and the first in reading order among equals.

    >>> best_cell({7: 120.5, 3: 120.5, 0: 98.0})
    3
    """
    return max(sorted(values), key=values.__getitem__)


def _check(grid: PartGrid, card: Card) -> None:
    if len(grid) != CELLS:
        raise UnreadableError(f"a grid has {CELLS} cells, not {len(grid)}")
    if None not in grid:
        raise IllegalMoveError("the grid is full")
    cards = [card, *(placed for placed in grid if placed is not None)]
    for seen in cards:
        if seen not in BIT_OF:
            raise UnreadableError(f"{seen!r} is not a card")
        if cards.count(seen) > 1:
            raise UnreadableError(f"{seen} appears twice")

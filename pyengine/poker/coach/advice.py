"""The coach's advice: the expected final score of each empty cell."""

from pyengine.cards import Card
from pyengine.poker.coach.endgame import exact
from pyengine.poker.coach.network import estimate
from pyengine.poker.coach.position import BIT_OF, Position
from pyengine.poker.grid import PartGrid
from pyengine.poker.hands import Table
from pyengine.search import Search

EXACT_MOVES = 2


def cell_values(grid: PartGrid, card: Card, table: Table = "american") -> Search[dict[int, float]]:
    """The final score to expect from putting the card on each empty cell and playing on well."""
    position = Position.from_grid(grid)
    empty = [cell for cell, placed in enumerate(grid) if placed is None]
    values = {}
    for cell in empty:
        after = position.place(cell, BIT_OF[card])
        if len(empty) <= EXACT_MOVES:
            values[cell] = exact(after, [other for other in empty if other != cell], table)
        else:
            values[cell] = estimate(after, table)
        yield
    return values


def best_cell(values: dict[int, float]) -> int:
    """The cell of highest value, and the first in reading order among equals.

    >>> best_cell({7: 120.5, 3: 120.5, 0: 98.0})
    3
    """
    return max(sorted(values), key=values.__getitem__)

"""The five-by-five grid and its score."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeVar

from pyengine.core.cards import Card
from pyengine.errors import IllegalMoveError
from pyengine.games.poker.hands import AMERICAN, Table, hand_of
from pyengine.language import say

SIDE = 5
CELLS = SIDE * SIDE

Grid = tuple[Card, ...]
PartGrid = Sequence[Card | None]
Swap = tuple[int, int]
Held = TypeVar("Held", bound=Card | None, covariant=True)

ROWS = tuple(tuple(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE))
COLUMNS = tuple(tuple(range(column, CELLS, SIDE)) for column in range(SIDE))
LINES = ROWS + COLUMNS
_LINE_GETTERS = [itemgetter(*line) for line in LINES]


class LineScore(NamedTuple):
    """The hand in one row or column, and its points."""

    hand: str
    points: int


def line_scores(grid: PartGrid, table: Table = AMERICAN) -> list[LineScore]:
    """The five rows, then the five columns. An empty cell is None."""
    hands = (_hand_in(line(grid)) for line in _LINE_GETTERS)
    return [LineScore(hand, table.points_for(hand)) for hand in hands]


@lru_cache(maxsize=256)
def _hand_in(line: tuple[Card | None, ...]) -> str:
    """A move changes at most four lines, and its view scores the grid several times."""
    return hand_of([card for card in line if card])


def grid_score(grid: PartGrid, table: Table = AMERICAN) -> int:
    return sum(line.points for line in line_scores(grid, table))


def cards_in(grid: PartGrid, line: int) -> list[Card]:
    return [card for cell in LINES[line] if (card := grid[cell])]


def check_cell(cell: int) -> int:
    if not 0 <= cell < CELLS:
        raise IllegalMoveError(
            say("there is no cell {number}: cells run from 0 to 24", number=cell)
        )
    return cell


def swaps_between(grid: Grid, goal: Grid) -> list[tuple[int, ...]]:
    """The fewest swaps that give exactly the goal.

    >>> swaps_between(("AH", "2H", "3H"), ("2H", "3H", "AH"))
    [(0, 1), (1, 2)]
    """
    swaps: list[tuple[int, ...]] = []
    for cell, card in enumerate(goal):
        if grid[cell] != card:
            swaps.append((cell, grid.index(card)))
            grid = swapped(grid, swaps[-1])
    return swaps


def swapped(grid: tuple[Held, ...], swap: Sequence[int]) -> tuple[Held, ...]:
    """The grid after the Puzzle's one move: two cards change places."""
    first, second = map(check_cell, swap)
    if first == second:
        raise IllegalMoveError(say("a swap needs two different cells"))
    cards = list(grid)
    cards[first], cards[second] = cards[second], cards[first]
    return tuple(cards)

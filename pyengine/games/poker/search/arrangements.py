"""A grid keeps its score when its rows or columns are reordered, or it is flipped over its
diagonal. This finds which of those 28,800 arrangements is the fewest swaps from another grid.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.poker.grid import SIDE, Grid, PartGrid

# The cell that each card is wanted in. A card left out may lie anywhere.
Places = dict[Card, int]

_ORDERS = tuple(permutations(range(SIDE)))
_REORDERINGS = len(_ORDERS) ** 2

# A card's cell now, and its row and column in the goal.
_Trip = tuple[int, int, int]


def nearest_places(grid: Grid, goal: PartGrid) -> Search[Places]:
    """The arrangement of the goal's cards that takes the fewest swaps; of equals, the first.

    Moving n cards takes n swaps, less one for each cycle of cards that want each other's cells.
    So the nearest has the most cycles, and they are counted only where a bound leaves hope.
    """
    wanted = {card: divmod(cell, SIDE) for cell, card in enumerate(goal) if card}
    upright = [(grid.index(card), row, column) for card, (row, column) in wanted.items()]
    flips = upright, [(cell, column, row) for cell, row, column in upright]
    weights = (yield from _weights(flips[0])) + (yield from _weights(flips[1]))

    def moves_of(index: int) -> dict[int, int]:
        flip, reordering = divmod(index, _REORDERINGS)
        rows, columns = (_ORDERS[order] for order in divmod(reordering, len(_ORDERS)))
        return {cell: rows[row] * SIDE + columns[column] for cell, row, column in flips[flip]}

    most_cycles, nearest = -1, 0
    for tried, index in enumerate(_heaviest_first(weights)):
        if weights[index] // 3 < most_cycles:
            break
        cycles = _count_cycles(moves_of(index))
        if (cycles, -index) > (most_cycles, -nearest):
            most_cycles, nearest = cycles, index
        if tried % 100 == 0:
            yield
    return {grid[cell]: place for cell, place in moves_of(nearest).items()}


def _count_cycles(moves: dict[int, int]) -> int:
    """Use up moves from cell to cell, counting closed rounds. A card that stays is one."""
    cycles = 0
    while moves:
        start, cell = moves.popitem()
        while cell in moves:
            cell = moves.pop(cell)
        cycles += cell == start
    return cycles


def _weights(trips: list[_Trip]) -> Search[bytes]:
    """For each reordering, a weight in which every cycle counts at least 3.

    A card in its place counts 3. Any other counts 1 if it both wants a card's cell and has a cell
    that is wanted, and two cards that want each other's add 1 more.
    All reorderings are weighed at once, as the bytes of one integer.
    """
    row_goes, column_goes = _lanes()

    def lands_on(trip: _Trip, other: _Trip) -> int:
        _, row, column = trip
        return row_goes[row][other[0] // SIDE] & column_goes[column][other[0] % SIDE]

    weights = 3 * sum(lands_on(trip, trip) for trip in trips)
    wanting, wanted = dict.fromkeys(trips, 0), dict.fromkeys(trips, 0)
    for count, (one, other) in enumerate(combinations(trips, 2)):
        there, back = lands_on(one, other), lands_on(other, one)
        weights += there & back
        wanting[one] |= there
        wanted[other] |= there
        wanting[other] |= back
        wanted[one] |= back
        if count % 50 == 0:
            yield
    weights += sum(wanting[trip] & wanted[trip] for trip in trips)
    return weights.to_bytes(_REORDERINGS)


@cache
def _lanes() -> tuple[list[list[int]], list[list[int]]]:
    """For rows, then columns: `[line][place]` has a 1 byte for each reordering that sends it so."""
    sends = [
        [bytes(order[line] == place for order in _ORDERS) for place in range(SIDE)]
        for line in range(SIDE)
    ]
    count = len(_ORDERS)
    stretched = bytes(count), b"\1" * count
    rows = [[b"".join([stretched[flag] for flag in flags]) for flags in line] for line in sends]
    return (
        [[int.from_bytes(flags) for flags in line] for line in rows],
        [[int.from_bytes(flags * count) for flags in line] for line in sends],
    )


def _heaviest_first(weights: bytes) -> Iterator[int]:
    for weight in range(max(weights), -1, -1):
        index = -1
        while (index := weights.find(weight, index + 1)) >= 0:
            yield index

"""A grid keeps its score when its rows or columns are reordered, or it is flipped over its
diagonal. This finds which of those 28,800 arrangements is the fewest swaps from another grid.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from pyengine.cards import Card
from pyengine.poker.grid import SIDE, Grid, PartGrid
from pyengine.search import Search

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
        if (len(wanted) + weights[index]) // 3 < most_cycles:
            break
        cycles = len(cycles_of(moves_of(index)))
        if (cycles, -index) > (most_cycles, -nearest):
            most_cycles, nearest = cycles, index
        if tried % 100 == 0:
            yield
    return {grid[cell]: place for cell, place in moves_of(nearest).items()}


def cycles_of(moves: dict[int, int]) -> list[list[int]]:
    """The closed rounds among moves from cell to cell. A card that stays is a round of one."""
    left = dict(moves)
    cycles = []
    while left:
        start, cell = left.popitem()
        cycle = [start]
        while cell in left:
            cycle.append(cell)
            cell = left.pop(cell)
        if cell == start:
            cycles.append(cycle)
    return cycles


def _weights(trips: list[_Trip]) -> Search[bytes]:
    """For each reordering: 2 for a card in its place, and 1 for two cards in each other's.

    Any other cycle takes three cards, so n cards make at most (n + weight) / 3 cycles.
    All reorderings are weighed at once, as the bytes of one integer.
    """
    row_goes, column_goes = _lanes()

    def lands_on(trip: _Trip, other: _Trip) -> int:
        _, row, column = trip
        return row_goes[row][other[0] // SIDE] & column_goes[column][other[0] % SIDE]

    weights = 2 * sum(lands_on(trip, trip) for trip in trips)
    for count, (one, other) in enumerate(combinations(trips, 2)):
        weights += lands_on(one, other) & lands_on(other, one)
        if count % 50 == 0:
            yield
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

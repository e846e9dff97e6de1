"""All 300 swaps of a grid, weighed at once.

A line is a set of cards, with a bit a card, and a grid is its ten lines in one integer. What each
swap would leave of a line is worked out once, as the lanes of another integer. Ten additions then
weigh every swap.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from struct import Struct
from sys import byteorder
from typing import TypeAlias

from pyengine.games.poker.grid import CELLS, LINES, Grid, Swap, swapped
from pyengine.games.poker.hands import Table

# A grid's cards take these bits in sorted order.
CARDS = [1 << card for card in range(CELLS)]
Pair = tuple[int, int]  # two cards, by the numbers of their bits
Row: TypeAlias = "array[int]"  # a value for each card

_LINES = Struct(f"<{len(LINES)}I")
_EACH_LINE = int.from_bytes(_LINES.pack(*[1] * len(LINES)), "little")


def from_zero(table: Table) -> Table:
    """Lanes hold nothing negative. Taking the same from each hand keeps grids in their order."""
    return table._replace(points=tuple(points - min(table.points) for points in table.points))


def packed(grid: Grid) -> int:
    bits = dict(zip(sorted(grid), CARDS, strict=True))
    lines = (sum(bits[grid[cell]] for cell in line) for line in LINES)
    return int.from_bytes(_LINES.pack(*lines), "little")


def lines_of(state: int) -> tuple[int, ...]:
    return _LINES.unpack(state.to_bytes(_LINES.size, "little"))


def after(state: int, pair: Pair) -> int:
    one, other = pair
    apart = (state >> one ^ state >> other) & _EACH_LINE
    return state ^ (apart << one | apart << other)


def swaps_of(grid: Grid, pairs: Iterable[Pair]) -> list[Swap]:
    cards, swaps = sorted(grid), []
    for pair in pairs:
        first, second = sorted(grid.index(cards[card]) for card in pair)
        swaps.append((first, second))
        grid = swapped(grid, swaps[-1])
    return swaps


def members(cards: int) -> tuple[int, ...]:
    """
    >>> members(0b10110)
    (1, 2, 4)
    """
    return _LOW[cards & 511] + _MIDDLE[cards >> 9 & 255] + _HIGH[cards >> 17]


def _subsets(cards: range) -> list[tuple[int, ...]]:
    found: list[tuple[int, ...]] = [()]
    for card in cards:
        found += [(*subset, card) for subset in found]
    return found


_LOW, _MIDDLE, _HIGH = map(_subsets, (range(9), range(9, 17), range(17, CELLS)))


class Lanes:
    """Lane 25a + b is for the swap of cards a and b, and is read where a < b."""

    def __init__(self, highest: int) -> None:
        """A line's values run from 0 to `highest`."""
        self._code = next(code for code in "HIQ" if len(LINES) * highest < _top_bit(code))
        self._size, top_bit = array(self._code).itemsize, _top_bit(self._code)
        each = int.from_bytes(self.row([a < b for a in CARDS for b in CARDS]), byteorder)
        self._top_bits = each * top_bit
        # Adding this sets the top bit of each lane that reaches the floor.
        self._lift = lru_cache(maxsize=4)(lambda floor: each * max(top_bit - floor, 0))

    def row(self, values: list[int]) -> Row:
        return array(self._code, values)

    def of_line(self, line: int, value: int, with_each_card: Callable[[int], Row]) -> int:
        """A line's value after each swap, from what each four of its cards make with a fifth."""
        held = members(line)
        lanes = array(self._code, [value]) * (CELLS * CELLS)
        for card in held:
            row = with_each_card(line ^ 1 << card)
            lanes[card * CELLS : (card + 1) * CELLS] = lanes[card::CELLS] = row
        for low, high in combinations(held, 2):
            lanes[low * CELLS + high] = value
        return int.from_bytes(lanes, byteorder)

    def any_reach(self, lanes: int, floor: int) -> int:
        return (lanes + self._lift(floor)) & self._top_bits

    def reaching(self, lanes: int, floor: int) -> Iterator[tuple[int, Pair]]:
        """The swaps whose lanes reach a floor of 0 or more, with their values."""
        if reached := self.any_reach(lanes, floor):
            length, at = self._size * CELLS * CELLS, -1
            flags = reached.to_bytes(length, byteorder)
            values = array(self._code, lanes.to_bytes(length, byteorder))
            while (at := flags.find(0x80, at + 1)) >= 0:
                yield values[lane := at // self._size], divmod(lane, CELLS)


def _top_bit(code: str) -> int:
    return 1 << 8 * array(code).itemsize - 1

"""A beam search for few swaps to a score. It is all in integers, so it is the same everywhere.

A line is a set of cards, with a bit a card, and a grid is its ten lines in one integer. What each
swap would leave of a line is worked out once, as the lanes of another integer. Ten additions then
weigh all 300 swaps of a grid.

Grids are kept by their promise: each line's points, and a fifth of what the best change of one card
would add.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations
from struct import Struct
from sys import byteorder
from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.poker.grid import CELLS, LINES, Grid, Swap, swapped
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.search.line_sums import RANK_KEYS, SUIT_KEYS, points_lookup

# A line's promise, in fifths: its points, and a fifth of what one change of card could add.
WHOLE = 5
LINES_PER_SLICE = 1000

_CARDS = [1 << card for card in range(CELLS)]
_LINES = Struct(f"<{len(LINES)}I")
_EACH_LINE = int.from_bytes(_LINES.pack(*[1] * len(LINES)), "little")
# Lane 25a + b is for the swap of cards a and b, and is read where a < b.
_TOP_BIT = 1 << 15
_EACH_SWAP = int.from_bytes(array("H", [a < b for a in _CARDS for b in _CARDS]), byteorder)
_TOP_BITS = _EACH_SWAP * _TOP_BIT
_BYTES = 2 * CELLS * CELLS

_Pair = tuple[int, int]
_Step = tuple[int, int, _Pair]  # a grid's promise, and the grid and the swap that led to it


def beam_for(cards: Grid, table: Table = AMERICAN) -> Search["Beam"]:
    """Score every line that the cards can make."""
    cards, lookup = tuple(sorted(cards)), points_lookup(table)
    ranks = map(sum, combinations([RANK_KEYS[card[0]] for card in cards], 5))
    suits = map(sum, combinations([SUIT_KEYS[card[1]] for card in cards], 5))
    points: dict[int, int] = {}
    most = dict.fromkeys(map(sum, combinations(_CARDS, 4)), 0)  # with any fifth card
    yield
    for five, rank_sum, suit_sum in zip(combinations(_CARDS, 5), ranks, suits, strict=True):
        line = sum(five)
        worth = points[line] = lookup[suit_sum][rank_sum]
        for card in five if worth else ():
            if most[line ^ card] < worth:
                most[line ^ card] = worth
        if len(points) % LINES_PER_SLICE == 0:
            yield
    promises: dict[int, int] = {}
    for (a, b, c, d, e), (line, worth) in zip(combinations(_CARDS, 5), points.items(), strict=True):
        best = max(most[line ^ a], most[line ^ b], most[line ^ c], most[line ^ d], most[line ^ e])
        promises[line] = WHOLE * worth + best - worth
        if len(promises) % LINES_PER_SLICE == 0:
            yield
    return Beam(cards, table, points, promises)


class Beam(NamedTuple):
    cards: Grid  # in the order of their bits
    table: Table
    points: Mapping[int, int]
    promises: Mapping[int, int]

    def route(
        self, grid: Grid, goal: int, width: int, limit: int, avoid: Iterable[Grid] = ()
    ) -> Search[list[Swap] | None]:
        """At least one swap and at most `limit`, that make the goal by way of no grid to avoid."""
        scores, promises = _after_swaps(self.points), _after_swaps(self.promises)
        beam = [self._packed(grid)]
        steps: dict[int, _Step | None] = dict.fromkeys([*beam, *map(self._packed, avoid)])
        for _ in range(limit):
            found: dict[int, _Step] = {}
            floor = 0
            for state in beam:
                yield
                lines = _LINES.unpack(state.to_bytes(_LINES.size, "little"))
                weighed = sum(map(promises, lines))
                if _reaching(weighed, WHOLE * goal):  # No grid scores more than its promise.
                    for _, pair in _lanes(sum(map(scores, lines)), goal):
                        if _swapped(state, pair) not in steps:
                            return self._swaps(grid, [*_pairs_to(state, steps), pair])
                for promise, pair in _lanes(weighed, floor):
                    if (child := _swapped(state, pair)) not in steps:
                        found[child] = promise, state, pair
                if len(found) > width + width // 2:
                    found = _fittest(found, width)
                    floor = next(reversed(found.values()))[0] + 1
            found = _fittest(found, width)
            beam = [*found]
            steps |= found
        return None

    def _packed(self, grid: Grid) -> int:
        bits = [1 << self.cards.index(card) for card in grid]
        return int.from_bytes(
            _LINES.pack(*(sum(bits[c] for c in line) for line in LINES)), "little"
        )

    def _swaps(self, grid: Grid, pairs: list[_Pair]) -> list[Swap]:
        swaps = []
        for pair in pairs:
            first, second = sorted(grid.index(self.cards[card]) for card in pair)
            swaps.append((first, second))
            grid = swapped(grid, swaps[-1])
        return swaps


def _after_swaps(value: Mapping[int, int]) -> Callable[[int], int]:
    """Gives the value that a line has after each swap."""

    @cache
    def with_each_card(four: int) -> "array[int]":
        return array("H", [value.get(four | card, 0) for card in _CARDS])

    @cache
    def lanes_of(line: int) -> int:
        held = [card for card in range(CELLS) if line >> card & 1]
        lanes = array("H", [value[line]]) * (CELLS * CELLS)
        for card in held:
            values = with_each_card(line ^ 1 << card)
            lanes[card * CELLS : (card + 1) * CELLS] = lanes[card::CELLS] = values
        for one, other in combinations(held, 2):
            lanes[one * CELLS + other] = value[line]
        return int.from_bytes(lanes, byteorder)

    return lanes_of


def _reaching(lanes: int, floor: int) -> int:
    return (lanes + _offsets(floor)) & _TOP_BITS


@lru_cache(maxsize=4)
def _offsets(floor: int) -> int:
    return (_TOP_BIT - floor) * _EACH_SWAP


def _lanes(lanes: int, floor: int) -> Iterator[tuple[int, _Pair]]:
    """The swaps whose lanes reach the floor, with their values."""
    if reaching := _reaching(lanes, floor):
        flags = reaching.to_bytes(_BYTES, byteorder)
        values, at = array("H", lanes.to_bytes(_BYTES, byteorder)), -1
        while (at := flags.find(_TOP_BIT >> 8, at + 1)) >= 0:
            yield values[at // 2], divmod(at // 2, CELLS)


def _swapped(state: int, pair: _Pair) -> int:
    one, other = pair
    apart = (state >> one ^ state >> other) & _EACH_LINE
    return state ^ (apart << one | apart << other)


def _fittest(found: dict[int, _Step], width: int) -> dict[int, _Step]:
    return dict(sorted(found.items(), key=lambda one: -one[1][0])[:width])


def _pairs_to(state: int, steps: Mapping[int, _Step | None]) -> list[_Pair]:
    pairs = []
    while step := steps[state]:
        _, state, pair = step
        pairs.append(pair)
    return pairs[::-1]

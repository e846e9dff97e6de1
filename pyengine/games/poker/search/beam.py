"""A beam search for few swaps to a score. It is all in integers, so it is the same everywhere.

Grids are kept by their promise: each line's points, and a fifth of what the best change of one card
would add.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.poker.grid import LINES, Grid, Swap
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.search.lanes import (
    CARDS,
    Lanes,
    Pair,
    after,
    from_zero,
    lines_of,
    packed,
    swaps_of,
)
from pyengine.games.poker.search.line_sums import RANK_KEYS, SUIT_KEYS, points_lookup

# A line's promise, in fifths: its points, and a fifth of what one change of card could add.
WHOLE = 5
LINES_PER_SLICE = 1000

_Step = tuple[int, int, Pair]  # a grid's promise, and the grid and the swap that led to it


def beam_for(cards: Grid, table: Table = AMERICAN) -> Search["Beam"]:
    """Score every line that the cards can make."""
    cards, lookup = tuple(sorted(cards)), points_lookup(from_zero(table))
    ranks = map(sum, combinations([RANK_KEYS[card[0]] for card in cards], 5))
    suits = map(sum, combinations([SUIT_KEYS[card[1]] for card in cards], 5))
    points: dict[int, int] = {}
    most = dict.fromkeys(map(sum, combinations(CARDS, 4)), 0)  # with any fifth card
    yield
    for five, rank_sum, suit_sum in zip(combinations(CARDS, 5), ranks, suits, strict=True):
        line = sum(five)
        worth = points[line] = lookup[suit_sum][rank_sum]
        for card in five if worth else ():
            if most[line ^ card] < worth:
                most[line ^ card] = worth
        if len(points) % LINES_PER_SLICE == 0:
            yield
    promises: dict[int, int] = {}
    for (a, b, c, d, e), (line, worth) in zip(combinations(CARDS, 5), points.items(), strict=True):
        best = max(most[line ^ a], most[line ^ b], most[line ^ c], most[line ^ d], most[line ^ e])
        promises[line] = WHOLE * worth + best - worth
        if len(promises) % LINES_PER_SLICE == 0:
            yield
    return Beam(table, points, promises)


class Beam(NamedTuple):
    table: Table
    points: Mapping[int, int]  # above the table's lowest
    promises: Mapping[int, int]

    def route(
        self, grid: Grid, goal: int, width: int, limit: int, avoid: Iterable[Grid] = ()
    ) -> Search[list[Swap] | None]:
        """At least one swap and at most `limit`, that make the goal by way of no grid to avoid."""
        goal -= len(LINES) * min(self.table.points)
        lanes = Lanes(WHOLE * max(from_zero(self.table).points))
        scores, promises = _after_swaps(lanes, self.points), _after_swaps(lanes, self.promises)
        beam = [packed(grid)]
        steps: dict[int, _Step | None] = dict.fromkeys([*beam, *map(packed, avoid)])
        for _ in range(limit):
            found: dict[int, _Step] = {}
            floor = 0
            for state in beam:
                yield
                lines = lines_of(state)
                weighed = sum(map(promises, lines))
                if lanes.any_reach(weighed, WHOLE * goal):  # No grid scores more than its promise.
                    for _, pair in lanes.reaching(sum(map(scores, lines)), goal):
                        if after(state, pair) not in steps:
                            return swaps_of(grid, [*_pairs_to(state, steps), pair])
                for promise, pair in lanes.reaching(weighed, floor):
                    if (child := after(state, pair)) not in steps:
                        found[child] = promise, state, pair
                if len(found) > width + width // 2:
                    found = _fittest(found, width)
                    floor = next(reversed(found.values()))[0] + 1
            found = _fittest(found, width)
            beam = [*found]
            steps |= found
        return None


def _after_swaps(lanes: Lanes, value: Mapping[int, int]) -> Callable[[int], int]:
    """Gives the value that a line has after each swap."""
    with_each_card = cache(lambda four: lanes.row([value.get(four | card, 0) for card in CARDS]))
    return cache(lambda line: lanes.of_line(line, value[line], with_each_card))


def _fittest(found: dict[int, _Step], width: int) -> dict[int, _Step]:
    return dict(sorted(found.items(), key=lambda one: -one[1][0])[:width])


def _pairs_to(state: int, steps: Mapping[int, _Step | None]) -> list[Pair]:
    pairs = []
    while step := steps[state]:
        _, state, pair = step
        pairs.append(pair)
    return pairs[::-1]

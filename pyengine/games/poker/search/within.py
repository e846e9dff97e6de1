"""The highest score within a few swaps, proven.

If three swaps gain 30 points, one of them earns at least 10. So share what each line gains equally
among the swaps that change it, and begin only with a swap whose share could be large enough. Its
*hope* is the score if every swap left earned the most that this one could.

Say that a grid scores 100, two swaps are left, and the score to beat is 130. One swap changes four
lines:

    a pair (2) becomes threes (10), or with the other swap a full house (25)     23 / 2 = 11.5
    nothing (0) stays nothing, or with the other swap becomes a pair (2)          2 / 2 = 1
    two flushes (20) are broken, and at best the other swap mends them            0 / 2 = 0

Its hope is 100 + 2 × 12.5 = 125, so it is not tried first. If it belongs to a better route, that
route also begins with another swap. With one swap left, a hope is simply the score.

Swaps that share a card cannot simply be reordered, but the rule still holds. A cycle of n cards
takes n − 1 swaps, and any two of them can go first. Weigh each such pair by 2 / n: the weights add
up to n − 1, and the pairs' shares of any line add up to at least the cycle's.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial, reduce
from itertools import count
from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.poker.grid import LINES, SIDE, Grid, Swap, grid_score, swapped
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.search.lanes import (
    Lanes,
    Pair,
    Row,
    after,
    from_zero,
    lines_of,
    packed,
    swaps_of,
)
from pyengine.games.poker.search.reach import Reaches, reaches_for, unpacked

_LINES_KEPT = 2048  # for each number of swaps left, at over a kilobyte each
_SWAPS_PER_SLICE = 16


class Within(NamedTuple):
    """A grid with the highest score, and the fewest swaps that make so much."""

    swaps: tuple[Swap, ...]
    grid: Grid
    score: int


def best_within(grid: Grid, most: int, table: Table = AMERICAN) -> Search[Within]:
    """Each further swap takes about ten times as long."""
    routes = yield from _routes_from(grid, most, table, grid_score(grid, table) + 1)
    for swaps in range(1, most + 1):
        yield from routes.try_all(packed(grid), swaps)
    swaps_made = tuple(swaps_of(grid, routes.best))
    found = reduce(swapped, swaps_made, grid)
    return Within(swaps_made, found, grid_score(found, table))


def shortest_route(
    grid: Grid, goal: int, most: int, table: Table = AMERICAN
) -> Search[list[Swap] | None]:
    """The fewest swaps that make the goal, or None if that takes more than `most`."""
    if grid_score(grid, table) >= goal:
        return []
    routes = yield from _routes_from(grid, most, table, goal)
    for swaps in range(1, most + 1):
        yield from routes.try_all(packed(grid), swaps)
        if routes.best:
            return swaps_of(grid, routes.best)
    return None


def last_swap_gains(grid: Grid, most: int, points: int, table: Table = AMERICAN) -> Search[bool]:
    """Whether `most` swaps make so much more than fewer can. It is quick to say no."""
    routes = yield from _routes_from(grid, most, table, grid_score(grid, table) + 1)
    for swaps in range(1, most):
        yield from routes.try_all(packed(grid), swaps)
    routes.goal += points - 1
    yield from routes.try_all(packed(grid), most)
    return len(routes.best) == most


def _routes_from(grid: Grid, most: int, table: Table, goal: int) -> Search["_Routes"]:
    points = from_zero(table)
    reaches, lanes = (yield from reaches_for(grid, points)), Lanes(most * max(points.points))
    return _Routes(lanes, _hopes(reaches, lanes, most), goal - len(LINES) * min(table.points))


class _Routes:
    """`best` is the last route to make the goal, which then rises to beat it."""

    def __init__(self, lanes: Lanes, hopes: dict[int, Callable[[int], int]], goal: int) -> None:
        self._lanes, self._hopes, self.goal = lanes, hopes, goal
        self._tried: set[Pair] = set()
        self._visits = count()
        self.best: tuple[Pair, ...] = ()

    def try_all(self, state: int, left: int, route: tuple[Pair, ...] = ()) -> Search[None]:
        """Every route of just so many more swaps. Shorter ones must have been tried."""
        hopes = sum(map(self._hopes[left], lines_of(state)))
        tried: list[Pair] = []
        for hope, pair in sorted(self._lanes.reaching(hopes, self.goal), reverse=True):
            if hope < self.goal:
                break
            if left == 1:
                self.best, self.goal = (*route, pair), hope + 1
            elif pair not in self._tried:  # A route that could have begun with it is done with.
                if next(self._visits) % _SWAPS_PER_SLICE == 0:
                    yield
                tried.append(pair)
                self._tried.add(pair)
                yield from self.try_all(after(state, pair), left - 1, (*route, pair))
        self._tried.difference_update(tried)


def _hopes(reaches: Reaches, lanes: Lanes, most: int) -> dict[int, Callable[[int], int]]:
    """For each number of swaps left: gives a line's part of each swap's hope."""

    def hope(left: int, points: int, reach: int) -> int:
        gains = [reaches.most(reach, more) - points for more in range(min(left, SIDE + 1))]
        return points + max(-(-left * gain // sharing) for sharing, gain in enumerate(gains, 1))

    @cache
    def rows(left: int, points: int) -> Callable[[int], Row]:
        of_reach, drops = cache(partial(hope, left, points)), min(left - 1, SIDE)
        of_reaches = cache(lambda row: lanes.row([*map(of_reach, unpacked(row))]))
        return cache(lambda four: of_reaches(reaches.with_each_card(four, drops)))

    scores = rows(1, 0)  # A last swap's hope does not depend on what the line had.

    def of_line(left: int, line: int) -> int:
        card = line.bit_length() - 1
        points = scores(line ^ 1 << card)[card]
        return lanes.of_line(line, points, rows(left, points) if left > 1 else scores)

    return {left: lru_cache(_LINES_KEPT)(partial(of_line, left)) for left in range(1, most + 1)}

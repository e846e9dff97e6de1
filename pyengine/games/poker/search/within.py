"""The highest score within a few swaps, proven."""

from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.poker.grid import Grid, Swap, grid_score, swapped
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.search.line_sums import SWAPS, LineSums


class Within(NamedTuple):
    """A grid with the highest score, and the fewest swaps that make so much."""

    swaps: tuple[Swap, ...]
    grid: Grid
    score: int


def best_within(grid: Grid, most: int, table: Table = AMERICAN) -> Search[Within]:
    best = Within((), grid, grid_score(grid, table))
    if most == 1:
        swap = max(SWAPS, key=(sums := LineSums(grid, table)).gain)
        gain = sums.gain(swap)
        return Within((swap,), swapped(grid, swap), best.score + gain) if gain > 0 else best
    for swap in SWAPS if most else ():
        yield
        found = yield from best_within(swapped(grid, swap), most - 1, table)
        if (found.score, -len(found.swaps) - 1) > (best.score, -len(best.swaps)):
            best = found._replace(swaps=(swap, *found.swaps))
    return best

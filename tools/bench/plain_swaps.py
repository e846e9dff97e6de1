"""Trying every swap, which the search within a few swaps is checked and timed against."""

from collections.abc import Container, Sequence

from pyengine.games.poker.grid import CELLS, Grid, Swap
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.search.line_sums import SWAPS, LineSums


def plain_scores(
    grid: Grid, most: int, table: Table = AMERICAN, cells: Container[int] = range(CELLS)
) -> list[int]:
    """The highest score within no swaps, one swap, and so on up to `most`, among these cells."""
    swaps = [(one, other) for one, other in SWAPS if one in cells and other in cells]
    swaps_from = [[swap for swap in swaps if swap[0] >= first] for first in range(CELLS)]
    return _scores(LineSums(grid, table), most, swaps_from, 0)


def _scores(sums: LineSums, most: int, swaps_from: Sequence[list[Swap]], first: int) -> list[int]:
    """Any grid has one shortest route whose swaps' first cells rise, so no other is tried."""
    if most == 1:
        return [sums.score, sums.score + max([0, *map(sums.gain, swaps_from[first])])]
    scores = [sums.score] * (most + 1)
    for swap in swaps_from[first]:
        sums.swap(*swap)
        scores[1:] = map(max, scores[1:], _scores(sums, most - 1, swaps_from, swap[0] + 1))
        sums.swap(*swap)
    return scores


def best_of_every_route(sums: LineSums, most: int) -> int:
    """All 300 swaps at each step. With three steps, that meets a grid about seven times."""
    if most == 1:
        return sums.score + max(0, *map(sums.gain, SWAPS))
    best = sums.score
    for swap in SWAPS:
        sums.swap(*swap)
        best = max(best, best_of_every_route(sums, most - 1))
        sums.swap(*swap)
    return best

"""The highest-scoring grid for 25 cards."""

from typing import NamedTuple

from pyengine.poker.anneal import anneal
from pyengine.poker.deals import typed_deal
from pyengine.poker.grid import Grid, grid_score
from pyengine.poker.hands import Table
from pyengine.search import Search

DEFAULT_SECONDS = 30.0


class Best(NamedTuple):
    """The best grid found, and whether every other has been ruled out."""

    grid: Grid
    score: int
    proven: bool


def best_grid(
    cards: Grid,
    table: Table = "american",
    *,
    known: Grid | None = None,
    seconds: float = DEFAULT_SECONDS,
) -> Search[Best]:
    grid = known or (yield from anneal(typed_deal(cards))).grid
    return Best(grid, grid_score(grid, table), proven=False)

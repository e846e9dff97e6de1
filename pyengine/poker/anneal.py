"""Simulated annealing. Targets depend on every draw, so only its cost may ever change."""

from math import exp
from typing import NamedTuple

from pyengine.poker.deals import PokerDeal
from pyengine.poker.grid import CELLS, Grid
from pyengine.poker.stream import draws
from pyengine.poker.tally import Tally
from pyengine.search import Search


class ScoredGrid(NamedTuple):
    """A grid and its score."""

    grid: Grid
    score: int


def anneal(deal: PokerDeal) -> Search[ScoredGrid]:
    """The engine's grid, which sets the target."""
    return _anneal(deal.anneal_from, deal.stream_state, passes=3, steps=30_000)


def longer_search(deal: PokerDeal, day_index: int) -> Search[ScoredGrid]:
    """The year study's second opinion. 1 January has index 0."""
    return _anneal(deal.anneal_from, 0x5EED ^ day_index, passes=5, steps=100_000)


def _anneal(grid: Grid, state: int, passes: int, steps: int) -> Search[ScoredGrid]:
    tally = Tally(grid)
    best = ScoredGrid(grid, tally.score)
    draw = draws(state).__next__
    for _ in range(passes):
        for step in range(steps):
            if step % 500 == 0:
                yield
            a, b = int(draw() * CELLS), int(draw() * CELLS)
            gain = tally.gain((a, b))
            if gain >= 0 or draw() < exp(gain / (6 * (1 - step / steps) + 0.01)):
                tally.swap(a, b)
                if tally.score > best.score:
                    best = ScoredGrid(tally.grid, tally.score)
    return best

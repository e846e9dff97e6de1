"""Simulated annealing. Targets depend on every draw, so only its cost may ever change."""

from math import exp, floor, log
from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.poker.deals import PokerDeal, state_after
from pyengine.games.poker.grid import CELLS, Grid
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.search.batch import LANES, Batch
from pyengine.games.poker.search.line_sums import CHANGED, LineSums

PASSES = 3
STEPS = 30_000

# A step takes two draws or three, so this many always fit in one batch.
_BATCH_STEPS = LANES // 3

# A draw that picks cell n is at least n / 25, and these are the logarithms. The smallest
# number stands in for zero.
_LOG_OF_LEAST_DRAW = [log(cell / CELLS or 5e-324) for cell in range(CELLS)]


class ScoredGrid(NamedTuple):
    """A grid and its score."""

    grid: Grid
    score: int


def anneal(deal: PokerDeal, table: Table = AMERICAN) -> Search[ScoredGrid]:
    """The engine's grid, which sets the target."""
    return Annealer(deal.anneal_from, deal.stream_state, table).run(PASSES, STEPS)


def longer_search(deal: PokerDeal, day_index: int) -> Search[ScoredGrid]:
    """The year study's second opinion. 1 January has index 0."""
    return Annealer(deal.anneal_from, 0x5EED ^ day_index).run(passes=5, steps=100_000)


def progress(deal: PokerDeal, table: Table = AMERICAN) -> Search[dict[int, ScoredGrid]]:
    """The run behind the engine's grid: its best so far, by the number of swaps tried."""
    annealer, seen = Annealer(deal.anneal_from, deal.stream_state, table), {}
    for _ in annealer.run(PASSES, STEPS):
        seen[annealer.tried] = annealer.best
        yield
    return seen | {annealer.tried: annealer.best}


class Annealer:
    """A grid that wanders by random swaps, and the first grid to reach its highest score."""

    def __init__(self, grid: Grid, stream_state: int, table: Table = AMERICAN) -> None:
        self._sums = LineSums(grid, table)
        self._state = stream_state
        # A heat of 6 suits the American table.
        self._top_heat = 6 * _scale_of(table) / _scale_of(AMERICAN)
        self.best = ScoredGrid(grid, self._sums.score)
        self.tried = 0

    def run(self, passes: int, steps: int) -> Search[ScoredGrid]:
        """Heat the grid and let it cool, so many times."""
        for _ in range(passes):
            for first in range(0, steps, _BATCH_STEPS):
                yield
                self._take_steps(range(first, min(first + _BATCH_STEPS, steps)), steps)
        return self.best

    def _take_steps(self, steps: range, pass_steps: int) -> None:
        sums = self._sums
        ranks, suits, points = sums.ranks, sums.suits, sums.points
        lookup, rank_sums, suit_sums = sums.lookup, sums.rank_sums, sums.suit_sums
        draws = Batch(self._state)
        cells = draws.scaled(CELLS)
        # Most falls are so steep that the cell a draw would pick is enough to refuse them.
        hottest = self._heat(steps.start, pass_steps)
        steepest = [floor(hottest * least) for least in _LOG_OF_LEAST_DRAW]
        drawn = 0
        for step in steps:
            a, b = cells[drawn], cells[drawn + 1]
            # This is LineSums.gain, written out: a call at every step costs a tenth more.
            rank_shift, suit_shift = ranks[b] - ranks[a], suits[b] - suits[a]
            gain = 0
            for of_a, of_b in CHANGED[a][b]:
                gain += (
                    lookup[suit_sums[of_a] + suit_shift][rank_sums[of_a] + rank_shift]
                    + lookup[suit_sums[of_b] - suit_shift][rank_sums[of_b] - rank_shift]
                    - points[of_a]
                    - points[of_b]
                )
            drawn += 2
            if gain < 0:
                third = drawn
                drawn += 1
                if gain < steepest[cells[third]]:
                    continue
                if draws[third] >= exp(gain / self._heat(step, pass_steps)):
                    continue
            if a != b:
                sums.swap(a, b)
            if gain > 0 and sums.score > self.best.score:
                self.best = ScoredGrid(sums.grid, sums.score)
        self._state = state_after(self._state, drawn)
        self.tried += len(steps)

    def _heat(self, step: int, pass_steps: int) -> float:
        return self._top_heat * (1 - step / pass_steps) + 0.01


def _scale_of(table: Table) -> int:
    """How far apart the hands are that swaps often make and break, or else any hands."""
    common = ("nothing", "pair", "two pair", "three of a kind", "flush", "full house")
    points = list(map(table.points_for, common))
    return max(points) - min(points) or max(table.points) - min(table.points)

"""The highest-scoring grid for 25 cards, proven by exhaustion when the table and time allow.

It starts from an annealed grid, and anneals again now and then during a long proof.
"""

from time import perf_counter
from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.poker.grid import Grid, grid_score
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.search.anneal import Annealer
from pyengine.games.poker.search.best.proof import Proof, obstacle_to_proof

DEFAULT_SECONDS = 30.0

_SLICE_SECONDS = 0.002
_ANNEALING_STEPS = 8_000
# Annealing gets about a tenth of a long proof's time.
_PROOF_STEPS_PER_ANNEALING = 5_000
# Where there can be no proof, annealing goes on until it has heated the grid so many times.
_UNPROVEN_PASSES = 20
_UNPROVEN_STEPS = 50_000


class Best(NamedTuple):
    """The best grid found, and whether every better one has been ruled out."""

    grid: Grid
    score: int
    proven: bool


def best_grid(
    cards: Grid,
    table: Table = AMERICAN,
    *,
    known: Grid | None = None,
    seconds: float = DEFAULT_SECONDS,
) -> Search[Best]:
    """Search until the best grid is proven or the time is up. Time spent suspended is free.

    `known` is a good grid of the same cards. Without one a short annealing comes before the
    clock starts, so that the answer is a fair grid however little time is allowed.
    """
    if known and sorted(known) != sorted(cards):
        raise ValueError("the known grid holds other cards")
    # Every grid has ten lines, so taking the same from each hand leaves the same grids best.
    rebased = Table(tuple(points - table.points_for("nothing") for points in table.points))
    start = known or (yield from anneal_briefly(cards, rebased, 0))
    yield
    if obstacle_to_proof(table):
        annealer = Annealer(start, 1, rebased)
        yield from _ends_within(seconds, annealer.run(_UNPROVEN_PASSES, _UNPROVEN_STEPS))
        grid, proven = annealer.best.grid, False
    else:
        proof = Proof(start, rebased)
        proven = yield from _ends_within(seconds, prove(proof, rebased))
        grid = proof.best.grid
    return Best(grid, grid_score(grid, table), proven)


def _ends_within(seconds: float, search: Search[object]) -> Search[bool]:
    resumed = perf_counter()
    for _ in search:
        spent = perf_counter() - resumed
        if spent >= seconds:
            return False
        if spent >= _SLICE_SECONDS:
            seconds -= spent
            yield
            resumed = perf_counter()
    return True


def prove(proof: Proof, table: Table) -> Search[None]:
    """Anneal now and then: a higher score shortens the proof, and is kept if time runs out."""
    for step, _ in enumerate(proof.run(), start=1):
        yield
        if step % _PROOF_STEPS_PER_ANNEALING == 0:
            proof.offer((yield from anneal_briefly(proof.best.grid, table, step)))


def anneal_briefly(grid: Grid, table: Table, seed: int) -> Search[Grid]:
    return (yield from Annealer(grid, seed, table).run(passes=1, steps=_ANNEALING_STEPS)).grid

"""Branch and bound over hands: the open lines take cores, one at a time.

A core once tried is dropped from the candidates, and so are its twins.

Straight flushes go first, and then the highest hand of whichever direction gains most for each open
line, since those leave the fewest choices. Parallel cores share no card, and crossing ones one.
"""

from collections.abc import Callable, Iterator
from math import inf

from pyengine.core.search import Search
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.search.anneal import ScoredGrid
from pyengine.games.poker.search.best.bound import Bound
from pyengine.games.poker.search.best.cores import Cores, Shape
from pyengine.games.poker.search.best.layout import lay_out
from pyengine.games.poker.search.best.side import GridSide, ceiling, narrow
from pyengine.games.poker.search.best.twins import Lots, lots_of, split, twin_cores, twin_shapes

# None at every step, and between steps a grid with the points of the hands chosen for it.
Finds = Iterator[ScoredGrid | None]
# Whether two sides are sure to score no more than so many points, however they are filled.
Veto = Callable[[GridSide, GridSide, int], Search[bool]]


class Tree:
    """Finds the grids that score more than `to_beat`, which the caller raises as it goes."""

    def __init__(self, cards: Grid, cores: Cores, bound: Bound, veto: Veto | None = None) -> None:
        self._cards = cards
        self._cores = cores
        self._bound = bound
        self._veto = veto
        self.to_beat = 0

    def search(self, rows: GridSide, columns: GridSide) -> Finds:
        narrow(rows, columns, self._cores)
        narrow(columns, rows, self._cores)
        suits = [suit for suit, _ in rows.flushes + columns.flushes]
        return self._explore(rows, columns, lots_of([*suits, *rows.chosen, *columns.chosen]))

    def _explore(self, side: GridSide, across: GridSide, lots: Lots) -> Finds:
        """Try every way to fill the open lines. Which side is the rows makes no difference."""
        grid = lay_out(self._cards, side, across)
        if grid is None:
            return
        if self._shortfall(side, across) < 0:
            yield ScoredGrid(grid, side.points + across.points)
        # While both sides are alike, what fails as a row would fail as a column.
        mirrored = side == across
        vetted_points = None
        while side.candidates or across.candidates:
            yield None
            if self._urgency(across) > self._urgency(side):
                side, across = across, side
            needed = self._shortfall(side, across) - self._bound.of(across, 0)
            if self._bound.of(side, needed) <= needed:
                return
            first = side.candidates & self._cores.straight_flushes or side.candidates
            shape = self._cores.shape_of[first.bit_length() - 1]
            if self._veto and shape.points != vetted_points:
                vetted_points = shape.points
                if (yield from self._veto(side, across, self.to_beat)):
                    return
            hope = self._bound.beside(shape, side, needed - shape.points)
            if shape.points + hope > needed:
                yield from self._try_shape(shape, hope, side, across, lots)
                candidates = side.candidates | across.candidates
                side.candidates &= ~twin_shapes(shape, lots, candidates, self._cores)
            else:
                side.candidates &= ~shape.cores
            if mirrored:
                across.candidates = side.candidates

    def _try_shape(
        self, shape: Shape, hope: int, side: GridSide, across: GridSide, lots: Lots
    ) -> Finds:
        """Give a line each core of the shape in turn. The side's others add `hope` at most."""
        mirrored = side == across
        while untried := side.candidates & shape.cores:
            yield None
            core = self._cores.cards_of[untried.bit_length() - 1]
            apart, crossing, *_ = self._cores.at_most(core)
            grown = side.taking(core, shape, side.candidates & apart)
            crossed = across.limited_to(across.candidates & crossing)
            if self._stays_hopeful(grown, crossed, hope):
                yield from self._explore(grown, crossed, split(lots, core))
            side.candidates &= ~twin_cores(core, shape, lots, self._cores)
            if mirrored:
                across.candidates = side.candidates

    def _stays_hopeful(self, side: GridSide, across: GridSide, hope: int) -> bool:
        """Narrow both sides, but stop as soon as it is plain that they cannot beat the best."""
        needed = self._shortfall(side, across)
        narrow(across, side, self._cores)
        needed -= self._bound.of(across, needed - hope)
        if hope <= needed:
            return False
        narrow(side, across, self._cores)
        return self._bound.of(side, needed) > needed

    def _shortfall(self, side: GridSide, across: GridSide) -> int:
        """What the open lines must add just to equal the score to beat."""
        return self.to_beat - side.points - across.points

    def _urgency(self, side: GridSide) -> tuple[float, ...]:
        """High hands and few open lines both leave few choices, and rule out the most."""
        if not side.candidates:
            return ()
        points = ceiling(side, self._cores)
        # Twins cannot be trusted while either side may take a straight flush.
        if side.candidates & self._cores.straight_flushes:
            return inf, points, -side.open_lines
        return points / side.open_lines, -side.open_lines, -side.candidates.bit_count()

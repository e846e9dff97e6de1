"""A look ahead with the suits blurred, which spares the search from trying each suit in turn.

A flush may take any card of a rank that has its suit. That only adds grids, so what fails blurred
fails outright. It also makes twins of a rank's cards, so the blurred search is far smaller.
"""

from dataclasses import replace

from pyengine.core.search import Search
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.search.best.bound import Bound
from pyengine.games.poker.search.best.cores import CardSet, Cores
from pyengine.games.poker.search.best.side import GridSide, ceiling
from pyengine.games.poker.search.best.tree import Tree

# Most proofs are over before looking ahead would pay.
_QUESTIONS_IGNORED = 100


class Scout:
    """Blurred searches of one set of cards. Positions that differ only by suits share one."""

    def __init__(self, cards: Grid, cores: Cores, bound: Bound) -> None:
        self._cores = cores
        self._tree = Tree(cards, cores, bound)
        self._questions = 0
        # Points that a position can reach when blurred, or None if it cannot beat the best.
        self._reached: dict[tuple[object, ...], int | None] = {}

    def rules_out(self, side: GridSide, across: GridSide, to_beat: int) -> Search[bool]:
        """True only if the sides cannot score more than `to_beat`, which must never fall."""
        self._questions += 1
        if self._questions <= _QUESTIONS_IGNORED or not (side.flushes or across.flushes):
            return False
        if (side.candidates | across.candidates) & self._cores.straight_flushes:
            return False
        position = self._outline(side, across), self._outline(across, side)
        reached = self._reached.get(position, to_beat)
        if reached is not None and reached <= to_beat:
            reached = self._reached[position] = yield from self._first_find(side, across, to_beat)
        return reached is None

    def _first_find(self, side: GridSide, across: GridSide, to_beat: int) -> Search[int | None]:
        self._tree.to_beat = to_beat
        for found in self._tree.search(self._blurred(side, across), self._blurred(across, side)):
            if found:
                return found.score
            yield
        return None

    def _outline(self, side: GridSide, across: GridSide) -> tuple[object, ...]:
        """All that blurring keeps: the ranks in each core, and the rank where two cores cross."""
        crossings = [core & other for core in side.chosen for other in across.chosen]
        ranks = map(self._cores.rank_counts, [*side.chosen, *crossings])
        return side.flushes, side.points, ceiling(side, self._cores), *ranks

    def _blurred(self, side: GridSide, across: GridSide) -> GridSide:
        """The candidates start afresh, as some were dropped for their suits alone."""
        candidates = self._cores.up_to[ceiling(side, self._cores)] & ~self._cores.straight_flushes
        for core in side.chosen:
            candidates &= self._cores.at_most(core)[0]
        for core in across.chosen:
            candidates &= self._cores.at_most(core)[1]
        flushes = tuple((self._whole_ranks(suit), count) for suit, count in side.flushes)
        return replace(side, flushes=flushes, candidates=candidates)

    def _whole_ranks(self, suit: CardSet) -> CardSet:
        return sum(rank for rank in self._cores.ranks.values() if rank & suit)

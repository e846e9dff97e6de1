"""Branch and bound over hands: every grid that could beat the best so far is found or ruled out.

It settles how many lines are flushes in each suit, then gives the other lines their cores,
highest hand first. A core once tried is dropped from the candidates, and so are its twins.
"""

from collections.abc import Iterator
from itertools import product

from pyengine.core.search import Search
from pyengine.games.poker.grid import SIDE, Grid, grid_score
from pyengine.games.poker.hands import POINTS, Table
from pyengine.games.poker.search.anneal import ScoredGrid
from pyengine.games.poker.search.best.bound import Bound
from pyengine.games.poker.search.best.cores import EVERY_CARD, CardSet, Cores, CoreSet, Shape
from pyengine.games.poker.search.best.layout import lay_out
from pyengine.games.poker.search.best.side import Flushes, Side, narrow


class Proof:
    """One search. `best` is the best grid so far, and the best there is once `run` ends."""

    def __init__(self, cards: Grid, table: Table) -> None:
        self._cards = cards
        self._table: Table = table
        self._cores = Cores(cards, table)
        self._bound = Bound(self._cores)
        self.best = ScoredGrid(cards, grid_score(cards, table))

    def offer(self, grid: Grid) -> None:
        score = grid_score(grid, self._table)
        if score > self.best.score:
            self.best = ScoredGrid(grid, score)

    def run(self) -> Search[None]:
        """Yields at every core tried, far more often than the page needs."""
        for in_rows, in_columns in _flush_plans(list(self._cores.suits.values())):
            rows, columns = self._empty_side(in_rows), self._empty_side(in_columns)
            narrow(rows, columns, self._cores)
            narrow(columns, rows, self._cores)
            yield from self._explore(rows, columns, self._twins(in_rows))

    def _explore(self, side: Side, across: Side, twins: list[CardSet]) -> Search[None]:
        """Try every way to fill the open lines. Which side is the rows makes no difference."""
        grid = lay_out(self._cards, side, across)
        if grid is None:
            return
        if self._shortfall(side, across) < 0:
            self.offer(grid)
        # While both sides are alike, what fails as a row would fail as a column.
        mirrored = side == across
        while side.candidates or across.candidates:
            yield
            if self._urgency(across) > self._urgency(side):
                side, across = across, side
            needed = self._shortfall(side, across) - self._bound.of(across, 0)
            if self._bound.of(side, needed) <= needed:
                return
            shape = self._top_shape(side)
            hope = self._bound.beside(shape, side, needed - shape.points)
            if shape.points + hope > needed:
                yield from self._try_shape(shape, hope, side, across, twins)
            side.candidates &= ~shape.cores
            if mirrored:
                across.candidates = side.candidates

    def _try_shape(
        self, shape: Shape, hope: int, side: Side, across: Side, twins: list[CardSet]
    ) -> Search[None]:
        """Give a line each core of the shape in turn. The side's others add `hope` at most."""
        mirrored = side == across
        while side.candidates & shape.cores:
            yield
            core = self._cores.cards_of[side.candidates.bit_length() - 1]
            apart, crossing, *_ = self._cores.at_most(core)
            grown = side.taking(core, shape, side.candidates & apart)
            crossed = across.limited_to(across.candidates & crossing)
            if self._stays_hopeful(grown, crossed, hope):
                yield from self._explore(grown, crossed, _split(twins, core))
            side.candidates &= self._unlike(core, shape, twins)
            if mirrored:
                across.candidates = side.candidates

    def _stays_hopeful(self, side: Side, across: Side, hope: int) -> bool:
        """Narrow both sides, but stop as soon as it is plain that they cannot beat the best."""
        needed = self._shortfall(side, across)
        narrow(across, side, self._cores)
        needed -= self._bound.of(across, needed - hope)
        if hope <= needed:
            return False
        narrow(side, across, self._cores)
        return self._bound.of(side, needed) > needed

    def _shortfall(self, side: Side, across: Side) -> int:
        """What the open lines must add just to equal the best."""
        return self.best.score - side.points - across.points

    def _top_shape(self, side: Side) -> Shape:
        return self._cores.shape_of[side.candidates.bit_length() - 1]

    def _urgency(self, side: Side) -> tuple[int, ...]:
        """The highest hand comes first; of equals, the fuller side, then the narrower."""
        if not side.candidates:
            return ()
        return self._top_shape(side).points, -side.open_lines, -side.candidates.bit_count()

    def _unlike(self, core: CardSet, shape: Shape, twins: list[CardSet]) -> CoreSet:
        """Every core but those that differ from this one only by twins, and so fare the same."""
        unlike = self._cores.all ^ shape.cores
        for cards in twins:
            if cards & core:
                unlike |= self._cores.at_most(cards)[(cards & core).bit_count() - 1]
        return unlike

    def _twins(self, flushes: Flushes) -> list[CardSet]:
        """Cards of a rank can stand in for each other, unless a flush wants one's suit."""
        suits = [suit for suit, _ in flushes]
        suits.append(~sum(suits))
        return [rank & suit for rank in self._cores.ranks.values() for suit in suits if rank & suit]

    def _empty_side(self, flushes: Flushes) -> Side:
        count = sum(count for _, count in flushes)
        return Side(
            flushes,
            chosen=(),
            points=count * POINTS[self._table]["flush"],
            open_lines=SIDE - count,
            free=EVERY_CARD,
            rank_counts=self._cores.rank_counts(EVERY_CARD),
            candidates=self._cores.all,
        )


def _split(twins: list[CardSet], core: CardSet) -> list[CardSet]:
    """A card in a chosen core is no longer the twin of one outside it."""
    return [part for cards in twins for part in (cards & core, cards & ~core) if part]


def _flush_plans(suits: list[CardSet]) -> Iterator[tuple[Flushes, Flushes]]:
    """Every way to have plain flushes in the rows and the columns, but for flipping the grid.

    Flushes that cross share a card, so either all are rows or all are of one suit.
    Plans with many flushes come first: they are quick to search and raise the score to beat.
    """
    choices = product(*(range(suit.bit_count() // SIDE + 1) for suit in suits))
    for counts in sorted(choices, key=sum, reverse=True):
        yield tuple((suit, count) for suit, count in zip(suits, counts, strict=True) if count), ()
    for suit, rows in product(suits, (1, 2)):
        # One row and one column take 9 cards; two rows and one column take the whole suit.
        if suit.bit_count() >= SIDE * (rows + 1) - rows:
            yield ((suit, rows),), ((suit, 1),)

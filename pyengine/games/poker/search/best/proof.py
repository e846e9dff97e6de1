"""Every grid that could beat the best so far is found or ruled out.

The proof settles how many lines are flushes in each suit, then searches the other lines' hands.

Eleven cards of a suit make 462 flushes that all score the same, so their cards are left open.
Flushes that cross share a suit, so there are few such plans.
"""

from collections.abc import Iterator
from itertools import product

from pyengine.core.search import Search
from pyengine.games.poker.grid import SIDE, Grid, grid_score
from pyengine.games.poker.hands import HANDS, Table
from pyengine.games.poker.search.anneal import ScoredGrid
from pyengine.games.poker.search.best.bound import Bound
from pyengine.games.poker.search.best.cores import EVERY_CARD, CardSet, Cores
from pyengine.games.poker.search.best.scout import Scout
from pyengine.games.poker.search.best.side import Flushes, GridSide
from pyengine.games.poker.search.best.tree import Tree

# The proof credits a line with the hand that it chose, whichever cards then fill the line. These
# are the other hands that the line may turn out to be.
_MAY_BECOME = {
    "nothing": HANDS,
    "pair": ("two pair", "three of a kind"),
    "two pair": ("full house",),
    "three of a kind": ("full house", "four of a kind"),
    "straight": ("straight flush", "royal flush"),
    "flush": ("straight flush", "royal flush"),
}


def obstacle_to_proof(table: Table) -> tuple[str, str] | None:
    """A hand, and one that holds it and scores less. With none, the proof is sound.

    >>> obstacle_to_proof(Table((100, 75, 50, 25, 80, 15, 10, 5, 2, 0)))
    ('flush', 'straight flush')
    """
    points = table.by_hand
    pairs = ((hand, other) for hand, others in _MAY_BECOME.items() for other in others)
    return next(((hand, other) for hand, other in pairs if points[other] < points[hand]), None)


class Proof:
    """One search. `best` is the best grid so far, and the best there is once `run` ends.

    The table must have no obstacle, and give no points for nothing.
    """

    def __init__(self, cards: Grid, table: Table) -> None:
        self._table: Table = table
        self._cores = cores = Cores(cards, table)
        bound = Bound(cores)
        self._tree = Tree(cards, cores, bound, Scout(cards, cores, bound).rules_out)
        self.best = ScoredGrid(cards, grid_score(cards, table))
        self._tree.to_beat = self.best.score

    def offer(self, grid: Grid) -> None:
        score = grid_score(grid, self._table)
        if score > self.best.score:
            self.best = ScoredGrid(grid, score)
            self._tree.to_beat = score

    def run(self) -> Search[None]:
        """Yields at every core tried, far more often than the page needs."""
        suits = list(self._cores.suits.values()) if self._table.points_for("flush") else []
        for in_rows, in_columns in _flush_plans(suits):
            yield
            for found in self._tree.search(self._empty_side(in_rows), self._empty_side(in_columns)):
                if found:
                    self.offer(found.grid)
                yield

    def _empty_side(self, flushes: Flushes) -> GridSide:
        count = sum(count for _, count in flushes)
        return GridSide(
            flushes,
            chosen=(),
            points=count * self._table.points_for("flush"),
            open_lines=SIDE - count,
            free=EVERY_CARD,
            rank_counts=self._cores.rank_counts(EVERY_CARD),
            candidates=self._cores.all,
        )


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

"""What has been learned of a table, and the value that it gives each cell."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import fsum

from pyengine.core.search import Search
from pyengine.games.poker.coach.bit_grid import CARD_OF, BitGrid, bits
from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.hands import Table
from pyengine.games.poker.learner.first_guess import mean_of_random_play
from pyengine.games.poker.learner.numbered_grid import NumberedGrid
from pyengine.games.poker.learner.weights import Weights

# Looking ahead from six cells plays no better.
_CELLS_LOOKED_AT = 3
# A grid is read flipped only if that is plainly better: by this share of the coach's advantage.
_FLIP_MARGIN = 0.03


@dataclass(frozen=True)
class Learned:
    table: Table
    games: int
    weights: Sequence[float] = field(repr=False, hash=False)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process is sent none of what is cached."""
        return Learned, (self.table, self.games, self.weights)

    @cached_property
    def _weights(self) -> Weights:
        return Weights(self.weights)

    @cached_property
    def advantage(self) -> float:
        """How much more than random play it expects to score."""
        start = NumberedGrid.of(BitGrid(), self.table)
        opening = fsum(start.values(card, self._weights)[0] for card in CARD_OF) / len(CARD_OF)
        return max(opening - mean_of_random_play(self.table), 0)

    def estimate(self, grid: BitGrid, card: int, table: Table) -> Search[dict[int, float]]:
        """The best few cells are weighed again, by the mean over every card that may come next."""
        position, cells = self._better_way_round(grid, card, table)
        values = position.values(card, self._weights)
        changes = {}
        for value in sorted(set(values), reverse=True)[:_CELLS_LOOKED_AT]:
            placed = position.place(values.index(value), card)
            bests = [max(placed.values(one, self._weights)) for one in bits(placed.unseen)]
            changes[value] = fsum(bests) / len(bests) - value
            yield
        # This keeps the other cells behind those.
        least = min(changes.values())
        found = (value + changes.get(value, least) for value in values)
        return dict(sorted(zip(cells, found, strict=True)))

    def _better_way_round(
        self, grid: BitGrid, card: int, table: Table
    ) -> tuple[NumberedGrid, list[int]]:
        """The position, and the grid's cell for each of its empty ones.

        The weights may expect flushes in the rows, where someone else has begun them in columns.
        """
        turned = grid._replace(lines=grid.lines[SIDE:] + grid.lines[:SIDE])
        upright, flipped = NumberedGrid.of(grid, table), NumberedGrid.of(turned, table)
        gain = max(flipped.values(card, self._weights)) - max(upright.values(card, self._weights))
        if gain > _FLIP_MARGIN * self.advantage:
            return flipped, [cell % SIDE * SIDE + cell // SIDE for cell in turned.empty_cells()]
        return upright, grid.empty_cells()

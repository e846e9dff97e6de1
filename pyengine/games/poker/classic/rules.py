"""The rules of Classic: cards come one at a time and stay where they are put."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pyengine.core.cards import Card
from pyengine.core.display import drawn
from pyengine.errors import IllegalMoveError
from pyengine.games.poker.grid import CELLS, Cells, Grid, check_cell, grid_score
from pyengine.games.poker.hands import Table

if TYPE_CHECKING:
    from pyengine.text.drawing import Drawing

USUAL_TABLE: Table = "american"


def table_parameters(table: Table) -> dict[str, str]:
    """A link names any table but the usual one."""
    return {} if table == USUAL_TABLE else {"table": table}


@drawn
@dataclass(frozen=True)
class Classic:
    """A game: its 25 cards in dealing order, and the cell of each one placed so far."""

    cards: Grid
    table: Table = USUAL_TABLE
    cells: tuple[int, ...] = ()

    @property
    def grid(self) -> tuple[Card | None, ...]:
        placed = dict(zip(self.cells, self.cards, strict=False))
        return Cells(map(placed.get, range(CELLS)))

    @property
    def in_hand(self) -> Card | None:
        """The card to place next, or None when the grid is full."""
        return self.cards[len(self.cells)] if len(self.cells) < CELLS else None

    @property
    def next_card(self) -> Card:
        """The card in hand, for a caller that knows that there is one."""
        return self.cards[len(self.cells)]

    @property
    def score(self) -> int:
        return grid_score(self.grid, self.table)

    def place(self, cell: int) -> "Classic":
        """The game after putting the card in hand on an empty cell."""
        if self.in_hand is None:
            raise IllegalMoveError("the grid is full")
        if check_cell(cell) in self.cells:
            raise IllegalMoveError("that cell already holds a card")
        return Classic(self.cards, self.table, (*self.cells, cell))

    def _drawing(self) -> "Drawing":
        from pyengine.games.poker.drawing import scored_drawing

        return scored_drawing(self.grid, self.table, self.in_hand)

"""Grids and games of Classic as callers hold them. They print as boards."""

from dataclasses import dataclass, replace
from operator import index

from pyengine.api.drawing import Drawing, drawn
from pyengine.api.poker.drawing import bare_board, scored_drawing
from pyengine.api.poker.tables import AnyTable, public_table, table_of
from pyengine.core.cards import Card
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.grid import Grid, Held


@drawn
class Cells(tuple[Held, ...]):
    """A grid that is a plain tuple in every other way."""

    __slots__ = ()

    def _drawing(self) -> Drawing:
        return Drawing(bare_board(self))


@drawn
@dataclass(frozen=True)
class Classic:
    """A game: its 25 cards in dealing order, and the cell of each one placed so far."""

    cards: Grid
    table: AnyTable = "american"
    cells: tuple[int, ...] = ()

    @property
    def grid(self) -> tuple[Card | None, ...]:
        return Cells(position_of(self).grid)

    @property
    def in_hand(self) -> Card | None:
        """The card to place next, or None when the grid is full."""
        return position_of(self).in_hand

    @property
    def next_card(self) -> Card:
        """The same card, for a caller that knows that the grid is not full."""
        return position_of(self).next_card

    @property
    def score(self) -> int:
        return position_of(self).score

    def place(self, cell: int) -> "Classic":
        """The game after putting the card in hand on an empty cell."""
        return replace(self, cells=position_of(self).place(index(cell)).cells)

    def _drawing(self) -> Drawing:
        return scored_drawing(self.grid, table_of(self.table), self.in_hand)


def position_of(game: Classic) -> ClassicPosition:
    return ClassicPosition(game.cards, table_of(game.table), game.cells)


def classic_of(position: ClassicPosition) -> Classic:
    return Classic(position.cards, public_table(position.table), position.cells)

"""The rules of Classic: cards come one at a time and stay where they are put."""

from dataclasses import dataclass

from pyengine.core.cards import Card
from pyengine.core.rules import Rules
from pyengine.errors import IllegalMoveError
from pyengine.games.poker.grid import CELLS, Grid, check_cell, grid_score
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.language import say

GAME_ID = "classic"


@dataclass(frozen=True)
class ClassicPosition:
    """A game: its 25 cards in dealing order, and the cell of each one placed so far."""

    cards: Grid
    table: Table = AMERICAN
    cells: tuple[int, ...] = ()

    @property
    def grid(self) -> tuple[Card | None, ...]:
        placed = dict(zip(self.cells, self.cards, strict=False))
        return tuple(map(placed.get, range(CELLS)))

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

    def place(self, cell: int) -> "ClassicPosition":
        """The game after putting the card in hand on an empty cell."""
        if self.in_hand is None:
            raise IllegalMoveError(say("the grid is full"))
        if check_cell(cell) in self.cells:
            raise IllegalMoveError(say("that cell already holds a card"))
        return ClassicPosition(self.cards, self.table, (*self.cells, cell))


RULES: Rules[ClassicPosition] = Rules(
    places_per_move=1,
    legal_moves=lambda game: [[cell] for cell in range(CELLS) if cell not in game.cells],
    play=lambda game, places: game.place(*places),
    progress=lambda dealt, game: len(game.cells),
    has_undo=False,
    hidden_cards=lambda game: max(0, CELLS - len(game.cells) - 1),
    free_moves=0,
)

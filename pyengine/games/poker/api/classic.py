"""Classic: its deals, the coach's advice and play, and drills."""

from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.course import LEVELS
from pyengine.core.display import drawn
from pyengine.core.search import finish
from pyengine.core.seeds import check_number
from pyengine.errors import FaceUpError, IllegalMoveError
from pyengine.games.poker.api.reading import AnyPoker, poker_of, read_card, typed_grid
from pyengine.games.poker.api.tables import AnyTable, named_only, table_of
from pyengine.games.poker.classic import drills
from pyengine.games.poker.classic.course import new_drill
from pyengine.games.poker.classic.game import GAME as CLASSIC
from pyengine.games.poker.classic.rules import USUAL_TABLE, Classic
from pyengine.games.poker.coach import advice
from pyengine.games.poker.coach.play import play_on
from pyengine.games.poker.drawing import scored_board
from pyengine.games.poker.grid import PartGrid
from pyengine.games.poker.hands import Table
from pyengine.text.drawing import Drawing, plain_card
from pyengine.text.links import link_text


@drawn
class ClassicDrill(NamedTuple):
    """A game where the coach's choice is clear, and the cells that count as right."""

    game: Classic
    right: tuple[int, ...]
    theme: str
    difficulty: int
    link: str

    def _drawing(self) -> Drawing:
        question = f"Where does {plain_card(self.game.next_card)} go?"
        return Drawing(scored_board(self.game.grid), question)


def classic_deal(deal: AnyPoker, table: AnyTable | None = None) -> Classic:
    """A game of Classic, ready for `place`. A date means the Daily classic."""
    return poker_of(deal, CLASSIC, table)


def cell_values(
    deal: AnyPoker, table: AnyTable | None = None, *, card: Card | None = None
) -> dict[int, float]:
    """The final score that the coach expects from each empty cell, for the card in hand.

    A grid has no card in hand, so it needs `card`. For a game, `card` stands in for its own.
    """
    grid = typed_grid(deal)
    if grid and card is not None:
        return _values(grid, read_card(card), table_of(USUAL_TABLE if table is None else table))
    if grid and None in grid:
        raise FaceUpError("a grid has no card in hand: name one, as in card='TH'")
    game = classic_deal(deal, table)
    if game.in_hand is None:
        raise IllegalMoveError("the grid is full: there is no card to place")
    return _values(game.grid, game.in_hand if card is None else read_card(card), game.table)


def coach_player(grid: PartGrid, card: Card, table: AnyTable = USUAL_TABLE) -> int:
    """The coach as a Player: the cell from which it expects most."""
    return advice.best_cell(cell_values(grid, table, card=card))


def coach_game(deal: AnyPoker, table: AnyTable | None = None) -> Classic:
    """The game once the coach has placed every card that is left."""
    return play_on(classic_deal(deal, table), coach_player)


def classic_drill(number: int) -> ClassicDrill:
    """A drill on the American table. The number is its seed, and the levels take turns."""
    deal = finish(new_drill(check_number(number), (number - 1) % LEVELS + 1, None))
    found = finish(drills.analysis(deal.dealt).find())
    assert found.difficulty is not None
    right = tuple(sorted(found.right))
    return ClassicDrill(deal.dealt, right, found.theme, found.difficulty, link_text(deal))


def coached(table: Table) -> Table:
    """The table, if the coach has weights for it."""
    return named_only(table, "the coach has learned")


def _values(grid: PartGrid, card: Card, table: Table) -> dict[int, float]:
    return finish(advice.cell_values(grid, card, coached(table)))

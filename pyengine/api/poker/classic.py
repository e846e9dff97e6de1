"""Classic: its deals, the coach's advice and play, and drills."""

from collections.abc import Callable
from typing import Any, NamedTuple, SupportsIndex

from pyengine.api.drawing import Drawing, drawn, plain_card
from pyengine.api.poker.coaches import Coach, table_for, values_of_cells
from pyengine.api.poker.drawing import scored_board
from pyengine.api.poker.reading import AnyPoker, poker_of, read_card, typed_grid
from pyengine.api.poker.tables import AnyTable, Points, table_of
from pyengine.api.poker.values import Classic, classic_of
from pyengine.core.cards import Card
from pyengine.core.search import finish
from pyengine.errors import FaceUpError, IllegalMoveError
from pyengine.games.poker.classic.course import COURSE, drills
from pyengine.games.poker.classic.game import GAME as CLASSIC
from pyengine.games.poker.coach import advice
from pyengine.games.poker.grid import CELLS, PartGrid
from pyengine.teach.exercises import numbered_drill
from pyengine.text.links import link_text

# Given the grid so far, the card in hand and the points of each hand, a player names an empty cell.
Player = Callable[[PartGrid, Card, Any], int]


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
    deal: AnyPoker,
    table: AnyTable | None = None,
    *,
    card: Card | None = None,
    coach: Coach | None = None,
) -> dict[int, float]:
    """The final score that the coach expects from each empty cell, for the card in hand.

    A grid has no card in hand, so it needs `card`. For a game, `card` stands in for its own.
    """
    grid = typed_grid(deal)
    if grid and card is not None:
        return values_of_cells(grid, read_card(card), table_of(table_for(table, coach)), coach)
    if grid and None in grid:
        raise FaceUpError("a grid has no card in hand: name one, as in card='TH'")
    game = game_for(deal, table, coach)
    if game.in_hand is None:
        raise IllegalMoveError("the grid is full: there is no card to place")
    card = game.in_hand if card is None else read_card(card)
    return values_of_cells(game.grid, card, table_of(game.table), coach)


def coach_player(grid: PartGrid, card: Card, table: AnyTable = "american") -> int:
    """The coach as a Player: the cell from which it expects most."""
    return advice.best_cell(cell_values(grid, table, card=card))


def coach_game(
    deal: AnyPoker, table: AnyTable | None = None, *, coach: Coach | None = None
) -> Classic:
    """The game once the coach has placed every card that is left."""
    return play_on(game_for(deal, table, coach), coach or coach_player)


def classic_drill(number: int) -> ClassicDrill:
    """A drill on the American table. The number is its seed, and the levels take turns."""
    deal = numbered_drill(COURSE, number)
    found = finish(drills.analysis(deal.dealt).find())
    assert found.difficulty is not None
    right = tuple(sorted(found.right))
    return ClassicDrill(
        classic_of(deal.dealt), right, found.theme, found.difficulty, link_text(deal)
    )


def play_on(game: Classic, player: Player) -> Classic:
    """The finished game of a player who is shown the cards one at a time."""
    points = Points(table_of(game.table))
    while card := game.in_hand:
        cell = player(game.grid, card, points)
        if not isinstance(cell, SupportsIndex):
            raise TypeError(f"a player must return a cell from 0 to {CELLS - 1}, not {cell!r:.40}")
        game = game.place(cell)
    return game


def game_for(deal: AnyPoker, table: AnyTable | None, *players: object) -> Classic:
    """With no table given, a game keeps its own, and any other deal takes a coach's."""
    return classic_deal(deal, table if isinstance(deal, Classic) else table_for(table, *players))

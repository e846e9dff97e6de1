"""Whole games of Classic, played by the coach or by any other player."""

from collections.abc import Callable

from pyengine.core.cards import Card
from pyengine.core.search import Search, finish
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.coach.advice import best_cell, cell_values
from pyengine.games.poker.grid import Grid, PartGrid
from pyengine.games.poker.hands import Table

# Given the grid so far, the card in hand and the table, a player names an empty cell.
Player = Callable[[PartGrid, Card, Table], int]


def coach_player(grid: PartGrid, card: Card, table: Table) -> int:
    return best_cell(finish(cell_values(grid, card, table)))


def play_out(cards: Grid, table: Table, player: Player = coach_player) -> Classic:
    """The finished game of a player who is shown the cards one at a time."""
    game = Classic(cards, table)
    for card in cards:
        game = game.place(player(game.grid, card, table))
    return game


def coach_game(cards: Grid, table: Table) -> Search[Classic]:
    """The coach's finished game, as a search that gives way while it thinks."""
    game = Classic(cards, table)
    for card in cards:
        values = yield from cell_values(game.grid, card, table)
        game = game.place(best_cell(values))
    return game

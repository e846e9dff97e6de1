"""Whole games of Classic, played by the coach or by any other player."""

from collections.abc import Callable
from operator import index
from typing import SupportsIndex

from pyengine.core.cards import Card
from pyengine.core.search import Search, finish
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.coach.advice import best_cell, cell_values
from pyengine.games.poker.grid import CELLS, Grid, PartGrid
from pyengine.games.poker.hands import Table

# Given the grid so far, the card in hand and the table, a player names an empty cell.
Player = Callable[[PartGrid, Card, Table], int]


def coach_player(grid: PartGrid, card: Card, table: Table) -> int:
    return best_cell(finish(cell_values(grid, card, table)))


def play_out(cards: Grid, table: Table, player: Player = coach_player) -> Classic:
    """The finished game of a player who is shown the cards one at a time."""
    return play_on(Classic(cards, table), player)


def play_on(game: Classic, player: Player) -> Classic:
    while card := game.in_hand:
        cell = player(game.grid, card, game.table)
        if not isinstance(cell, SupportsIndex):
            raise TypeError(f"a player must return a cell from 0 to {CELLS - 1}, not {cell!r:.40}")
        game = game.place(index(cell))
    return game


def coach_game(cards: Grid, table: Table) -> Search[Classic]:
    """The coach's finished game, as a search that gives way while it thinks."""
    game = Classic(cards, table)
    for card in cards:
        values = yield from cell_values(game.grid, card, table)
        game = game.place(best_cell(values))
    return game

"""Classic's board."""

from pyengine.app.display import Json
from pyengine.app.moves import State, places_of
from pyengine.app.poker_board import card_view, cell_name, grid_view, say_changes
from pyengine.core.cards import card_name
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.grid import CELLS


def game_of(state: State) -> Classic:
    assert isinstance(state, Classic)
    return state


def board(state: State) -> Json:
    game = game_of(state)
    return grid_view(game.grid, game.table) | {
        "picks": 1,
        "legal": [[cell] for cell in range(CELLS) if cell not in game.cells],
        "in_hand": card_view(game.in_hand) if game.in_hand else None,
        "to_place": CELLS - len(game.cells),
    }


def say_move(state: State, move: str) -> str:
    game, [cell] = game_of(state), places_of(move)
    placed = f"Placed the {card_name(game.cards[len(game.cells)])} in {cell_name(cell)}."
    return " ".join([placed, *say_changes(game.grid, game.place(cell).grid, game.table)])


def say_state(state: State) -> str:
    game = game_of(state)
    upcoming = f" Next card: {card_name(game.in_hand)}." if game.in_hand else ""
    return f"Score {game.score}.{upcoming}"

"""The Puzzle's board."""

from pyengine.app.display import Json
from pyengine.app.moves import State, places_of, play
from pyengine.app.poker_board import grid_view, say_changes
from pyengine.app.puzzle.goals import grid_of
from pyengine.core.cards import card_name
from pyengine.games.poker.grid import Grid, Swap, grid_score


def board(state: State) -> Json:
    return grid_view(grid_of(state)) | {"picks": 2, "legal": None}


def swap_name(grid: Grid, swap: Swap) -> str:
    return f"the {card_name(grid[swap[0]])} and the {card_name(grid[swap[1]])}"


def say_move(state: State, move: str) -> str:
    first, second = places_of(move)
    grid = grid_of(state)
    changes = say_changes(grid, grid_of(play(grid, move)))
    return " ".join([f"Swapped {swap_name(grid, (first, second))}.", *changes])


def say_state(state: State) -> str:
    return f"Score {grid_score(grid_of(state))}."

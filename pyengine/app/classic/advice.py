"""The coach's hints."""

from pyengine.app.attempt import Attempt
from pyengine.app.classic.board import game_of
from pyengine.app.display import Note, action, note
from pyengine.app.poker_board import cell_marks, cell_name
from pyengine.core.search import Search
from pyengine.games.poker.coach.advice import best_cell, cell_values

EVERY_CELL = action("Rate every cell", "advise:cells")


def hint(attempt: Attempt) -> Search[Note]:
    said = yield from every_cell(attempt)
    return said | {"labels": {}, "actions": [EVERY_CELL] if len(said["labels"]) > 1 else []}


def every_cell(attempt: Attempt) -> Search[Note]:
    game = game_of(attempt.state)
    if game.in_hand is None:
        return note("The grid is full. There is nothing left to hint.")
    values = yield from cell_values(game.grid, game.in_hand, game.table)
    best = best_cell(values)
    return note(
        f"The coach picks {cell_name(best)}, and expects to finish on {values[best]:.0f}.",
        marks=cell_marks([best], "hint"),
        labels={str(cell): round(values[best] - value, 1) for cell, value in values.items()},
        helps=True,
    )

"""The coach's hints."""

from pyengine.core.attempt import Attempt
from pyengine.core.search import Search
from pyengine.core.showing import Advice
from pyengine.core.views import marked, note
from pyengine.games.poker.classic import words
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.classic.view import EVERY_CELL
from pyengine.games.poker.coach.advice import best_cell, cell_values


def hint(attempt: Attempt[Classic]) -> Search[Advice]:
    rated, helps = yield from every_cell(attempt)
    more = [EVERY_CELL] if len(rated["losses"]) > 1 else []
    return Advice(note(rated["text"], *more, marks=rated["marks"]), helps)


def every_cell(attempt: Attempt[Classic]) -> Search[Advice]:
    game = attempt.state
    if game.in_hand is None:
        return Advice(note(words.GRID_IS_FULL), helps=False)
    values = yield from cell_values(game.grid, game.in_hand, game.table)
    best = best_cell(values)
    losses = {str(cell): round(values[best] - value, 1) for cell, value in values.items()}
    text = words.coach_picks(best, values[best])
    return Advice(note(text, marks=marked([best], "hint"), losses=losses))

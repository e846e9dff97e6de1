"""The coach's hints."""

from pyengine.core.attempt import Attempt
from pyengine.core.page import Note, marked, note
from pyengine.core.search import Search
from pyengine.core.view import Advice
from pyengine.games.poker.classic import words
from pyengine.games.poker.classic.advice.reasons import Reason, gain_of, reason_for
from pyengine.games.poker.classic.advice.words import all_alike, why_here
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.view import EVERY_CELL, ClassicNote
from pyengine.games.poker.coach.advice import best_cell, cell_values

AS_GOOD = 0.5  # The coach cannot tell cells apart that are as close as this.
RIVALS_TRIED = 3
GRID_IS_FULL = Advice(note(words.GRID_IS_FULL))


def hint(attempt: Attempt[ClassicPosition]) -> Search[Advice]:
    game = attempt.state
    if game.in_hand is None:
        return GRID_IS_FULL
    values = yield from cell_values(game.grid, game.in_hand, game.table)
    said = yield from why_best(game, best_cell(values), values)
    return Advice({**said, "actions": [EVERY_CELL] if len(values) > 1 else []})


def why_best(game: ClassicPosition, best: int, values: dict[int, float]) -> Search[Note]:
    rival, reason = yield from against_rival(game, best, values)
    text = all_alike(best, len(values)) if rival is None else why_here(best, reason)
    shown = [rival] if rival is not None and reason.spoils else []
    return note(text, marks=marked(shown, "avoid") | marked([best], "hint"))


def against_rival(
    game: ClassicPosition, best: int, values: dict[int, float]
) -> Search[tuple[int | None, Reason]]:
    """The most tempting of the worse cells, and if possible one that spoils something."""
    grid, card, table = game.grid, game.next_card, game.table
    worse = [cell for cell in values if values[cell] < values[best] - AS_GOOD]
    rivals = sorted(worse, key=lambda cell: -values[cell])[:RIVALS_TRIED]
    gain = gain_of(grid, card, table, best)
    for rival in rivals:
        yield
        if spoil := reason_for(grid, card, table, best, rival).spoils:
            return rival, Reason(gain, spoil)
    return next(iter(rivals), None), Reason(gain, None)


def every_cell(attempt: Attempt[ClassicPosition]) -> Search[Advice]:
    game = attempt.state
    if game.in_hand is None:
        return GRID_IS_FULL
    values = yield from cell_values(game.grid, game.in_hand, game.table)
    best = best_cell(values)
    losses = {str(cell): round(values[best] - value, 1) for cell, value in values.items()}
    said = note(words.looks_best(best), marks=marked([best], "hint"))
    shown: ClassicNote = {**said, "losses": losses}
    return Advice(shown)

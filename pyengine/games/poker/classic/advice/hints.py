"""The coach's hints."""

from pyengine.core.attempt import Attempt
from pyengine.core.page import marked, note
from pyengine.core.search import Search
from pyengine.core.view import Advice
from pyengine.games.poker.classic import words
from pyengine.games.poker.classic.advice.reason_words import explained
from pyengine.games.poker.classic.advice.reasons import Reason, reason_for
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.view import EVERY_CELL, ClassicNote
from pyengine.games.poker.coach.advice import best_cell, cell_values
from pyengine.games.poker.coach.bit_grid import lines_through
from pyengine.language import sentences

AS_GOOD = 0.5  # The coach cannot tell cells apart that are as close as this.
RIVALS_TRIED = 3
GRID_IS_FULL = Advice(note(words.GRID_IS_FULL))


def hint(attempt: Attempt[ClassicPosition]) -> Search[Advice]:
    game = attempt.state
    if game.in_hand is None:
        return GRID_IS_FULL
    values = yield from cell_values(game.grid, game.in_hand, game.table)
    best = best_cell(values)
    if reason := (yield from against_rival(game, best, values)):
        # A reason with a price needs the room of the button, which is in the menu too.
        more = [] if reason.price else [EVERY_CELL]
        return Advice(explained(words.looks_best(best), reason, best, "hint", *more, is_brief=True))
    more = [EVERY_CELL] if len(values) > 1 else []
    return Advice(note(words.all_alike(best, len(values)), *more, marks=marked([best], "hint")))


def against_rival(
    game: ClassicPosition, best: int, values: dict[int, float]
) -> Search[Reason | None]:
    """Why a cell beats the most tempting of the worse ones, if any is worse.

    That is one that scores more at once, and then it needs an answer. Otherwise one fact will do,
    and a cell in other lines leaves the most to say.
    """
    worse = [cell for cell in values if values[cell] < values[best] - AS_GOOD]
    score, own = game.place(best).score, {*lines_through(best)}
    beyond = {cell: max(0, game.place(cell).score - score) for cell in worse}
    worse.sort(key=lambda cell: (-beyond[cell], len(own & {*lines_through(cell)}), -values[cell]))
    for rival in worse[:RIVALS_TRIED]:
        yield
        reason = reason_for(game, best, rival)
        if reason.merit:
            return reason._replace(price=reason.price if beyond[rival] else None, also=None)
    return Reason(game.next_card, None, None) if worse else None


def every_cell(attempt: Attempt[ClassicPosition]) -> Search[Advice]:
    game = attempt.state
    if game.in_hand is None:
        return GRID_IS_FULL
    values = yield from cell_values(game.grid, game.in_hand, game.table)
    best = best_cell(values)
    losses = {str(cell): round(values[best] - value, 1) for cell, value in values.items()}
    text = sentences(words.looks_best(best), words.EACH_NUMBER)
    marks = marked([best], "hint")
    return Advice(ClassicNote(text=text, tone="plain", actions=[], marks=marks, losses=losses))

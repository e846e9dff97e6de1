"""Reasons as notes, with their marks."""

from collections.abc import Sequence

from pyengine.core.attempt import Attempt
from pyengine.core.cards import Card
from pyengine.core.page import Mark, Marks, Note, action, asking, marked, note
from pyengine.core.search import CachedSearch
from pyengine.games.fourteen import searches
from pyengine.games.fourteen.advice import words
from pyengine.games.fourteen.advice.reasons import Merit
from pyengine.games.fourteen.explain import loss_words
from pyengine.games.fourteen.explain.causes import Blocked, Stuck
from pyengine.games.fourteen.explain.cost import MoveCost, move_cost
from pyengine.games.fourteen.explain.facts import Crowd
from pyengine.games.fourteen.explain.impossible import DealCause, Gridlock, Jam, NoPartner, UsedUp
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.symbols import cards_named
from pyengine.games.fourteen.view import LOOK, SCRATCH
from pyengine.games.fourteen.words import lost_by
from pyengine.language import Text, sentences
from pyengine.text.buttons import TRY_AGAIN


def merit_note(text: Text, merit: Merit, mark: Mark) -> Note:
    freed = [merit.needy, merit.wanted] if merit.kind == "frees" else []
    return note(text, marks=marked(freed, "partner") | marked(merit.move, mark))


def marks_for(text: Text, needy: Sequence[Card], mark: Mark = "needy") -> Marks:
    """Every card that is named: as one in need, or else as one that is needed."""
    return marked([one.card for one in cards_named(text)], "partner") | marked(needy, mark)


def cause_marks(cause: DealCause) -> Marks:
    """For a cause that supposes nothing. Cards in need are striped if none of them can leave."""
    text = loss_words.cause(cause)
    match cause:
        case Stuck(cards) | Blocked(cards=cards):
            return marks_for(text, cards, "never")
        case Crowd(_, cards, beside, ()):
            return marked(beside, "partner") | marked(cards, "never")
        case Gridlock(gates, held, _, backwards):
            return marked(held, "partner") | marked(gates, "needy" if backwards else "never")
        case Crowd(cards=cards) | Jam(cards=cards) | UsedUp(Crowd(cards=cards)):
            return marks_for(text, cards)
        case NoPartner(card):
            return marks_for(text, [card])
    raise AssertionError(f"{cause} supposes a pair")


def cost_of_move(attempt: Attempt[Position], made: int) -> CachedSearch[MoveCost]:
    """Given how many moves came before it."""
    return move_cost(attempt.line.states[made], searches.pairs_played(attempt)[made])


def wrong_move_note(attempt: Attempt[Position], made: int) -> Note:
    """The reason is about the board just after the move, so it is given only there."""
    if made + 1 < len(attempt.line.moves):
        again = action(TRY_AGAIN["label"], {"do": "restart"})
        return note(lost_by(made), asking(words.SHOW_WHY, LOOK), again, tone="bad")
    buttons = asking(loss_words.WHY_NOT_ANOTHER, SCRATCH), TRY_AGAIN
    if (cost := cost_of_move(attempt, made).answer) is None:
        return note(loss_words.LOSES, *buttons, tone="bad")
    marks = marked(cost.needed_by, "needy")
    text = sentences(loss_words.LOSES, loss_words.used_up(cost))
    return note(text, *buttons, tone="bad", marks=marks)

"""Reasons as notes, with their marks."""

from typing import cast

from pyengine.core.attempt import Attempt
from pyengine.core.page import Action, Mark, Marks, Note, action, asking, card_view, marked, note
from pyengine.games.fourteen import searches
from pyengine.games.fourteen.advice import words
from pyengine.games.fourteen.advice.reasons import Merit
from pyengine.games.fourteen.explain import loss_words
from pyengine.games.fourteen.explain.loss import Loss, loss_at
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.view import LOOK, PROOF, ColumnsNote
from pyengine.games.fourteen.words import lost_by
from pyengine.language import Text, sentences
from pyengine.text.buttons import TRY_AGAIN

# Among more striped cards than this, those that the cause names are hard to find.
FEW_STRIPED = 4


def merit_note(text: Text, merit: Merit, mark: Mark) -> Note:
    freed = [merit.needy, merit.wanted] if merit.kind == "frees" else []
    return note(text, marks=marked(freed, "partner") | marked(merit.move, mark))


def loss_marks(loss: Loss) -> Marks:
    named = loss.cause.cards if loss.cause and loss.never[FEW_STRIPED:] else ()
    causes = marked([card for card in named if card in loss.never], "cause")
    return marked(loss.ending, "needy") | marked(loss.never, "never") | causes


def loss_note(
    text: Text, loss: Loss, before: Position, move: Move, *actions: Action
) -> ColumnsNote:
    """For the board just after the move."""
    said = cast(ColumnsNote, note(text, *actions, tone="bad", marks=loss_marks(loss)))
    said["gone"] = {str(before.place_of(card)): card_view(card) for card in move}
    return said


def wrong_move_note(attempt: Attempt[Position], made: int) -> Note:
    """The reason is about the board just after the move, so it is given only there."""
    if made + 1 < len(attempt.line.moves):
        again = action(TRY_AGAIN["label"], {"do": "restart"})
        return note(lost_by(made), asking(words.SHOW_WHY, LOOK), again, tone="bad")
    move, loss = searches.pairs_played(attempt)[made], loss_at(attempt.state).answer
    buttons = asking(loss_words.SEE_PROOF, PROOF), TRY_AGAIN
    if loss is None:
        return note(words.loses(move), *buttons, tone="bad")
    text = sentences(words.loses(move), loss_words.on_the_board(loss, attempt.state))
    return loss_note(text, loss, attempt.line.states[made], move, *buttons)

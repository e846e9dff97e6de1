"""The buttons that read the same in every game."""

from collections.abc import Sequence

from pyengine.core.page import Action, action, going_to, grouped
from pyengine.language import Text, say, sentences

KEEP_PLAYING = say("Keep playing")
ANSWERS = say("Hints and answers")
PRINT = say("Print")
# Translators: Practice is a second game of cards that were hidden in the first.
PRACTICE_DOES_NOT_COUNT = say("A practice score does not count in your results.")
ANSWER_SHEET = "answer-sheet"  # the topic whose Review is printed as the answer
NEW_GAME = action(say("New game"), {"do": "new-game"})
TRY_AGAIN = action(say("Try again"), {"do": "undo"})
# Translators: The guide is three tips under the board of a first game.
SKIP_GUIDE = action(say("Skip the guide"), {"do": "skip-guide"})
PRINTING = grouped(
    PRINT,
    action(say("Print the deal"), {"do": "print", "with_answer": False}),
    action(say("Print with the answer"), {"do": "print", "with_answer": True}),
)


def play_from_here(moves: Sequence[str]) -> Action:
    return going_to(say("Play from here"), moves)


def as_practice(button: Action, title: Text, text: Text, agree: Text) -> Action:
    """The button, asking first, since what follows it cannot count."""
    text = sentences(text, PRACTICE_DOES_NOT_COUNT)
    asks = button.copy()
    asks["confirm"] = {"title": title, "text": text, "agree": agree, "decline": KEEP_PLAYING}
    return asks

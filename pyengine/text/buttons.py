"""The buttons that read the same in every game."""

from collections.abc import Sequence

from pyengine.core.page import Action, action, asking, going_to, grouped

KEEP_PLAYING = "Keep playing"
ANSWERS = "Hints and answers"
PRINT = "Print"
ANSWER_SHEET = "answer-sheet"
NEW_GAME = action("New game", {"do": "new-game"})
TRY_AGAIN = action("Try again", {"do": "undo"})
SKIP_GUIDE = action("Skip the guide", {"do": "skip-guide"})
PRINT_DEAL = action("Print the deal", {"do": "print"})
PRINTING = grouped(PRINT, PRINT_DEAL, asking("Print with the answer", ANSWER_SHEET))


def play_from_here(moves: Sequence[str]) -> Action:
    return going_to("Play from here", moves)


def as_practice(button: Action, title: str, text: str, agree: str) -> Action:
    """The button, asking first, since what follows it cannot count."""
    text = f"{text} A practice score does not count in your results."
    asks = button.copy()
    asks["confirm"] = {"title": title, "text": text, "agree": agree, "decline": KEEP_PLAYING}
    return asks

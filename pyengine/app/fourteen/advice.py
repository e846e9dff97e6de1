"""Hints for Fourteen Out."""

from pyengine.app.attempt import Attempt
from pyengine.app.display import Action, Note, action, go_to, note
from pyengine.app.fourteen import facts
from pyengine.app.fourteen.board import pair_name
from pyengine.core.search import Search

WHY = action("Why not?", "tour:why")
FURTHEST = action("Furthest line", "tour:furthest")


def way_back(attempt: Attempt, last_winnable: int) -> Action:
    return go_to("Back to the last winnable position", attempt.moves[:last_winnable])


def hint(attempt: Attempt) -> Search[Note]:
    position = facts.position_of(attempt.state)
    line = yield from facts.winning_line(position).find()
    if line:
        marks = dict.fromkeys(line[0], "hint")
        return note(f"Take {pair_name(line[0])}. The game stays winnable.", marks=marks, helps=True)
    if position.won:
        return note("Every card is out. There is nothing left to hint.")
    last = yield from facts.last_winnable(attempt).find()
    if last is None:
        return note("This deal cannot be won, so no move is a winning one.", WHY, FURTHEST)
    return note(
        f"The game can no longer be won: move {last + 1} lost it.",
        way_back(attempt, last),
        WHY,
        tone="bad",
        helps=True,
    )

"""The buttons under the board, and those that every game has in its menu."""

from typing import Any, Literal, TypedDict

from pyengine.app import costs, results, words
from pyengine.app.kinds import EXERCISES, Kind, is_own, kind_of
from pyengine.app.notes import friends_buttons
from pyengine.app.records import Record, deal_of
from pyengine.core.attempt import Attempt
from pyengine.core.page import (
    Action,
    action,
    asking,
)
from pyengine.text.buttons import as_practice

ControlId = Literal["undo", "redo", "restart", "hint", "share"]

NOT_IN_EXERCISES: list[ControlId] = ["redo", "share"]


class Control(TypedDict):
    """A button under the board. Its key works exactly when it does."""

    id: ControlId
    action: Action
    enabled: bool


def controls(
    record: Record, attempt: Attempt[Any], has_card: bool = False, is_stuck: bool = False
) -> list[Control]:
    restart = action(words.RESTART, {"do": "restart"})
    hint = costs.signed(asking(words.HINT, "hint"), record)
    offered: list[tuple[ControlId, Action, bool]] = []
    if attempt.rules.has_undo:
        offered.append(("undo", action(words.UNDO, {"do": "undo"}), attempt.can_undo))
        offered.append(("redo", action(words.REDO, {"do": "redo"}), bool(attempt.undone)))
    else:
        is_settled = record["ended"] or record["practice"] or not is_own(record)
        cost = words.NEXT_IS_PRACTICE if is_settled else words.RESTART_IS_PRACTICE
        restart = as_practice(restart, words.START_AGAIN, cost, words.RESTART_AS_PRACTICE)
    offered.append(("restart", restart, bool(attempt.line.moves)))
    # A hint with nothing to say would only take the place of the result.
    offered.append(("hint", hint, not has_card or (not is_stuck and "helps" in hint)))
    offered.append(("share", action(words.SHARE, {"do": "share"}), True))
    left_out = NOT_IN_EXERCISES if kind_of(record) in EXERCISES else ()
    return [
        {"id": name, "action": button, "enabled": on}
        for name, button, on in offered
        if name not in left_out
    ]


def menu(record: Record) -> list[Action]:
    offered = friends_buttons(record) if kind_of(record) is Kind.REPLAY else []
    if record["status"] == "playing" and kind_of(record) not in EXERCISES:
        give_up = action(words.GIVE_UP, {"do": "resign"})
        could_keep = is_own(record) and results.can_keep_streak(deal_of(record), record["began"])
        offered.append({**give_up, "confirm": words.giving_up(could_keep)})
    return offered

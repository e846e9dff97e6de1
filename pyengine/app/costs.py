"""What a button will cost the player, and the sign that says so.

A command's cost is worked out here both for its button and for the journal, so they cannot differ.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from pyengine.app import words
from pyengine.app.records import Record, deal_of
from pyengine.core.attempt import HELP
from pyengine.core.commands import Command, OfPart
from pyengine.core.game import Deal
from pyengine.core.page import Action, Note, action
from pyengine.core.view import FREE, JUMP, REPLAY, Cost
from pyengine.language import Text
from pyengine.text.buttons import ANSWER_SHEET
from pyengine.text.links import link_text


def cost_of(command: Command, record: Record) -> Cost:
    if command["do"] == "goto":
        name = JUMP
    elif command["do"] == "print" and command["with_answer"]:
        name = ANSWER_SHEET
    elif command["do"] != "ask":
        return FREE
    elif isinstance(topic := command["topic"], dict):
        if topic["is_own"]:
            return FREE
        name = REPLAY
    else:
        name = topic if isinstance(topic, str) else OfPart(*topic).name
    return deal_of(record).game.view.cost_of(name, record["summary"])


def signed(button: Action, record: Record) -> Action:
    return {**button, "helps": True} if HELP in cost_of(button["command"], record) else button


def each_signed(buttons: Iterable[Action], record: Record) -> list[Action]:
    return [signed(button, record) for button in buttons]


def with_signs(said: Note, record: Record) -> Note:
    return {**said, "actions": each_signed(said["actions"], record)}


def revealing(label: Text, deal: Deal[Any], moves: Sequence[str], decline: Text) -> Action:
    """A button that opens someone's game, asking first, since that is help."""
    button = action(label, {"do": "reveal", "link": link_text(deal, moves), "topic": REPLAY})
    hides_cards = deal.game.rules.hidden_cards(deal.dealt) > 0
    button["confirm"] = {
        "title": words.SEE_THEIR_GAME,
        "text": words.SPOILS_FIRST_SIGHT if hides_cards else words.SPOILS,
        "agree": words.SHOW_THEIR_GAME,
        "decline": decline,
    }
    return {**button, "helps": True}

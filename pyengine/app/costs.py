"""What a button will cost the player, and the sign that says so.

A command's cost is worked out here both for its button and for the journal, so they cannot differ.
"""

from collections.abc import Iterable

from pyengine.app.records import Record, deal_of
from pyengine.core.attempt import HELP
from pyengine.core.commands import Command, OfPart
from pyengine.core.page import Action, Note
from pyengine.core.view import FREE, JUMP, REPLAY, Cost


def cost_of(command: Command, record: Record) -> Cost:
    if command["do"] == "goto":
        name = JUMP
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

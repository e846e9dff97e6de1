"""What a button will cost the player, and the sign that says so.

A command's cost is worked out here both for its button and for the journal, so they cannot differ.
"""

from collections.abc import Iterable

from pyengine.app.answers import OWN_REPLAY
from pyengine.app.records import Record, deal_of
from pyengine.core.attempt import HELP
from pyengine.core.commands import Command
from pyengine.core.page import Action, Note
from pyengine.core.view import FREE, JUMP, Cost


def cost_of(command: Command, record: Record) -> Cost:
    if command["do"] == "goto":
        topic = JUMP
    elif command["do"] == "ask":
        topic = command["topic"].partition(":")[0]
    else:
        return FREE
    return (
        FREE if topic == OWN_REPLAY else deal_of(record).game.view.cost_of(topic, record["summary"])
    )


def signed(button: Action, record: Record) -> Action:
    return {**button, "helps": True} if HELP in cost_of(button["command"], record) else button


def each_signed(buttons: Iterable[Action], record: Record) -> list[Action]:
    return [signed(button, record) for button in buttons]


def with_signs(said: Note, record: Record) -> Note:
    return {**said, "actions": each_signed(said["actions"], record)}

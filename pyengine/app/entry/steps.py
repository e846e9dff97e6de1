"""What each key of the entry screen does to the slots."""

from typing import Literal, NamedTuple, TypedDict

from pyengine.app.entry import words
from pyengine.app.entry.slots import Slot, Slots
from pyengine.language import NOTHING, Text


class CardStep(TypedDict):
    do: Literal["card"]
    face: str


class KeyStep(TypedDict):
    """`look` changes nothing, and `check` also says what stands in the way of playing.

    `suit` is a suit with no rank before it.
    """

    do: Literal["look", "check", "erase", "insert", "suit"]


class Stepped(NamedTuple):
    at: Slot | None
    said: Text = NOTHING  # for a screen reader
    refusal: Text | None = None


def take_step(slots: Slots, at: Slot | None, step: CardStep | KeyStep) -> Stepped:
    """Changes the slots. There is no current slot once every one is filled."""
    if step["do"] == "card":
        return _enter(slots, at, step["face"])
    if step["do"] == "erase":
        return _erase(slots, at)
    if step["do"] == "insert":
        return _insert(slots, at)
    return Stepped(at, refusal=words.RANK_FIRST if step["do"] == "suit" else None)


def is_mend(before: dict[Slot, str], slots: Slots) -> bool:
    """Whether a step went back among the cards, and did not just add or take back the last."""
    changed = [slot for slot, _ in before.items() ^ slots.held.items()]
    if not (before and changed):
        return False
    return min(changed) < max(before) or len(before) >= len(slots.dealt)


def _enter(slots: Slots, at: Slot | None, face: str) -> Stepped:
    at = at or slots.spare
    if at is None:
        return Stepped(None, refusal=words.NO_ROOM)
    slots.held[at] = face
    return Stepped(slots.next_empty(after=at), words.entered(face))


def _erase(slots: Slots, at: Slot | None) -> Stepped:
    if at is not None and slots.can_close(at):
        slots.close_gap(at)
        # The slot now holds its neighbour, which the next card must not replace.
        return Stepped(slots.next_empty(after=at), words.GAP_CLOSED)
    target = at if at in slots.held else slots.previous(before=at)
    if target is None:
        return Stepped(at)
    slots.erase(target)
    return Stepped(target, words.ERASED)


def _insert(slots: Slots, at: Slot | None) -> Stepped:
    if at is None or at not in slots.held:
        return Stepped(at, refusal=words.HOW_TO_INSERT)
    if not slots.make_room(at):
        return Stepped(at, refusal=words.NO_ROOM)
    return Stepped(at, words.ROOM_MADE)

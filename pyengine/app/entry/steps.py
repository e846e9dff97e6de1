"""What each key of the entry screen does to the slots."""

from typing import Literal, NamedTuple, TypedDict

from pyengine.app.entry import words
from pyengine.app.entry.slots import Slot, Slots


class CardStep(TypedDict):
    do: Literal["card"]
    face: str


class KeyStep(TypedDict):
    """`look` changes nothing, and `check` also says what stands in the way of playing."""

    do: Literal["look", "check", "erase", "insert"]


class Stepped(NamedTuple):
    at: Slot | None
    said: str = ""  # for a screen reader
    refusal: str | None = None


def take_step(slots: Slots, at: Slot | None, step: CardStep | KeyStep) -> Stepped:
    """Changes the slots. There is no current slot once every one is filled."""
    if step["do"] == "card":
        return _enter(slots, at, step["face"])
    if step["do"] == "erase":
        return _erase(slots, at)
    if step["do"] == "insert":
        return _insert(slots, at)
    return Stepped(at)


def _enter(slots: Slots, at: Slot | None, face: str) -> Stepped:
    if at is None:
        return Stepped(None, refusal=words.ALL_FULL)
    slots.held[at] = face
    return Stepped(slots.next_empty(after=at), words.entered(face))


def _erase(slots: Slots, at: Slot | None) -> Stepped:
    if at is not None and at in slots.gaps:
        slots.close_gap(at)
        return Stepped(at, words.GAP_CLOSED)
    target = at if at in slots.held else slots.previous(before=at)
    if target is None:
        return Stepped(at)
    del slots.held[target]
    return Stepped(target, words.ERASED)


def _insert(slots: Slots, at: Slot | None) -> Stepped:
    if at is None or at not in slots.held:
        return Stepped(at, refusal=words.HOW_TO_INSERT)
    if not slots.make_room(at):
        return Stepped(at, refusal=words.NO_ROOM_TO_INSERT)
    return Stepped(at, words.ROOM_MADE)

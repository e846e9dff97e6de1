"""The one message of the entry screen: what matters most now, and what to do about it."""

from typing import Literal, NamedTuple

from pyengine.app.entry import words
from pyengine.app.entry.mistakes import few_missing, stray_flaws
from pyengine.app.entry.slots import Slot, Slots
from pyengine.core.cards import DECK
from pyengine.core.game import AnyGame
from pyengine.core.notation import ParsedCards
from pyengine.language import Text, as_sentences, sentences

Tone = Literal["plain", "heed", "error"]


class Prompt(NamedTuple):
    text: Text
    tone: Tone


def gap_prompt(
    slots: Slots, so_far: ParsedCards, at: Slot | None, is_just_made: bool
) -> Prompt | None:
    """It never names a missing card, which may belong somewhere else altogether."""
    if at is None or not slots.can_close(at):
        return None
    # A column may be short from play, or lack a card from anywhere in it.
    if not is_just_made and (at not in slots.gaps or so_far.mistakes):
        return None
    before, after = slots.previous(before=at), slots.following(at)
    assert after is not None
    return Prompt(words.between(before and slots.held[before], slots.held[after]), "heed")


def mistake_prompt(
    slots: Slots, so_far: ParsedCards, flaws: dict[Slot, Text], at: Slot | None
) -> Prompt | None:
    """The current slot's mistake, or else the first."""
    if not flaws:
        strays = stray_flaws(slots, so_far.mistakes)
        return Prompt(strays[0], "error") if strays else None
    slot = at if at is not None and at in flaws else min(flaws)
    if slots.held[slot] not in DECK:
        return Prompt(flaws[slot], "error")
    advice = words.ERASE_THIS_ONE if slot == at else words.ERASE_WRONG_ONE
    is_surplus = slot not in slots.dealt or slots.held[slot] in slots.repeats
    return Prompt(sentences(flaws[slot], advice if is_surplus else None), "error")


def obstacle_prompt(slots: Slots, so_far: ParsedCards, at: Slot | None) -> Prompt | None:
    """Why cards that have no mistake cannot be played yet."""
    if not so_far.missing:
        return None
    if not slots.held:
        return Prompt(words.NO_CARDS, "error")
    return Prompt(_skipped(slots, at) or as_sentences(so_far.missing), "error")


def next_prompt(game: AnyGame, slots: Slots, so_far: ParsedCards, at: Slot | None) -> Prompt:
    """What to do with cards that have no mistake."""
    if at is not None and at in slots.held:
        return Prompt(words.replacing(slots.held[at]), "plain")
    if skipped := _skipped(slots, at):
        return Prompt(skipped, "heed")
    if not so_far.missing and len(slots.held) >= len(slots.dealt):
        remark = so_far.doubt or slots.notation.remark(so_far.layout)
        # Two cards in each other's places make a deal as good as any, so only the player can tell.
        return Prompt(remark, "heed") if remark else Prompt(words.CHECK_THEN_PLAY, "plain")
    if len(slots.held) > slots.notation.slots[0]:
        return Prompt(words.HOW_TO_INSERT, "plain")
    order = words.DOWN_THE_COLUMNS if slots.notation.in_columns else game.about["typing"]
    return Prompt(order, "plain")


def _skipped(slots: Slots, at: Slot | None) -> Text:
    """The current slot is only the first that is empty: the last card may belong elsewhere."""
    absent, before = few_missing(slots), slots.previous(before=at)
    if len(absent) == 1 and at and before and before.pile == at.pile:
        return sentences(words.missing(absent), words.comes_after(absent[0], slots.held[before]))
    return words.missing(absent) and sentences(words.missing(absent), words.HOW_TO_INSERT)

"""The entry screen after a step."""

from collections import Counter
from datetime import date
from typing import Any, Literal, TypedDict

from pyengine.app.entry import words
from pyengine.app.entry.doubts import AFTER_MENDING, Doubt
from pyengine.app.entry.mistakes import few_missing, slot_flaws
from pyengine.app.entry.prompts import (
    Prompt,
    Tone,
    gap_prompt,
    mistake_prompt,
    next_prompt,
    obstacle_prompt,
)
from pyengine.app.entry.slots import Slot, Slots
from pyengine.app.entry.steps import CardStep, KeyStep, is_mend, take_step
from pyengine.app.words import deal_name
from pyengine.core.cards import DECK
from pyengine.core.game import AnyGame, Deal
from pyengine.core.notation import ParsedCards
from pyengine.games import game_named
from pyengine.language import Text, as_sentences, sentences
from pyengine.reader import parse_so_far, read_any_deal
from pyengine.text.words import so_many_of

LONGEST_WORD_SHOWN = 4


class SlotView(TypedDict):
    at: Slot
    label: Text
    face: str | None
    word: str | None  # what was typed, if that is no card
    mark: Literal["wrong", "odd"] | None  # odd: passed over, or not in a deal's shape


class Entry(TypedDict):
    text: str
    at: Slot | None
    in_columns: bool
    piles: list[list[SlotView]]
    used: list[str]  # the faces to dim, since every copy is entered
    count: Text | None  # of the cards, unless the text names a deal
    instruction: Text
    note: Text
    tone: Tone
    is_playable: bool
    is_full: bool  # whether it is a full deal, or names one
    is_mended: bool  # whether any step so far may have left cards one place out
    doubt: Doubt | None  # what to ask before a mended deal is played
    said: Text  # what the step did, for a screen reader


def entry(
    text: str,
    at: Slot | None,
    step: CardStep | KeyStep,
    game: str,
    today: str,
    is_mended: bool = False,
    pasted: str = "",
) -> Entry:
    """With no slot given, the first stray word or empty slot is the current one.

    `pasted` is the part of the text that has just been pasted into it.
    """
    played, day = game_named(game), date.fromisoformat(today)
    # A phone's keyboard may put in "10" at one go.
    if len(pasted) > len("10") and _is_another_deal(pasted, text, played):
        text = pasted
    so_far, named, slots = _read(text, played, day)
    before = dict(slots.held)
    at, said, refusal = take_step(slots, _current(slots, at), step)
    is_mended = bool(slots.held) and (is_mended or is_mend(before, slots))
    if slots.held != before:
        text = slots.text
        so_far, named, slots = _read(text, played, day)
    notation, flaws = slots.notation, slot_flaws(slots, so_far.mistakes)
    is_check = step["do"] == "check"
    if is_check and at not in flaws:
        at = min(slots.gaps or flaws, default=at)
    at = _current(slots, at)
    is_playable = not so_far.mistakes and not so_far.missing
    is_full = is_playable and not (so_far.piles and notation.remark(so_far.layout))
    # Lit keys would point to the missing card, which may belong somewhere else.
    may_mislead = few_missing(slots) or (at is not None and slots.can_close(at))
    copies = Counter(word for word in slots.held.values() if word in DECK)
    if named and not slots.held:
        instruction, count = words.names_a_deal(named.game.about["title"], deal_name(named)), None
        prompt = Prompt(words.PRESS_PLAY, "plain")
    else:
        instruction = words.instruction(at, notation) if at else words.TAP_TO_CHANGE
        count = so_many_of(copies.total(), len(slots.dealt))
        prompt = (
            gap_prompt(slots, so_far, at, is_just_made=step["do"] in ("erase", "insert"))
            or mistake_prompt(slots, so_far, flaws, at)
            or (obstacle_prompt(slots, so_far, at) if is_check else None)
            or next_prompt(played, slots, so_far, at)
        )
    return {
        "text": text,
        "at": at,
        "in_columns": notation.in_columns,
        "piles": _piles(slots, flaws),
        "used": [] if may_mislead else [face for face in DECK if copies[face] >= notation.decks],
        "count": count,
        "instruction": instruction,
        "note": refusal or prompt.text,
        "tone": "error" if refusal or (is_check and not is_playable) else prompt.tone,
        "is_playable": is_playable,
        "is_full": is_full,
        "is_mended": is_mended,
        "doubt": AFTER_MENDING if is_mended else None,
        "said": sentences(said, as_sentences(at and words.slot_name(at, notation))),
    }


def _read(text: str, game: AnyGame, today: date) -> tuple[ParsedCards, Deal[Any] | None, Slots]:
    """The text as a draft, the deal that it names if it is not cards, and its slots."""
    so_far, named = parse_so_far(text, game), None
    if not (so_far.piles or so_far.mistakes or so_far.missing):
        named, moves, _ = read_any_deal(text, game, today)
        # A link that spells its cards out fills the slots, unless its game hides them.
        deals = named.game.deals
        fits = isinstance(named.source, tuple) and deals.notation.slots == game.deals.notation.slots
        if fits and (cards := deals.write(named.after(moves))):
            so_far = parse_so_far(cards, game)
    return so_far, named, Slots(game.deals.notation, so_far.placed)


def _is_another_deal(pasted: str, text: str, game: AnyGame) -> bool:
    """A paste adds to the cards, unless it is a deal by itself or a board that has no room."""
    alone, whole = parse_so_far(pasted, game), sum(game.deals.notation.slots)
    cards, is_playable = sum(map(len, alone.piles)), not alone.mistakes and not alone.missing
    if is_playable and cards in (0, whole):
        return True
    return (is_playable or cards > whole / 2) and bool(parse_so_far(text, game).mistakes)


def _current(slots: Slots, at: Slot | None) -> Slot | None:
    chosen = at and Slot(*at)  # It crosses the boundary as a list.
    if chosen in slots.drawn:
        return chosen
    # The current slot's mistake is the one that is told, and a repeated card matters more.
    return slots.strays[0] if slots.strays and not slots.repeats else slots.next_empty()


def _piles(slots: Slots, flaws: dict[Slot, Text]) -> list[list[SlotView]]:
    odd = {*slots.gaps, *(slots.held.keys() - set(slots.dealt))}
    if few_missing(slots) or len(slots.held) >= len(slots.dealt):
        odd |= {slot for slot in slots.dealt if slot < max(slots.held)} - slots.held.keys()
    piles: list[list[SlotView]] = [[] for _ in range(slots.drawn[-1].pile + 1)]
    for slot in slots.drawn:
        word = slots.held.get(slot)
        piles[slot.pile].append(
            {
                "at": slot,
                "label": words.slot_label(slot, word, flaws.get(slot), slots.notation),
                "face": word if word in DECK else None,
                "word": None if word is None or word in DECK else word[:LONGEST_WORD_SHOWN],
                "mark": "wrong" if slot in flaws else "odd" if slot in odd else None,
            }
        )
    return piles

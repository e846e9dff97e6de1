"""Every sentence of entering a deal."""

import re
from collections.abc import Sequence

from pyengine.app.entry.slots import Slot
from pyengine.core.cards import DECK, Card, card_name
from pyengine.core.notation import Notation
from pyengine.text.limits import quoted
from pyengine.text.shortfall import are_missing
from pyengine.text.words import listed, sentence, spelled, symbol

DOWN_THE_COLUMNS = "Go down each column, and end with its uncovered card."
TAP_TO_CHANGE = "Tap a card to change it."
PRESS_PLAY = "Press Play to open it."
CHECK_THEN_PLAY = "Check that every card is in the right place. Then play."
NO_CARDS = "There are no cards yet. Tap a rank, then a suit."
RANK_FIRST = "Tap the number or letter first, then the suit."
HOW_TO_INSERT = "Skipped a card? Tap the card after it, then Insert."
NO_ROOM = "There is no room for more cards. Erase one first."
ERASE_WRONG_ONE = "Tap the wrong one, then Erase."
ERASE_THIS_ONE = "If this one is wrong, press Erase."

ERASED = "Erased."
GAP_CLOSED = "Gap closed."
ROOM_MADE = "Later cards moved on by one."

DOUBT_TITLE = "Play these cards as they are?"
DOUBT_ADVICE = "Any verdict will be about these cards only, as they lie."
PLAY_ANYWAY = "Play them as they are"
CHECK_AGAIN = "Check the cards"

MENDED_TITLE = "Is every card in the right place?"
MENDED_ADVICE = (
    "A correction can leave other cards one place out. Compare them with your real cards."
)
PLAY_MENDED = "Yes, play"

MOST_PLACES_NAMED = 2
QUOTATION_OR_CARD = re.compile(r'"[^"]*"|such as .*|\b[2-9TJQKA][CDHS]\b')


def pile_name(pile: int, notation: Notation) -> str:
    return f"{'column' if notation.in_columns else 'row'} {pile + 1}"


def slot_name(slot: Slot, notation: Notation) -> str:
    return f"{pile_name(slot.pile, notation).capitalize()}, card {slot.depth + 1}"


def slot_label(slot: Slot, word: str | None, flaw: str | None, notation: Notation) -> str:
    holds = "empty" if word is None else card_name(word) if word in DECK else quoted(word)
    return f"{slot_name(slot, notation)}: {holds}{', a mistake' if flaw else ''}"


def instruction(slot: Slot, notation: Notation) -> str:
    return f"{slot_name(slot, notation)}: rank, then suit."


def count(entered: int, total: int) -> str:
    return f"{entered} of {total}"


def entered(face: Card) -> str:
    return sentence(card_name(face))


def names_a_deal(game: str, name: str) -> str:
    return f"{game}: {name}." if name else f"{game}."


def replacing(word: str) -> str:
    return f"Enter a card to replace {_shown(word)}, or press Insert to put one before it."


def between(before: str | None, after: str) -> str:
    """It goes by the neighbours, since another slip may have moved them all from their places."""
    place = f"between {_shown(before)} and" if before else "before"
    return f"Enter the card {place} {_shown(after)}. If there is none, Erase closes the gap."


def too_many(entered: int, total: int) -> str:
    return f"There are {entered} cards, but a deal has {total}."


def repeated(face: Card, places: Sequence[Slot], notation: Notation) -> str:
    piles = list(dict.fromkeys(pile_name(slot.pile, notation) for slot in places))
    times = "twice" if len(places) == 2 else f"{spelled(len(places))} times"
    where = f", in {listed(piles)}" if len(piles) <= MOST_PLACES_NAMED else ""
    return f"{symbol(face)} is there {times}{where}."


def at_slot(slot: Slot, message: str, notation: Notation) -> str:
    return f"{pile_name(slot.pile, notation).capitalize()}: {_signed(message)}."


def missing(faces: Sequence[Card]) -> str | None:
    said = are_missing(list(map(symbol, faces)))
    return said and sentence(said)


def with_signs(message: str) -> str:
    """One of the reader's messages as a sentence of the page, which draws a card such as 8♣."""
    return sentence(_signed(message))


def _shown(word: str) -> str:
    return symbol(word) if word in DECK else quoted(word)


def _signed(message: str) -> str:
    # What was typed, and examples of what to type, stay as they are.
    return QUOTATION_OR_CARD.sub(
        lambda part: symbol(part[0]) if part[0] in DECK else part[0], message
    )

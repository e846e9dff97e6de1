"""Every sentence of entering a deal."""

from collections.abc import Sequence

from pyengine.app.entry.slots import Slot
from pyengine.core.cards import DECK, Card
from pyengine.core.notation import Notation
from pyengine.language import (
    Text,
    as_sentences,
    commas,
    labelled,
    listed,
    plain,
    say,
    say_plural,
    sentences,
)
from pyengine.text.limits import quoted
from pyengine.text.shortfall import are_missing
from pyengine.text.words import column_name, row_name, symbol

# Translators: The uncovered card is the last of its column, with no card on it.
DOWN_THE_COLUMNS = say("Go down each column, and end with its uncovered card.")
TAP_TO_CHANGE = say("Tap a card to change it.")
PRESS_PLAY = say("Press “Play this deal” to open it.")
CHECK_THEN_PLAY = say("Check that every card is in the right place. Then play.")
# Translators: A rank is a card's number or letter.
NO_CARDS = say("There are no cards yet. Tap a rank, then a suit.")
RANK_FIRST = say("Tap the number or letter first, then the suit.")
# Translators: Insert and Erase are two keys on this screen.
HOW_TO_INSERT = say("Skipped a card? Tap the card after it, then Insert.")
NO_ROOM = say("There is no room for more cards. Erase one first.")
ERASE_WRONG_ONE = say("Tap the wrong one, then Erase.")
ERASE_THIS_ONE = say("If this one is wrong, press Erase.")

ERASED = say("Erased.")
GAP_CLOSED = say("Gap closed.")
ROOM_MADE = say("Later cards moved on by one.")

DOUBT_TITLE = say("Play these cards as they are?")
# Translators: A verdict says whether the cards can be won.
DOUBT_ADVICE = say("Any verdict will be about these cards only, as they lie.")
PLAY_ANYWAY = say("Play them as they are")
CHECK_AGAIN = say("Check the cards")

MENDED_TITLE = say("Is every card in the right place?")
MENDED_ADVICE = say(
    "A correction can leave other cards one place out. Compare them with your real cards."
)
PLAY_MENDED = say("Yes, play")

MOST_PLACES_NAMED = 2


def slot_name(slot: Slot, notation: Notation) -> Text:
    if notation.in_columns:
        return say("Column {column}, card {number}", column=slot.pile + 1, number=slot.depth + 1)
    return say("Row {row}, card {number}", row=slot.pile + 1, number=slot.depth + 1)


def slot_label(slot: Slot, word: str | None, flaw: Text | None, notation: Notation) -> Text:
    holds = say("empty") if word is None else _shown(word)
    return labelled(slot_name(slot, notation), commas(holds, say("a mistake") if flaw else None))


def instruction(slot: Slot, notation: Notation) -> Text:
    # Translators: {place} is, for example, "Column 2, card 3".
    return say("{place}: rank, then suit.", place=slot_name(slot, notation))


def entered(face: Card) -> Text:
    return as_sentences(plain(symbol(face)))


def names_a_deal(game: Text, name: Text) -> Text:
    return as_sentences(labelled(game, name) if name else game)


def replacing(word: str) -> Text:
    return say(
        "Enter a card to replace {card}, or press Insert to put one before it.", card=_shown(word)
    )


def between(before: str | None, after: str) -> Text:
    """It goes by the neighbours, since another slip may have moved them all from their places."""
    if before:
        enter = say(
            "Enter the card between {first} and {second}.",
            first=_shown(before),
            second=_shown(after),
        )
    else:
        enter = say("Enter the card before {card}.", card=_shown(after))
    return sentences(enter, say("If there is none, Erase closes the gap."))


def comes_after(absent: Card, before: str) -> Text:
    return say(
        # Translators: It follows a sentence which says that {absent} is missing.
        "Is it right after {card}? If not, tap the card after {absent}, then Insert.",
        card=_shown(before),
        absent=symbol(absent),
    )


def too_many(entered: int, total: int) -> Text:
    return say_plural(
        "There is {count} card, but a deal has {total}.",
        "There are {count} cards, but a deal has {total}.",
        entered,
        total=total,
    )


def repeated(face: Card, places: Sequence[Slot], notation: Notation) -> Text:
    card, piles = symbol(face), list(dict.fromkeys(slot.pile + 1 for slot in places))
    if len(places) == 2:
        said = say("{card} is there twice.", card=card)
    else:
        said = say("{card} is there {times} times.", card=card, times=len(places))
    return sentences(said, _see(piles, notation) if len(piles) <= MOST_PLACES_NAMED else None)


def _see(piles: list[int], notation: Notation) -> Text:
    numbers = listed(piles)
    if notation.in_columns:
        return say_plural(
            "See column {numbers}.", "See columns {numbers}.", len(piles), numbers=numbers
        )
    return say_plural("See row {numbers}.", "See rows {numbers}.", len(piles), numbers=numbers)


def at_slot(slot: Slot, problem: Text, notation: Notation) -> Text:
    pile = column_name(slot.pile) if notation.in_columns else row_name(slot.pile)
    return as_sentences(labelled(pile, problem))


def missing(faces: Sequence[Card]) -> Text:
    return as_sentences(are_missing(list(map(symbol, faces))))


def _shown(word: str) -> Text | str:
    return symbol(word) if word in DECK else quoted(word)

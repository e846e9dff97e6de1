"""What is wrong with an entry, slot by slot."""

from pyengine.app.entry import words
from pyengine.app.entry.slots import Slot, Slots
from pyengine.core.cards import DECK, Card
from pyengine.core.notation import Mistake, Word
from pyengine.language import Text, as_sentences
from pyengine.text.shortfall import absent_from

FEW = 4  # as many cards as a prompt has room to name


def slot_flaws(slots: Slots, mistakes: list[Mistake]) -> dict[Slot, Text]:
    """The mistakes that have a slot. Every copy of a repeated card is one: any may be the slip."""
    typed, repeats = slots.shown, slots.repeats
    flaws = {}
    for slot, word in typed.items():
        if word.card in repeats:
            flaws[slot] = words.repeated(word.card, repeats[word.card], slots.notation)
        elif mistake := next((one for one in mistakes if _covers(one, word)), None):
            flaws[slot] = words.at_slot(slot, mistake.message, slots.notation)
    # A repeated card is the likeliest cause of one too many, and so speaks for it.
    is_over = len(slots.held) > len(slots.dealt) and all(word.card for word in typed.values())
    if is_over and not repeats:
        extra = (slot for slot in typed if slot not in slots.dealt)
        flaws |= dict.fromkeys(extra, words.too_many(len(slots.held), len(slots.dealt)))
    return flaws


def stray_flaws(slots: Slots, mistakes: list[Mistake]) -> list[Text]:
    """The mistakes in text that no slot shows, such as a title or one line too many."""
    shown = slots.shown.values()
    strays = (one for one in mistakes if not any(_covers(one, word) for word in shown))
    return [as_sentences(mistake.message) for mistake in strays]


def few_missing(slots: Slots) -> list[Card]:
    """The cards that a full deal still lacks, once they are few and if it has every card."""
    if len(slots.dealt) != len(DECK) * slots.notation.decks:
        return []
    absent = absent_from((word.card or "" for word in slots.typed.values()), slots.notation.decks)
    return absent if len(absent) <= FEW else []


def _covers(mistake: Mistake, word: Word) -> bool:
    return mistake.start <= word.start < mistake.end

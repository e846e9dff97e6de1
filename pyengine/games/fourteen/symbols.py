"""Naming cards when two decks put the same face on the table twice.

Sentences are written with `symbol` and `symbols`, which remember the copy that is meant.
`resolved` then adds a column number wherever a reader could mistake the copy.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pyengine.core.cards import Card, Layout, face_of
from pyengine.language import Listed, Phrase, Slot, Text, fixed, listed, plain, say
from pyengine.text import words


@dataclass(unsafe_hash=True)
class NamedCard(Text):
    card: Card
    is_with_twin: bool = False  # Two copies in one list play the same part.

    def __str__(self) -> str:
        return words.symbol(self.card)

    def as_json(self) -> object:
        return str(self)


def twin_of(card: Card) -> Card:
    return face_of(card) if card[2:] else f"{card}2"


def symbol(card: Card) -> Text:
    return NamedCard(card)


def each_symbol(cards: Collection[Card]) -> list[Text]:
    return [NamedCard(card, twin_of(card) in cards) for card in cards]


def symbols(cards: Iterable[Card], joint: Literal["and", "or"] = "and") -> Text:
    return listed(each_symbol(list(cards)), joint)


def cards_named(text: Slot) -> Iterator[NamedCard]:
    match text:
        case NamedCard():
            yield text
        case Phrase(slots=slots):
            for slot in slots.values():
                yield from cards_named(slot)
        case Listed(items):
            for item in items:
                yield from cards_named(item)


def renamed(text: Slot, name: Callable[[NamedCard], Slot]) -> Slot:
    match text:
        case NamedCard():
            return name(text)
        case Phrase(slots=slots):
            return text.filled(**{key: renamed(slot, name) for key, slot in slots.items()})
        case Listed(items, joint):
            return listed((renamed(item, name) for item in items), joint)
    return text


def resolved(
    text: Text, columns: Layout, mistakable: Collection[Card], is_brief: bool = False
) -> Text:
    """A card gets its column if its twin is one of the mistakable.

    >>> print(resolved(symbols(["9C2", "5D"]), (("9C",), ("5D",), ("9C2",)), ["9C"]))
    9♣ (column 3) and 5♦
    """
    column_of = {card: at for at, column in enumerate(columns, 1) for card in column}
    order = list(column_of)

    def name(named: NamedCard) -> Slot:
        card, twin, sign = named.card, twin_of(named.card), str(named)
        if named.is_with_twin or twin not in mistakable or not {card, twin} <= column_of.keys():
            return sign
        if column_of[card] == column_of[twin]:
            if order.index(card) < order.index(twin):
                # Translators: With two decks, the upper of two equal cards in one column.
                return say("{card} (upper)", card=sign)
            return say("{card} (lower)", card=sign)
        if is_brief:
            return fixed("{card} ({column})", card=sign, column=column_of[card])
        return say("{card} (column {column})", card=sign, column=column_of[card])

    return plain(renamed(text, name))

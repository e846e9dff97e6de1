"""How a layout of columns falls short of a full deal from whole decks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from pyengine.core.cards import DECK, Card, Layout, face_of
from pyengine.language import Slot, Text, listed, say, say_plural, sentences
from pyengine.text.words import symbol

MOST_CARDS_NAMED = 8
MOST_COLUMNS_NAMED = 2


def absent_from(cards: Iterable[Card], decks: int = 1) -> list[Card]:
    """What these cards lack of whole decks. A face is there once for each copy that is lacking."""
    held = Counter(map(face_of, cards))
    return [face for face in DECK for _ in range(decks - held[face])]


def are_missing(absent: Sequence[Slot]) -> Text | None:
    """
    >>> print(are_missing(["8C"]), "/", are_missing(DECK), "/", are_missing([]))
    8C is missing / 52 cards are missing / None
    """
    if not absent:
        return None
    if len(absent) > MOST_CARDS_NAMED:
        return say_plural("{count} card is missing", "{count} cards are missing", len(absent))
    return say_plural(
        "{cards} is missing", "{cards} are missing", len(absent), cards=listed(absent)
    )


def shortfall(layout: Layout, slots: Sequence[int], decks: int = 1) -> Text | None:
    """What sets the layout apart from a full deal, in a few sentences."""
    absent = absent_from((card for column in layout for card in column), decks)
    # Play leaves columns short, so with cards gone only a tall one is of another shape.
    odd = [
        say_plural(
            "Column {column} has {count} card.",
            "Column {column} has {count} cards.",
            height,
            column=column + 1,
        )
        for column, height in enumerate(map(len, layout))
        if height > slots[column] or (height < slots[column] and not absent)
    ]
    missing = are_missing(list(map(symbol, absent)))
    short = missing and say("This is not a full deal: {problem}.", problem=missing)
    return sentences(short, *odd[:MOST_COLUMNS_NAMED], _shape(slots) if odd else None) or None


def _shape(slots: Sequence[int]) -> Text:
    """
    >>> print(_shape([2, 6, 6, 6]))
    From the left, a deal has one column of 2 and 3 columns of 6.
    """
    runs = (
        say_plural(
            # Translators: For {columns}, as an object. {height} is a number of cards.
            "one column of {height}",
            "{count} columns of {height}",
            len([*run]),
            height=high,
        )
        for high, run in groupby(slots)
    )
    return say("From the left, a deal has {columns}.", columns=listed(runs))

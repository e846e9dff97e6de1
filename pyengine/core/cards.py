"""Cards and their text.

A card starts with its face: a rank and a suit, such as "TH". Where a deal repeats a face, the later
copies carry a number too, so that a card always means one card on the table.
"""

from collections import Counter

Card = str
Layout = tuple[tuple[Card, ...], ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)


def face_of(card: Card) -> str:
    return card[:2]


def with_unique_ids(faces: Layout) -> Layout:
    """The same layout, with a card of its own for each copy of a face.

    >>> with_unique_ids((("7H", "9C"), ("7H",)))
    (('7H', '9C'), ('7H2',))
    """
    copies: Counter[str] = Counter()

    def card(face: str) -> Card:
        copies[face] += 1
        return face if copies[face] == 1 else f"{face}{copies[face]}"

    return tuple(tuple(map(card, pile)) for pile in faces)


def rank_of(card: Card) -> int:
    """The card's rank, from 1 for an ace to 13 for a king."""
    return RANKS.index(card[0]) + 1

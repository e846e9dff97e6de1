"""The ways to lay the cards out. The rules are the same for all of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pyengine.core.cards import DECK, RANKS, Card

Item = TypeVar("Item")

# PySolFC's order before the shuffle, so that a deal's number means the same cards there.
TWO_DECKS = tuple(rank + suit for suit in "CSHD" for rank in RANKS) * 2


@dataclass(frozen=True)
class Spread:
    deck: tuple[Card, ...]
    width: int  # how many columns
    lead: int = 0  # cards that go in the first column, before the rows

    def laid(self, cards: Sequence[Item]) -> tuple[tuple[Item, ...], ...]:
        """The columns that these make when they are dealt in order.

        >>> Spread(DECK, width=2, lead=1).laid("abcde")
        (('a', 'b', 'd'), ('c', 'e'))
        """
        first, *others = (cards[self.lead + at :: self.width] for at in range(self.width))
        return (*cards[: self.lead], *first), *map(tuple, others)

    @property
    def decks(self) -> int:
        return len(self.deck) // len(DECK)

    @property
    def heights(self) -> tuple[int, ...]:
        return tuple(map(len, self.laid(self.deck)))

    @property
    def rows(self) -> tuple[int, ...]:
        """How many cards are in each row, as a deal lies with its columns level at the top."""
        heights = self.heights
        return tuple(sum(height > row for height in heights) for row in range(max(heights)))


USUAL = Spread(DECK, 12)
DOUBLE = Spread(TWO_DECKS, 18)
JUVENILE = Spread(TWO_DECKS, 17, lead=2)
WIDTHS = range(8, 17)  # that one deck may be dealt in

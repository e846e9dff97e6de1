"""The spreads: the ways to lay the cards out. The rules are the same for all of them."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from pyengine.core.cards import DECK, RANKS, Card, Layout
from pyengine.games.fourteen import words
from pyengine.language import Text

Item = TypeVar("Item")

# PySolFC's order before the shuffle, so that a deal's number means the same cards there.
TWO_DECKS = tuple(rank + suit for suit in "CSHD" for rank in RANKS) * 2
WIDTHS = range(8, 17)  # that one deck may be dealt in


class Spread(NamedTuple):
    game_id: str
    title: Text
    deck: tuple[Card, ...]
    width: int  # how many columns
    lead: int = 0  # cards that go in the first column, before the rows

    def laid(self, cards: Sequence[Item]) -> tuple[tuple[Item, ...], ...]:
        """The columns that these make when they are dealt in order.

        >>> USUAL._replace(width=2, lead=1).laid("abcde")
        (('a', 'b', 'd'), ('c', 'e'))
        """
        lead, width = self.lead, self.width
        first, *others = [tuple(cards[at::width]) for at in range(lead, lead + width)]
        return (*cards[:lead], *first), *others

    @property
    def decks(self) -> int:
        return len(self.deck) // len(DECK)

    @property
    def heights(self) -> tuple[int, ...]:
        return tuple(map(len, self.laid(self.deck)))

    @property
    def tallest(self) -> int:
        return self.heights[0]

    @property
    def rows(self) -> tuple[int, ...]:
        """How many cards are in each row, as a deal lies with its columns level at the top."""
        heights = self.heights
        return tuple(sum(height > row for height in heights) for row in range(heights[0]))


USUAL = Spread("fourteen", words.TITLE, DECK, 12)
DOUBLE = Spread("double-fourteen", words.DOUBLE_TITLE, TWO_DECKS, 18)
JUVENILE = Spread("juvenile", words.JUVENILE_TITLE, TWO_DECKS, 17, lead=2)
PRESETS = {spread.game_id: spread for spread in (USUAL, DOUBLE, JUVENILE)}
ONE_DECK = {width: USUAL._replace(title=words.in_columns(width), width=width) for width in WIDTHS}
ONE_DECK[USUAL.width] = USUAL
SPREADS = tuple(dict.fromkeys((*PRESETS.values(), *ONE_DECK.values())))


def spread_of(columns: Layout) -> Spread:
    """The spread that has room for these columns, and just as many if one does."""
    decks = 2 if any(card.endswith("2") for column in columns for card in column) else 1
    tallest = max(map(len, columns), default=0)
    roomy = [
        spread
        for spread in SPREADS
        if spread.decks >= decks and spread.width >= len(columns) and spread.tallest >= tallest
    ]
    # With none, the usual one is there to say what is wrong.
    nearest = min(
        roomy, key=lambda spread: (spread.width != len(columns), spread.decks), default=None
    )
    return nearest or (DOUBLE if decks == 2 else USUAL)

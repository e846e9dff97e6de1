"""Columns of cards as tables of integers, for the searches.

Cards are numbered row by row from the buried end, and a set of cards is a bit mask. So the
highest bit of a set is the card with the most beneath it.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from pyengine.core.cards import DECK, RANKS, SUITS
from pyengine.games.fourteen.rules import PARTNER_RANK, Column

BIT = [1 << card for card in range(2 * len(DECK))]


def members(cards: int) -> Iterator[int]:
    """The cards of a set, highest first.

    >>> list(members(0b10110))
    [4, 2, 1]
    """
    while cards:
        card = cards.bit_length() - 1
        cards ^= BIT[card]
        yield card


class Layout:
    """Any number of columns, of any height. It never changes during a search."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.names = names = [name for row in zip_longest(*columns) for name in row if name]
        number = {name: card for card, name in enumerate(names)}
        self.columns = [[number[name] for name in column] for column in columns if column]

        of_rank = dict.fromkeys(RANKS, 0)
        for name, bit in zip(names, BIT, strict=False):
            of_rank[name[0]] |= bit
        matching = [of_rank[PARTNER_RANK[name[0]]] for name in names]

        self.uncovered = 0
        # For each card: those it could pair with, which are never in its own column,
        self.partners = partners = [0] * len(names)
        # those of its own rank or the matching one,
        self.family = family = [0] * len(names)
        # and what changes among the uncovered cards when it leaves.
        self.leave = leave = [0] * len(names)
        for column in self.columns:
            elsewhere = ~sum([BIT[card] for card in column])
            beneath = 0
            for card in column:
                partners[card] = matching[card] & elsewhere
                family[card] = matching[card] | of_rank[names[card][0]]
                leave[card] = BIT[card] | beneath
                beneath = BIT[card]
            self.uncovered |= beneath

    @property
    def is_large(self) -> bool:
        """Whether some rank has more cards than one deck gives it."""
        ranks = [name[0] for name in self.names]
        return any(ranks.count(rank) > len(SUITS) for rank in RANKS)

    @property
    def everything(self) -> int:
        return (1 << len(self.names)) - 1

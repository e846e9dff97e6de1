"""Columns of cards as tables of integers, for the searches.

Cards are numbered row by row from the buried end, and a set of cards is a bit mask. So the
highest bit of a set is the card with the most beneath it.
"""

from collections.abc import Iterator, Sequence
from itertools import count, zip_longest

from pyengine.core.cards import DECK, RANKS
from pyengine.games.fourteen.rules import PARTNER_RANK, Column, Move, exceed_a_deck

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


class PackedColumns:
    """Any number of columns, of any height. It never changes during a search.

    The two cards of `pair` may take only each other.
    """

    def __init__(self, columns: Sequence[Column], pair: Move | None = None) -> None:
        self.names = names = [name for row in zip_longest(*columns) for name in row if name]
        number = dict(zip(names, count())).__getitem__
        self.columns = [list(map(number, column)) for column in columns if column]

        ranks = [name[0] for name in names]
        of_rank = dict.fromkeys(RANKS, 0)
        for rank, bit in zip(ranks, BIT, strict=False):
            of_rank[rank] |= bit
        matching = {rank: of_rank[partner] for rank, partner in PARTNER_RANK.items()}
        related = {rank: cards | of_rank[rank] for rank, cards in matching.items()}

        self.uncovered = 0
        # For each card: those of its own rank or the matching one,
        self.family = list(map(related.__getitem__, ranks))
        # those it could pair with, which are never in its own column,
        self.partners = partners = list(map(matching.__getitem__, ranks))
        # and what changes among the uncovered cards when it leaves.
        self.leave = leave = BIT[: len(names)]
        for column in self.columns:
            own = beneath = 0
            for card in column:
                leave[card] |= beneath
                beneath = BIT[card]
                own |= beneath
            for card in column:
                partners[card] &= ~own
            self.uncovered |= beneath
        if pair:
            both = BIT[number(pair[0])] | BIT[number(pair[1])]
            for card, mates in enumerate(partners):
                partners[card] = mates & both if BIT[card] & both else mates & ~both

    @property
    def is_large(self) -> bool:
        return exceed_a_deck(self.names)

    @property
    def everything(self) -> int:
        return (1 << len(self.names)) - 1

"""What a line can score within a few changes of card, from the cards of its grid.

Sets of cards are bits, as in `lanes.py`. A *reach* is a set of bits too. It has a field for each
number of changes, with a bit for each of the table's points that so many can make or beat. So OR
gives the better of two reaches, and does it for 25 at once.
"""

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from operator import itemgetter
from sys import byteorder

from pyengine.core.search import Search
from pyengine.games.poker.grid import CELLS, SIDE, Grid
from pyengine.games.poker.hands import HANDS, Table
from pyengine.games.poker.search.lanes import CARDS, members
from pyengine.games.poker.search.line_sums import RANK_KEYS, SUIT_KEYS, points_lookup

_FIELD = len(HANDS)
# With this in each rank's key, a sum also tells how many cards it is of.
_ONE_CARD = SIDE * max(RANK_KEYS.values()) + 1
_MIXED_SUITS = 1  # a sum of suit keys that is no flush's


def reaches_for(grid: Grid, table: Table) -> Search["Reaches"]:
    cards, lookup, worths = sorted(grid), points_lookup(table), sorted({*table.points})
    bits = {points: (2 << place) - 1 for place, points in enumerate(worths)}
    ranks = [RANK_KEYS[card[0]] + _ONE_CARD for card in cards]
    counts = Counter(ranks)
    rank_of, flushes = dict(zip(CARDS, ranks, strict=True)), {}
    yield
    for suit, key in SUIT_KEYS.items():
        suited = [bit for bit, card in zip(CARDS, cards, strict=True) if card[1] == suit]
        for five in combinations(suited, SIDE):
            flushes[five] = bits[
                lookup[SIDE * key][sum(map(rank_of.__getitem__, five)) % _ONE_CARD]
            ]
    fives: list[tuple[int, ...]] = [()]
    for _ in range(SIDE):
        fives = [
            (*some, rank)
            for some in fives
            for rank, copies in counts.items()
            if not some or rank > some[-1] or (rank == some[-1] and some.count(rank) < copies)
        ]
    yield
    mixed = {five: bits[lookup[_MIXED_SUITS][sum(five) % _ONE_CARD]] for five in fives}
    return Reaches(worths, ranks, (yield from _of_parts(mixed)), (yield from _of_parts(flushes)))


def _of_parts(hands: dict[tuple[int, ...], int]) -> Search[dict[int, int]]:
    """For each part of any hand, by its sum: the best that it can be made up to."""
    reaches = {sum(hand): reach for hand, reach in hands.items()}
    for size in reversed(range(SIDE)):
        yield
        rising = sorted(hands.items(), key=itemgetter(1))
        hands = {part: reach for hand, reach in rising for part in combinations(hand, size)}
        hands = {part: reach << _FIELD for part, reach in hands.items()}
        reaches |= {sum(part): reach for part, reach in hands.items()}
    return reaches


class Reaches:
    """A line's own points are exact. What changes can make of it is never too low."""

    def __init__(
        self,
        worths: Sequence[int],
        ranks: Sequence[int],
        by_ranks: Mapping[int, int],
        in_a_suit: Mapping[int, int],
    ) -> None:
        self._worths, self._ranks = worths, ranks
        self._by_ranks, self._in_a_suit = by_ranks, in_a_suit
        self._rank_rows: dict[int, int] = {}
        self._rows: list[dict[int, int]] = [{} for _ in range(SIDE + 1)]

    def most(self, reach: int, changes: int) -> int:
        """The points that so many changes can make."""
        return self._worths[(reach >> _FIELD * changes & (1 << _FIELD) - 1 | 1).bit_length() - 1]

    def with_each_card(self, kept: int, drops: int) -> int:
        """The reach of these cards with each other, packed, if so many of them may be dropped."""
        if row := self._rows[drops].get(kept):
            return row
        held = members(kept)
        ranks = sum(map(self._ranks.__getitem__, held))
        if not (row := self._rank_rows.get(ranks)):
            row = _packed([self._by_ranks.get(ranks + rank, 0) for rank in self._ranks])
            self._rank_rows[ranks] = row
        if kept in self._in_a_suit:
            flushes = [self._in_a_suit.get(kept | card, 0) for card in CARDS]
            if len(held) == SIDE - 1:  # A flush may be worth less than its ranks.
                row &= ~_packed([(1 << _FIELD) - 1 if flush else 0 for flush in flushes])
            row |= _packed(flushes)
        if drops:
            row |= _EACH * (self._by_ranks[ranks] | self._in_a_suit.get(kept, 0))
            for card in held:
                row |= self.with_each_card(kept ^ 1 << card, drops - 1)
        self._rows[drops][kept] = row
        return row


def unpacked(reaches: int) -> Sequence[int]:
    return array("Q", reaches.to_bytes(8 * CELLS, byteorder))


def _packed(reaches: list[int]) -> int:
    return int.from_bytes(array("Q", reaches), byteorder)


_EACH = _packed([1] * CELLS)

"""Every unfinished line, numbered, with the line that each card makes of it.

Suits matter only while a line has just one, so a few thousand lines stand for all the sets of up
to four cards. The numbers after theirs stand for the ten finished hands.
"""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations_with_replacement
from operator import or_
from typing import NamedTuple

from pyengine.core.cards import RANKS, SUITS, Card
from pyengine.games.poker.coach.bit_grid import BIT_OF, EVERY_SUIT, straight_gaps
from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.hands import HANDS, hand_of

EMPTY = 0
MIXED = ""


class LineKind(NamedTuple):
    """Lines of one kind share their weights."""

    size: int
    repeats: tuple[int, ...]  # how many cards it has of each rank
    suited: bool
    straights: int  # how many pass through its ranks
    royal: bool


class LineShape(NamedTuple):
    ranks: str
    suit: str

    def example(self) -> list[Card]:
        return [rank + (self.suit or SUITS[at % len(SUITS)]) for at, rank in enumerate(self.ranks)]

    def kind(self) -> LineKind:
        straights, suited = self._straights(), self.suit != MIXED
        repeats = tuple(sorted(map(self.ranks.count, set(self.ranks))))
        royal = suited and any(ace_high for _, ace_high in straights)
        return LineKind(len(self.ranks), repeats, suited, len(straights), royal)

    def outs(self) -> tuple[int, int, int]:
        """The cards of its commonest ranks, of its suit or else other ranks, and for a straight."""
        most = max(map(self.ranks.count, self.ranks), default=0)
        commonest = _cards("".join(one for one in self.ranks if self.ranks.count(one) == most))
        others = _cards(RANKS, self.suit) if self.suit else _cards(self.ranks) ^ commonest
        gaps = reduce(or_, [missing for missing, _ in self._straights()], 0)
        return commonest, others, gaps * EVERY_SUIT

    def _straights(self) -> list[tuple[int, bool]]:
        is_unmatched = 0 < len(self.ranks) == len(set(self.ranks))
        return straight_gaps(_cards(self.ranks, SUITS[0])) if is_unmatched else []


@cache
def _cards(ranks: str, suits: str = SUITS) -> int:
    return sum(BIT_OF[rank + suit] for rank in set(ranks) for suit in suits)


def _unfinished() -> Iterator[LineShape]:
    yield LineShape("", MIXED)
    for size in range(1, SIDE):
        for ranks in map("".join, combinations_with_replacement(sorted(RANKS), size)):
            if len(set(ranks)) == size:
                yield from (LineShape(ranks, suit) for suit in SUITS)
            if size > 1:
                yield LineShape(ranks, MIXED)


def _growth(lines: list[LineShape]) -> dict[int, list[int]]:
    numbers = {line: number for number, line in enumerate(lines)}

    @cache
    def number_of(ranks: str, rank: str, suit: str) -> int:
        if ranks.count(rank) == (1 if suit else len(SUITS)):
            return EMPTY  # The line has this card already, so it is never asked.
        grown = LineShape("".join(sorted(ranks + rank)), suit)
        if grown not in numbers:
            numbers[grown] = len(lines) + HANDS.index(hand_of(grown.example()))
        return numbers[grown]

    return {
        bit: [
            number_of(ranks, card[0], card[1] if suit == card[1] or not ranks else MIXED)
            for ranks, suit in lines
        ]
        for card, bit in BIT_OF.items()
    }


UNFINISHED = list(_unfinished())
FINISHED = len(UNFINISHED)
# For each card's bit, the number that each line has once the card is added.
GROWTH = _growth(UNFINISHED)

_EACH_KIND = [line.kind() for line in UNFINISHED]
KINDS = sorted(set(_EACH_KIND))
KIND_OF = list(map(KINDS.index, _EACH_KIND))

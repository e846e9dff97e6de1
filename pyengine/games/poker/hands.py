"""Poker hands, what each is worth, and how a player would name one."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.cards import RANKS, Card

HANDS = (
    "royal flush",
    "straight flush",
    "four of a kind",
    "full house",
    "flush",
    "straight",
    "three of a kind",
    "two pair",
    "pair",
    "nothing",
)
_HAND_INDEX = {hand: index for index, hand in enumerate(HANDS)}


class Table(NamedTuple):
    """What each hand is worth."""

    points: tuple[int, ...]  # in the order of HANDS
    name: str = ""  # for links and sentences. A user's own table has none

    def points_for(self, hand: str) -> int:
        return self.points[_HAND_INDEX[hand]]

    @property
    def by_hand(self) -> dict[str, int]:
        return dict(zip(HANDS, self.points, strict=True))


AMERICAN = Table((100, 75, 50, 25, 20, 15, 10, 5, 2, 0), "american")
ENGLISH = Table((30, 30, 16, 10, 5, 12, 6, 3, 1, 0), "english")
NO_FLUSHES = Table((15, 15, 50, 25, 0, 15, 10, 5, 2, 0), "no-flushes")
NO_HOUSES = Table((100, 75, 10, 10, 20, 15, 10, 5, 2, 0), "no-houses")
TABLES = (AMERICAN, ENGLISH)  # Classic's, for each of which the coach has weights
NAMED_TABLES = (*TABLES, NO_FLUSHES, NO_HOUSES)  # the Puzzle's

STRAIGHTS = tuple(frozenset((RANKS + "A")[low : low + 5]) for low in range(10))
ROYAL = STRAIGHTS[-1]
_HIGH_TO_LOW = "A" + RANKS[:0:-1]

# How many cards of each rank a hand takes.
REPEATS = {
    "pair": (2,),
    "two pair": (2, 2),
    "three of a kind": (3,),
    "full house": (3, 2),
    "four of a kind": (4,),
}

# Keyed by how many ways two cards of the line share a rank.
_HAND_BY_MATCHES = {
    0: "nothing",
    1: "pair",
    2: "two pair",
    3: "three of a kind",
    4: "full house",
    6: "four of a kind",
}


def hand_of(cards: Sequence[Card]) -> str:
    """The hand that up to five cards make. Straights and flushes need all five.

    >>> hand_of(["AH", "2H", "3H", "4H", "5H"]), hand_of(["9C", "9D"])
    ('straight flush', 'pair')
    """
    ranks = [card[0] for card in cards]
    distinct = set(ranks)
    if len(distinct) < 5:
        return _HAND_BY_MATCHES[(sum(map(ranks.count, ranks)) - len(ranks)) // 2]
    flush = len({card[1] for card in cards}) == 1
    if distinct not in STRAIGHTS:
        return "flush" if flush else "nothing"
    if not flush:
        return "straight"
    return "royal flush" if distinct == ROYAL else "straight flush"


class Made(NamedTuple):
    """A hand with its ranks or its suit."""

    hand: str
    ranks: str = ""  # those that repeat, most often first; or a straight's lowest and highest
    suit: str = ""


def made_by(cards: Sequence[Card]) -> Made:
    """
    >>> made_by(["2C", "KD", "2H", "KS", "2S"]), made_by(["2H", "AH", "3H", "4H", "5H"])[1:]
    (Made(hand='full house', ranks='2K', suit=''), ('A5', 'H'))
    """
    hand, counts = hand_of(cards), Counter(card[0] for card in cards)
    ranks = sorted(counts, key=lambda rank: (-counts[rank], _HIGH_TO_LOW.index(rank)))
    suit = cards[0][1] if "flush" in hand else ""
    if "straight" in hand:
        return Made(hand, "A5" if ranks[:2] == ["A", "5"] else ranks[-1] + ranks[0], suit)
    return Made(hand, "".join(rank for rank in ranks if counts[rank] > 1), suit)


def scoring_cards(cards: Sequence[Card]) -> list[Card]:
    hand, ranks, _ = made_by(cards)
    takes_all = "straight" in hand or "flush" in hand
    return [card for card in cards if takes_all or card[0] in ranks]

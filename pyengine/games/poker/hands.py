"""Poker hands and what each is worth."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pyengine.core.cards import RANKS, Card

Table = Literal["american", "english"]

_HAND_POINTS = (
    ("royal flush", 100, 30),
    ("straight flush", 75, 30),
    ("four of a kind", 50, 16),
    ("full house", 25, 10),
    ("flush", 20, 5),
    ("straight", 15, 12),
    ("three of a kind", 10, 6),
    ("two pair", 5, 3),
    ("pair", 2, 1),
    ("nothing", 0, 0),
)
POINTS: dict[Table, dict[str, int]] = {
    "american": {hand: points for hand, points, _ in _HAND_POINTS},
    "english": {hand: points for hand, _, points in _HAND_POINTS},
}

STRAIGHTS = tuple(frozenset((RANKS + "A")[low : low + 5]) for low in range(10))
ROYAL = STRAIGHTS[-1]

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


def points_of(table: Table | Mapping[str, int]) -> Mapping[str, int]:
    """The points of a named table. The API also scores on a user's own."""
    return POINTS[table] if isinstance(table, str) else table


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

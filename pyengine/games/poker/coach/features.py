"""What the network is told about a line. The trainer's features.hpp says the same in C++.

A feature is a number that picks a row of weights. No feature names a suit, a direction or a place
in the grid, so grids that differ only in those ways get the same values.

They are the move number, what is unseen of the line's ranks and suit, and its ways to a straight.
For each other unfinished line there is its kind, how the two meet, and the cards that both want.
"""

from functools import cache
from itertools import accumulate
from math import prod
from operator import add
from typing import NamedTuple

from pyengine.core.cards import DECK, RANKS
from pyengine.games.poker.coach.bit_grid import (
    ALL_RANKS,
    EVERY_SUIT,
    bits,
    ranks_in,
    straight_gaps,
    suit_shift,
)
from pyengine.games.poker.grid import SIDE

# Kinds of line. Two to four unmatched cards take twelve kinds: one for each size and best draw.
EMPTY, SINGLE, FIRST_UNMATCHED = range(3)
ONE_PAIR, PAIR_AND_ONE, THREE, PAIR_AND_TWO, TWO_PAIRS, THREE_AND_ONE, FOUR, KINDS = range(14, 22)
NO_DRAW, STRAIGHT_DRAW, FLUSH_DRAW, STRAIGHT_FLUSH_DRAW, DRAWS = range(5)
# Keyed by the number of cards, of ranks, and of cards of the commonest rank.
_PLAIN_KINDS = {
    (0, 0, 0): EMPTY,
    (1, 1, 1): SINGLE,
    (2, 1, 2): ONE_PAIR,
    (3, 2, 2): PAIR_AND_ONE,
    (3, 1, 3): THREE,
    (4, 3, 2): PAIR_AND_TWO,
    (4, 2, 2): TWO_PAIRS,
    (4, 2, 3): THREE_AND_ONE,
    (4, 1, 4): FOUR,
}

# How two lines lie. Crossing lines can still take one card together only if their cell is open.
PARALLEL, OPEN_CROSSING, FILLED_CROSSING, RELATIONS = range(4)

# How many values each of a line's own features can take, in the order that `describe` lists them.
_OWN_SIZES = (25, 52, 13, 33, 12, 14, 14)
*_OWN_STARTS, _LINKS_START = accumulate(_OWN_SIZES, initial=0)
_MOST_SHARED = 4
_OVERLAPS = 2 * (_MOST_SHARED + 1)
# Lifts the count of live straight flushes clear of its other values when one of them is royal.
_ROYAL_BONUS = 6
FEATURES = _LINKS_START + RELATIONS * KINDS * _OVERLAPS


class Unseen:
    """The cards that may yet come, counted by rank."""

    def __init__(self, cards: int) -> None:
        self.cards = cards
        self.copies = {rank: (rank * EVERY_SUIT & cards).bit_count() for rank in bits(ALL_RANKS)}
        counts = list(self.copies.values())
        self.whole_ranks, self.ranks_of_three = counts.count(4), counts.count(3)

    def of(self, ranks: int) -> int:
        return ranks * EVERY_SUIT & self.cards


class Draws(NamedTuple):
    """What a line of unmatched cards can still become: the unseen cards for each hand."""

    flush: int = 0
    straight: int = 0
    straight_flush: int = 0
    straight_ways: int = 0
    straight_flushes: int = 0

    @property
    def best(self) -> int:
        if self.straight_flush:
            return STRAIGHT_FLUSH_DRAW
        return FLUSH_DRAW if self.flush else STRAIGHT_DRAW if self.straight else NO_DRAW


class LineFeatures(NamedTuple):
    """An unfinished line. `wanted` cards keep its plan alive, and `prized` ones help it most."""

    kind: int
    features: tuple[int, ...]
    wanted: int
    prized: int


def describe(cards: int, unseen: Unseen) -> LineFeatures:
    """A line of up to four cards, on its own."""
    size, ranks = cards.bit_count(), ranks_in(cards)
    most_held, commonest = _commonest(cards)
    draws = _draws(cards, unseen) if most_held == 1 else Draws()
    matches = unseen.of(ranks)

    kind = _PLAIN_KINDS.get((size, ranks.bit_count(), most_held))
    if kind is None:
        kind = FIRST_UNMATCHED + (size - 2) * DRAWS + draws.best
    if size > 1 and draws.flush:
        wanted, prized = draws.flush, draws.straight_flush
    elif size > 2 and draws.straight:
        wanted, prized = matches | draws.straight, draws.straight
    else:
        wanted, prized = matches | draws.flush, unseen.of(commonest)

    best_copies = max([unseen.copies[rank] for rank in _members(commonest)], default=0)
    values = (
        len(DECK) - unseen.cards.bit_count(),
        best_copies * len(RANKS) + matches.bit_count(),
        draws.flush.bit_count(),
        (draws.straight_ways**3).bit_length(),  # A logarithm, with three steps to a doubling.
        draws.straight_flushes,
        unseen.whole_ranks,
        unseen.ranks_of_three,
    )
    return LineFeatures(kind, tuple(map(add, _OWN_STARTS, values)), wanted, prized)


def link(line: LineFeatures, other: LineFeatures, relation: int) -> int:
    """The feature that tells a line of another: its kind, how it lies, and the cards both want.

    Wanting the same cards makes parallel lines rivals, and lines with an open crossing allies.
    """
    overlap = min((line.wanted & other.wanted).bit_count(), _MOST_SHARED)
    if line.prized & other.wanted:
        overlap += _MOST_SHARED + 1
    return _LINKS_START + (relation * KINDS + other.kind) * _OVERLAPS + overlap


def _commonest(cards: int) -> tuple[int, int]:
    """How many times the commonest rank is held, and the ranks held that often."""
    ranks = ranks_in(cards)
    if ranks.bit_count() == cards.bit_count():
        return min(ranks, 1), ranks
    held = {rank: (rank * EVERY_SUIT & cards).bit_count() for rank in _members(ranks)}
    most = max(held.values())
    return most, sum(rank for rank in held if held[rank] == most)


def _draws(cards: int, unseen: Unseen) -> Draws:
    ranks, shift = ranks_in(cards), suit_shift(cards)
    suit = unseen.cards & ALL_RANKS << shift
    flush = suit if cards == ranks << shift and (suit | cards).bit_count() >= SIDE else 0
    straight = straight_flush = straight_ways = straight_flushes = 0
    for missing, royal in straight_gaps(ranks):
        if ways := prod([unseen.copies[rank] for rank in _members(missing)]):
            straight |= missing
            straight_ways += ways
        if not missing << shift & ~flush:
            straight_flush |= missing << shift
            straight_flushes += 1 + royal * _ROYAL_BONUS
    return Draws(flush, unseen.of(straight), straight_flush, straight_ways, straight_flushes)


@cache
def _members(ranks: int) -> tuple[int, ...]:
    return tuple(bits(ranks))

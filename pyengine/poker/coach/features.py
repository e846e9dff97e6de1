"""What the network is told about a line. tools/train/features.hpp says the same in C++."""

from functools import cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from pyengine.cards import DECK, RANKS
from pyengine.poker.coach.position import ALL_RANKS, EVERY_SUIT, SUIT_WIDTH, bits, ranks_in
from pyengine.poker.grid import SIDE
from pyengine.poker.hands import ROYAL, STRAIGHTS

KINDS = 21
OVERLAPS = 10
PARALLEL, OPEN_CROSSING, FILLED_CROSSING = range(3)
*OWN_STARTS, LINKS_START = accumulate((25, 52, 13, 33, 12, 14, 14), initial=0)
FEATURES = LINKS_START + 3 * KINDS * OVERLAPS
PAIRED_KINDS = {(2, 1): 14, (3, 2): 15, (3, 1): 16, (4, 3): 17, (4, 1): 20}


class Line(NamedTuple):
    kind: int
    features: tuple[int, ...]
    wanted: int
    prized: int


@cache
def straights_through(ranks: int) -> list[tuple[int, bool]]:
    masks = [(sum(1 << RANKS.index(rank) for rank in run), run == ROYAL) for run in STRAIGHTS]
    return [(mask & ~ranks, royal) for mask, royal in masks if not ranks & ~mask]


def describe(cards: int, unseen: int) -> Line:
    copies = {rank: (rank * EVERY_SUIT & unseen).bit_count() for rank in bits(ALL_RANKS)}
    size, ranks = cards.bit_count(), ranks_in(cards)
    held = {rank: (rank * EVERY_SUIT & cards).bit_count() for rank in bits(ranks)}
    most = max(held.values(), default=0)
    top = [rank for rank in held if held[rank] == most]
    matches = ranks * EVERY_SUIT & unseen
    wanted, prized = matches, sum(top) * EVERY_SUIT & unseen
    suit = ways = straight = runs = run_cards = 0
    if most == 1:
        shift = (cards.bit_length() - 1) // SUIT_WIDTH * SUIT_WIDTH
        suit = unseen & ALL_RANKS << shift
        if cards != ranks << shift or suit.bit_count() < SIDE - size:
            suit = 0
        for missing, royal in straights_through(ranks):
            if count := prod(copies[rank] for rank in bits(missing)):
                ways += count
                straight |= missing
            if not missing << shift & ~suit:
                runs += 7 if royal else 1
                run_cards |= missing << shift
    if size < 2:
        kind, wanted = size, matches | suit
    elif most == 1:
        kind = 4 * size - 6 + (3 if runs else 2 if suit else 1 if ways else 0)
        if suit:
            wanted, prized = suit, run_cards
        elif ways and size > 2:
            prized = straight * EVERY_SUIT & unseen
            wanted |= prized
    else:
        kind = PAIRED_KINDS.get((size, len(held)), 16 + most)
    left = list(copies.values())
    values = (
        len(DECK) - unseen.bit_count(),
        13 * max((copies[rank] for rank in top), default=0) + matches.bit_count(),
        suit.bit_count(),
        (ways**3).bit_length(),
        runs,
        left.count(4),
        left.count(3),
    )
    return Line(kind, tuple(map(int.__add__, OWN_STARTS, values)), wanted, prized)


def link(line: Line, other: Line, relation: int) -> int:
    overlap = min((line.wanted & other.wanted).bit_count(), 4)
    if line.prized & other.wanted:
        overlap += 5
    return LINKS_START + (relation * KINDS + other.kind) * OVERLAPS + overlap

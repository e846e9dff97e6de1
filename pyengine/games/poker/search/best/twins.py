"""Twins: cards, or whole ranks, that can change places in a grid and keep its points.

What fails with one twin fails with the other, so only one is tried. A straight flush would not
survive the change, so the search must have dealt with those first.
"""

from collections.abc import Iterable
from itertools import product

from pyengine.games.poker.search.best.cores import EVERY_CARD, CardSet, Cores, CoreSet, Shape

# All the cards, split wherever a flush's suit or a chosen core tells them apart.
Lots = list[CardSet]


def lots_of(suits_and_cores: Iterable[CardSet]) -> Lots:
    lots = [EVERY_CARD]
    for cards in suits_and_cores:
        lots = split(lots, cards)
    return lots


def split(lots: Lots, cards: CardSet) -> Lots:
    return [part for lot in lots for part in (lot & cards, lot & ~cards) if part]


def twin_cores(core: CardSet, shape: Shape, lots: Lots, cores: Cores) -> CoreSet:
    """The cores that differ from this one only by cards of the same rank and lot."""
    unlike = 0
    for lot in lots:
        if lot & core:
            for rank in shape.ranks:
                if taken := core & lot & rank:
                    unlike |= cores.at_most(lot & rank)[taken.bit_count() - 1]
    return shape.cores & ~unlike


def twin_shapes(shape: Shape, lots: Lots, candidates: CoreSet, cores: Cores) -> CoreSet:
    """The cores of this shape, and of all that make the same hand from twins of its ranks."""
    twins = shape.cores
    if not twins & cores.straights:
        straights = candidates & cores.straights
        for ranks in product(*[_twin_ranks(rank, lots, straights, cores) for rank in shape.ranks]):
            twins |= cores.making.get((shape.hand, ranks), 0)
    return twins


def _twin_ranks(rank: CardSet, lots: Lots, straights: CoreSet, cores: Cores) -> list[CardSet]:
    """The ranks that have as many cards in each lot, and a part in the same straights."""
    twins = [other for other in cores.ranks.values() if other.bit_count() == rank.bit_count()]
    for lot in lots:
        if len(twins) == 1:
            return twins
        if count := (rank & lot).bit_count():
            twins = [other for other in twins if (other & lot).bit_count() == count]
    without = straights & cores.at_most(rank)[0]
    return [other for other in twins if straights & cores.at_most(other)[0] == without]

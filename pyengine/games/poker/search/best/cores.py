"""Cores: the cards that make a hand score, such as the four of a two pair.

Other cards in the line never lower its points, so the search chooses cores, not lines.
A set of cards is an integer with a bit a card, and a set of cores one with a bit a core.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import combinations, permutations, product
from typing import NamedTuple

from pyengine.games.poker.grid import CELLS, SIDE, Grid
from pyengine.games.poker.hands import STRAIGHTS, Table, hand_of

CardSet = int
CoreSet = int

EVERY_CARD: CardSet = (1 << CELLS) - 1

# Rank counts are packed in one integer, three bits a rank, so that they subtract all at once.
COUNT_BITS = 3

# Freeing more than this at once would hold up the page.
_CARD_SETS_KEPT = 5_000


class Shape(NamedTuple):
    """The cores that make one hand from the same ranks, such as kings full of twos."""

    points: int
    rank_counts: int
    cores: CoreSet
    hand: str
    # The cards of each rank that it draws on, a full house's three first.
    ranks: tuple[CardSet, ...]


class Cores:
    """Every core that scores, except plain flushes, numbered from the fewest points up.

    Each shape's cores have consecutive numbers. The number after them stands for the shape.
    """

    def __init__(self, cards: Grid, table: Table) -> None:
        self.ranks = _grouped(cards, 0)
        self.suits = _grouped(cards, 1)
        self.cards_of: list[CardSet] = []
        self.shape_of: list[Shape] = []
        self.all: CoreSet = 0
        self.shapes: CoreSet = 0
        # cramped[n] has the cores that leave no more than n places of their line spare.
        self.cramped = [0] * (SIDE - 1)
        # Straight flushes count among the straights.
        self.straights: CoreSet = 0
        self.straight_flushes: CoreSet = 0
        # The cores worth so many points or fewer, and those that make a hand from given ranks.
        self.up_to: dict[int, CoreSet] = {0: 0}
        self.making: dict[tuple[str, tuple[CardSet, ...]], CoreSet] = {}
        self.rank_counts = cache(partial(_rank_counts, list(self.ranks.values())))
        for hand, group in sorted(self._hands(cards), key=lambda one: table.points_for(one[0])):
            if points := table.points_for(hand):
                self._add_shape(hand, points, group)
        # Read down the columns of the cores' card sets, to get each card's set of cores.
        digits = "".join([f"{core:0{CELLS}b}" for core in reversed(self.cards_of or [0])])
        without = [self.all & ~int(digits[at::CELLS], 2) for at in reversed(range(CELLS))]
        self.at_most = _AtMost(self.all, without).__getitem__

    def _add_shape(self, hand: str, points: int, group: list[CardSet]) -> None:
        cores = (1 << len(group)) - 1 << len(self.cards_of)
        core = group[0]
        ranks = [rank for rank in self.ranks.values() if rank & core]
        ranks.sort(key=lambda rank: -(rank & core).bit_count())
        shape = Shape(points, self.rank_counts(core), cores, hand, tuple(ranks))
        self.cards_of += [*group, 0]
        self.shape_of += [shape] * (len(group) + 1)
        self.all |= cores
        self.shapes |= 1 << cores.bit_length()
        for spare in range(SIDE - core.bit_count(), len(self.cramped)):
            self.cramped[spare] |= cores
        self.up_to[points] = self.all
        self.making[hand, shape.ranks] = cores
        if hand == "two pair":
            self.making[hand, shape.ranks[::-1]] = cores
        if len(ranks) == SIDE:
            self.straights |= cores
            if hand != "straight":
                self.straight_flushes |= cores

    def _hands(self, cards: Grid) -> Iterator[tuple[str, list[CardSet]]]:
        """Each shape's hand and cores. A straight flush is a shape alone, and a straight too."""
        ones, twos, threes, fours = (
            {rank: sets for rank, held in self.ranks.items() if (sets := _subsets(held, size))}
            for size in range(1, SIDE)
        )
        for hand, by_rank in ("pair", twos), ("three of a kind", threes), ("four of a kind", fours):
            yield from ((hand, group) for group in by_rank.values())
        for one, other in combinations(twos, 2):
            yield "two pair", _unions(twos[one], twos[other])
        for three, two in permutations(twos, 2):
            if three in threes:
                yield "full house", _unions(threes[three], twos[two])
        for straight in (sorted(ranks) for ranks in STRAIGHTS if ranks <= ones.keys()):
            yield "straight", _unions(*(ones[rank] for rank in straight))
            for suit in self.suits:
                run = [rank + suit for rank in straight]
                if set(run) <= set(cards):
                    yield hand_of(run), [sum(1 << cards.index(card) for card in run)]


class _AtMost(dict[CardSet, tuple[CoreSet, ...]]):
    """For a set of cards, item n has the cores that hold no more than n of them.

    A cached method would make a cycle, and leave it to a long pause of the garbage collector.
    """

    def __init__(self, every_core: CoreSet, without_card: list[CoreSet]) -> None:
        self._every_core = every_core
        self._without_card = without_card

    def __missing__(self, cards: CardSet) -> tuple[CoreSet, ...]:
        if not cards:
            return (self._every_core,) * SIDE
        if len(self) >= _CARD_SETS_KEPT:
            self.clear()
        card = cards.bit_length() - 1
        none, one, two, three, four = self[cards ^ 1 << card]
        without = self._without_card[card]
        self[cards] = found = (
            none & without,
            one & without | none,
            two & without | one,
            three & without | two,
            four & without | three,
        )
        return found


@lru_cache(maxsize=1024)
def members(cards: CardSet) -> tuple[int, ...]:
    found = []
    while cards:
        found.append(card := cards.bit_length() - 1)
        cards ^= 1 << card
    return tuple(found)


def _rank_counts(ranks: list[CardSet], cards: CardSet) -> int:
    return sum((cards & rank).bit_count() << COUNT_BITS * place for place, rank in enumerate(ranks))


def _grouped(cards: Grid, letter: int) -> dict[str, CardSet]:
    groups: dict[str, CardSet] = {}
    for index, card in enumerate(cards):
        groups[card[letter]] = groups.get(card[letter], 0) | 1 << index
    return groups


def _subsets(cards: CardSet, size: int) -> list[CardSet]:
    return list(map(sum, combinations([1 << card for card in members(cards)], size)))


def _unions(*choices: list[CardSet]) -> list[CardSet]:
    return list(map(sum, product(*choices)))

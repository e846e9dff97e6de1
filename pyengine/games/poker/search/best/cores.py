"""Cores: the cards that make a hand score, such as the four of a two pair.

Other cards in the line never lower its points, so the search chooses cores, not lines.
A set of cards is an integer with a bit a card, and a set of cores one with a bit a core.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from pyengine.games.poker.grid import CELLS, SIDE, Grid
from pyengine.games.poker.hands import POINTS, STRAIGHTS, Table, hand_of

CardSet = int
CoreSet = int

EVERY_CARD: CardSet = (1 << CELLS) - 1

# Rank counts are packed in one integer, three bits a rank, so that they subtract all at once.
COUNT_BITS = 3


class Shape(NamedTuple):
    """The cores that make one hand from the same ranks, such as kings full of twos."""

    points: int
    rank_counts: int
    cores: CoreSet


class Cores:
    """Every core of 25 cards except plain flushes, numbered from the fewest points up.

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
        for hand, group in sorted(self._hands(cards), key=lambda one: POINTS[table][one[0]]):
            self._add_shape(POINTS[table][hand], group)
        # Read down the columns of the cores' card sets, to get each card's set of cores.
        digits = "".join([f"{core:0{CELLS}b}" for core in reversed(self.cards_of)])
        self._without = [self.all & ~int(digits[at::CELLS], 2) for at in reversed(range(CELLS))]
        self.at_most = cache(self._at_most)

    def rank_counts(self, cards: CardSet) -> int:
        return sum(
            (cards & rank).bit_count() << COUNT_BITS * place
            for place, rank in enumerate(self.ranks.values())
        )

    def _at_most(self, cards: CardSet) -> tuple[CoreSet, ...]:
        """Item n has the cores that hold no more than n of these cards."""
        if not cards:
            return (self.all,) * SIDE
        card = cards.bit_length() - 1
        none, one, two, three, four = self.at_most(cards ^ 1 << card)
        without = self._without[card]
        return (
            none & without,
            one & without | none,
            two & without | one,
            three & without | two,
            four & without | three,
        )

    def _add_shape(self, points: int, group: list[CardSet]) -> None:
        cores = (1 << len(group)) - 1 << len(self.cards_of)
        self.cards_of += [*group, 0]
        self.shape_of += [Shape(points, self.rank_counts(group[0]), cores)] * (len(group) + 1)
        self.all |= cores
        self.shapes |= 1 << cores.bit_length()
        for spare in range(SIDE - group[0].bit_count(), len(self.cramped)):
            self.cramped[spare] |= cores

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


def members(cards: CardSet) -> list[int]:
    found = []
    while cards:
        found.append(card := cards.bit_length() - 1)
        cards ^= 1 << card
    return found


def _grouped(cards: Grid, letter: int) -> dict[str, CardSet]:
    groups: dict[str, CardSet] = {}
    for index, card in enumerate(cards):
        groups[card[letter]] = groups.get(card[letter], 0) | 1 << index
    return groups


def _subsets(cards: CardSet, size: int) -> list[CardSet]:
    return list(map(sum, combinations([1 << card for card in members(cards)], size)))


def _unions(*choices: list[CardSet]) -> list[CardSet]:
    return list(map(sum, product(*choices)))

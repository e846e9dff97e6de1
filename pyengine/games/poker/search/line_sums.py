"""Scoring for searches: a line's points are looked up by two sums, which a swap merely shifts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from operator import mul

from pyengine.core.cards import RANKS, SUITS
from pyengine.games.poker.grid import CELLS, LINES, SIDE, Grid, Swap
from pyengine.games.poker.hands import AMERICAN, REPEATS, ROYAL, STRAIGHTS, Table

# Five cards' keys add up to a number that no other five ranks, or five suits, add up to.
RANK_KEYS = dict(
    zip(RANKS, (0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415), strict=True)
)
SUIT_KEYS = dict(zip(SUITS, (0, 1, 6, 36), strict=True))

SWAPS: tuple[Swap, ...] = tuple(combinations(range(CELLS), 2))

_LINES_THROUGH = [{line for line, on in enumerate(LINES) if cell in on} for cell in range(CELLS)]
# CHANGED[a][b] pairs each line that a's card leaves for good with one that b's card leaves.
CHANGED = [
    [tuple(zip(sorted(a - b), sorted(b - a), strict=True)) for b in _LINES_THROUGH]
    for a in _LINES_THROUGH
]


class LineSums:
    """A full grid that is changed in place, with each line's sums and points kept up to date."""

    def __init__(self, grid: Grid, table: Table = AMERICAN) -> None:
        self.cards = list(grid)
        self.lookup = points_lookup(table)
        self.ranks = [RANK_KEYS[card[0]] for card in grid]
        self.suits = [SUIT_KEYS[card[1]] for card in grid]
        self.rank_sums = [sum([self.ranks[cell] for cell in line]) for line in LINES]
        self.suit_sums = [sum([self.suits[cell] for cell in line]) for line in LINES]
        self.points = [
            self.lookup[suits][ranks]
            for suits, ranks in zip(self.suit_sums, self.rank_sums, strict=True)
        ]

    @property
    def grid(self) -> Grid:
        return tuple(self.cards)

    @property
    def score(self) -> int:
        return sum(self.points)

    def gain(self, swap: Swap) -> int:
        """What a swap would add to the score."""
        a, b = swap
        rank_shift, suit_shift = self.ranks[b] - self.ranks[a], self.suits[b] - self.suits[a]
        lookup, rank_sums, suit_sums = self.lookup, self.rank_sums, self.suit_sums
        gain = 0
        for of_a, of_b in CHANGED[a][b]:
            gain += (
                lookup[suit_sums[of_a] + suit_shift][rank_sums[of_a] + rank_shift]
                + lookup[suit_sums[of_b] - suit_shift][rank_sums[of_b] - rank_shift]
                - self.points[of_a]
                - self.points[of_b]
            )
        return gain

    def swap(self, a: int, b: int) -> None:
        cards, ranks, suits = self.cards, self.ranks, self.suits
        rank_sums, suit_sums = self.rank_sums, self.suit_sums
        rank_shift, suit_shift = ranks[b] - ranks[a], suits[b] - suits[a]
        for of_a, of_b in CHANGED[a][b]:
            rank_sums[of_a] += rank_shift
            suit_sums[of_a] += suit_shift
            rank_sums[of_b] -= rank_shift
            suit_sums[of_b] -= suit_shift
            self.points[of_a] = self.lookup[suit_sums[of_a]][rank_sums[of_a]]
            self.points[of_b] = self.lookup[suit_sums[of_b]][rank_sums[of_b]]
        cards[a], cards[b] = cards[b], cards[a]
        ranks[a], ranks[b] = ranks[b], ranks[a]
        suits[a], suits[b] = suits[b], suits[a]


def climbed(grid: Grid, table: Table = AMERICAN) -> Grid:
    """After the most gainful swap, until none gains. Short puzzles' cards depend on its ties."""
    sums = LineSums(grid, table)
    while sums.gain(swap := max(SWAPS, key=sums.gain)) > 0:
        sums.swap(*swap)
    return sums.grid


@lru_cache(maxsize=4)
def points_lookup(table: Table) -> tuple[Sequence[int], ...]:
    """A full line's points, as `lookup[sum of suit keys][sum of rank keys]`."""
    points = table.by_hand
    size = SIDE * max(RANK_KEYS.values())
    # Bytes take an eighth of the memory, where they can hold the points.
    row = bytearray if all(0 <= worth < 256 for worth in table.points) else list[int]
    mixed, suited = row([points["nothing"]]) * size, row([points["flush"]]) * size
    for hand, repeats in REPEATS.items():
        for rank_sum in _rank_sums(repeats):
            mixed[rank_sum] = points[hand]
    for straight in STRAIGHTS:
        rank_sum = sum(RANK_KEYS[rank] for rank in straight)
        mixed[rank_sum] = points["straight"]
        suited[rank_sum] = points["royal flush" if straight == ROYAL else "straight flush"]
    lookup = [mixed] * (SIDE * max(SUIT_KEYS.values()) + 1)
    for key in SUIT_KEYS.values():
        lookup[SIDE * key] = suited
    return tuple(lookup)


def _rank_sums(repeats: tuple[int, ...]) -> Iterator[int]:
    """The sum for every line whose ranks repeat this often, with odd cards for the rest."""
    for repeated in permutations(RANK_KEYS.values(), len(repeats)):
        base = sum(map(mul, repeated, repeats))
        others = [key for key in RANK_KEYS.values() if key not in repeated]
        for odd_cards in combinations(others, SIDE - sum(repeats)):
            yield sum(odd_cards, base)

"""The plain count of a game's wins, which the fast one is checked and timed against."""

from functools import cache
from itertools import combinations

from pyengine.core.cards import rank_of
from pyengine.games.fourteen.rules import PAIR_SUM, Position


def plain_count(start: Position) -> tuple[float, int, int]:
    """The chance that random play wins, the winning lines, and the positions."""
    ranks = [list(map(rank_of, column)) for column in start.columns]

    @cache
    def count(heights: tuple[int, ...]) -> tuple[float, int]:
        ends = [(place, ranks[place][height - 1]) for place, height in enumerate(heights) if height]
        if not ends:
            return 1.0, 1
        chance, lines, moves = 0.0, 0, 0
        for (left, one), (right, other) in combinations(ends, 2):
            if one + other == PAIR_SUM:
                after = list(heights)
                after[left] -= 1
                after[right] -= 1
                its_chance, its_lines = count(tuple(after))
                chance, lines, moves = chance + its_chance, lines + its_lines, moves + 1
        return chance / (moves or 1), lines

    return *count(tuple(map(len, ranks))), count.cache_info().currsize

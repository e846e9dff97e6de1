"""The last moves against brute force."""

import random
from fractions import Fraction
from functools import cache

import pytest

from pyengine.core.cards import DECK
from pyengine.core.search import finish
from pyengine.games.poker.coach.advice import EXACT_MOVES, cell_values
from pyengine.games.poker.grid import LINES
from pyengine.games.poker.hands import TABLES, Table, hand_of

cached_hand = cache(hand_of)


def brute_force(grid, card, table):
    return {
        cell: expectation((*grid[:cell], card, *grid[cell + 1 :]), table)
        for cell in range(25)
        if grid[cell] is None
    }


def expectation(grid, table):
    if None not in grid:
        hands = (cached_hand(tuple([grid[cell] for cell in line])) for line in LINES)
        return sum(table.by_hand[hand] for hand in hands)
    bests = [max(brute_force(grid, card, table).values()) for card in DECK if card not in grid]
    return Fraction(sum(bests), len(bests))


def assert_exact(cards, empty, table):
    grid = tuple(None if cell in empty else card for cell, card in enumerate(cards))
    card = cards[empty[0]]
    expected = {cell: float(value) for cell, value in brute_force(grid, card, table).items()}
    assert finish(cell_values(grid, card, table)) == expected


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
@pytest.mark.parametrize("moves", range(1, EXACT_MOVES + 1))
@pytest.mark.parametrize("seed", range(4))
def test_random_endgames_agree_with_brute_force(table, moves, seed):
    chance = random.Random(seed)
    assert_exact(chance.sample(DECK, 25), chance.sample(range(25), moves), table)


@pytest.mark.parametrize("seed", range(3))
def test_endgames_agree_where_every_grid_scores_below_nothing(seed):
    chance = random.Random(seed)
    table = Table(tuple(chance.randint(-128, -1) for _ in range(10)))
    assert_exact(chance.sample(DECK, 25), chance.sample(range(25), EXACT_MOVES), table)


DRAWS = "TS JS QS KS AS / TH 2H 3H 4H 5H / TD 9D 8D 7D 5D / TC 9C 8C 3C 5C / 9H 9S 8H 6S 5S"


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
@pytest.mark.parametrize(
    "empty", [(0, 1, 4), (5, 10, 20), (4, 5, 14), (20, 21, 16), (24, 2, 7), (14, 13, 4)]
)
def test_endgames_with_big_draws_agree_with_brute_force(table, empty):
    assert_exact(DRAWS.replace("/", "").split(), empty, table)

"""The best score within a few swaps, against trying every swap."""

import csv
from functools import reduce
from itertools import chain
from pathlib import Path
from random import Random

import pytest
from poker_cases import cards, shuffled

from pyengine.core.cards import RANKS, SUITS
from pyengine.core.search import finish
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import CELLS, grid_score, swapped
from pyengine.games.poker.hands import AMERICAN, NAMED_TABLES, Table, hand_of
from pyengine.games.poker.search.anneal import Annealer
from pyengine.games.poker.search.line_sums import SWAPS, climbed
from pyengine.games.poker.search.reach import reaches_for, unpacked
from pyengine.games.poker.search.within import best_within, last_swap_gains, shortest_route
from tools.bench.plain_swaps import plain_scores

with Path(__file__).with_name("within-swaps.tsv").open() as lines:
    CASES = list(csv.DictReader(lines, delimiter="\t"))

TABLES = (
    *NAMED_TABLES,
    Table((13, -65, 104, 22, -90, 58, -113, -7, 96, -41), "random"),
    Table((1, -1, 1, -1, -1, 1, 1, -1, 1, -1), "hypercorner"),
    Table(tuple(-points for points in AMERICAN.points), "upside-down"),
    Table((0, 0, 0, 0, 0, 1, 0, 0, 0, 0), "straights"),
    Table((10**6, -(10**6), 70_000, 4000, 300, 20, 3, 2, 1, 0), "huge"),
    Table((7,) * 10, "flat"),
)
on_each_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)

# Few suits make many flushes, and few ranks many fours and straights.
DECKS = [
    [rank + suit for rank in ranks for suit in suits]
    for ranks, suits in ((RANKS, SUITS), (RANKS, SUITS[:2]), ("A89TJQK", SUITS), (RANKS, SUITS))
]


def some_grid(seed, table):
    """By turns as dealt, climbed, and a few swaps from a very good grid."""
    random = Random(f"{seed} {table.name}")
    grid = tuple(random.sample(DECKS[seed % len(DECKS)], CELLS))
    if seed % 3 == 2:
        good = finish(Annealer(grid, seed, table).run(passes=1, steps=3000)).grid
        return reduce(swapped, random.sample(SWAPS, 2), good)
    return climbed(grid, table) if seed % 3 else grid


def check(grid, scores, table=AMERICAN):
    for most, score in enumerate(scores):
        found = finish(best_within(grid, most, table))
        assert (found.score, len(found.swaps)) == (score, scores.index(score))
        assert reduce(swapped, found.swaps, grid) == found.grid
        assert grid_score(found.grid, table) == score
        assert set(found.swaps) <= set(SWAPS)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["grid"][:14])
def test_the_scores_are_those_of_another_program(case):
    grid, *scores = case.values()
    check(cards(grid), [*map(int, scores)])


@pytest.mark.parametrize("case", CASES[:6], ids=lambda case: case["grid"][:14])
@pytest.mark.parametrize("most", [2, 3])
def test_what_the_last_swap_gains_is_told_to_the_point(case, most):
    grid, *scores = case.values()
    gain = int(scores[most]) - int(scores[most - 1])
    assert not finish(last_swap_gains(cards(grid), most, gain + 1))
    assert not gain or finish(last_swap_gains(cards(grid), most, gain))


@on_each_table
def test_two_swaps_make_what_trying_every_swap_does(table, thorough):
    for seed in range(60 if thorough else 3):
        grid = some_grid(seed, table)
        check(grid, plain_scores(grid, 2, table), table)


@pytest.mark.thorough
@on_each_table
def test_three_swaps_make_what_trying_every_swap_does(table):
    for seed in range(4):
        grid = some_grid(seed, table)
        check(grid, plain_scores(grid, 3, table), table)


@on_each_table
def test_three_swaps_make_what_trying_every_swap_among_some_cells_does(table):
    """The whole grid would take seconds. So these are the route's own cells, and a few others."""
    grid = some_grid(1, table)
    found = finish(best_within(grid, 3, table))
    cells = {*chain(*found.swaps), *Random(1).sample(range(CELLS), 6)}
    assert found.score == plain_scores(grid, 3, table, cells)[-1]


@pytest.mark.thorough
@pytest.mark.parametrize("table", TABLES[:5], ids=lambda table: table.name)
def test_four_swaps_make_what_each_first_swap_and_then_the_best_three_do(table):
    grid = some_grid(1, table)
    scores = [finish(best_within(swapped(grid, first), 3, table)).score for first in SWAPS]
    assert finish(best_within(grid, 4, table)).score == max(scores)


# Cells whose cards move round, within lines and across them.
@pytest.mark.parametrize(
    "cycles",
    [
        [(0, 6, 12)],
        [(0, 1, 7)],
        [(0, 1, 6, 5)],
        [(0, 1, 12, 18)],
        [(0, 7, 1, 13)],
        [(0, 1, 7), (2, 20)],
        [(0, 5), (1, 11), (2, 17)],
        [(0, 1, 2, 8, 14)],
    ],
    ids=str,
)
def test_a_very_good_grid_is_found_again_however_its_cards_were_moved(cycles, thorough):
    swaps = [(cycle[0], cell) for cycle in cycles for cell in cycle[1:]]
    for seed in range(20 * len(NAMED_TABLES) if thorough else len(NAMED_TABLES)):
        table, dealt = NAMED_TABLES[seed % len(NAMED_TABLES)], numbered_deal(seed + 1).cards
        good, goal = finish(Annealer(dealt, seed, table).run(passes=1, steps=3000))
        grid = reduce(swapped, swaps, good)
        route = finish(shortest_route(grid, goal, len(swaps), table))
        assert grid_score(reduce(swapped, route, grid), table) >= goal


def test_the_shortest_route_to_a_score_is_the_first_that_can_make_it():
    grid, *scores = CASES[2].values()
    grid, (start, _, two, three) = cards(grid), map(int, scores)
    goals = start, start + 1, two, two + 1, three, three + 1, 10**9
    routes = [finish(shortest_route(grid, goal, 3)) for goal in goals]
    assert [route and len(route) for route in routes] == [[], 2, 2, 3, 3, None, None]


@on_each_table
def test_a_line_never_makes_more_than_its_reach(table):
    for seed in range(3):
        grid, random = sorted(some_grid(seed, table)), Random(seed)
        reaches = finish(reaches_for(grid, table))
        # The cards of one suit come first, since lines that are nearly flushes are the hard ones.
        by_suit = sorted(shuffled(range(CELLS), random), key=lambda card: grid[card][1])
        for _ in range(100):
            first = random.randrange(CELLS - 8)
            line, other = (random.sample(by_suit[first : first + 8], 5) for _ in range(2))
            four = sum(1 << card for card in line[1:])
            reach = unpacked(reaches.with_each_card(four, 5))[line[0]]
            points = [table.by_hand[hand_of([grid[c] for c in one])] for one in (line, other)]
            assert reaches.most(reach, 0) == points[0]
            assert all(
                reaches.most(reach, n) >= points[1] for n in range(len({*line} - {*other}), 6)
            )


def test_the_route_is_the_same_everywhere():
    found = finish(best_within(cards(CASES[2]["grid"]), 3))
    assert found.swaps == ((2, 16), (13, 18), (7, 17))

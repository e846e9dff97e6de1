from functools import cache
from itertools import permutations, product
from random import Random

import pytest
from poker_cases import GRIDS, cards, shuffled

from pyengine.core.search import finish
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import LINES, grid_score, swapped
from pyengine.games.poker.search.anneal import Annealer
from pyengine.games.poker.search.arrangements import nearest_places
from pyengine.games.poker.search.best import best_grid
from pyengine.games.poker.search.line_sums import SWAPS
from pyengine.games.poker.search.routes import plan, swaps_to

MAXIMUM = cards(GRIDS["maximum"]["cards"])


@cache
def known_grids(number):
    deal = numbered_deal(number).cards
    annealed = finish(Annealer(deal, number).run(passes=1, steps=5_000)).grid
    return annealed, finish(best_grid(deal, known=annealed)).grid


def after(grid, swaps):
    for swap in swaps:
        grid = swapped(grid, swap)
    return grid


def lines_of(grid):
    return {frozenset(grid[cell] for cell in line) for line in LINES}


def arrangements(grid):
    for rows, columns in product(permutations(range(5)), repeat=2):
        yield [grid[row * 5 + column] for row in rows for column in columns]
        yield [grid[row * 5 + column] for column in columns for row in rows]


def distance(grid, goal):
    """Swaps to bring each of the goal's cards to its cell, one cell after another."""
    grid, swaps = list(grid), 0
    for cell, card in enumerate(goal):
        if card and grid[cell] != card:
            grid[grid.index(card)], grid[cell] = grid[cell], card
            swaps += 1
    return swaps


@pytest.mark.parametrize("seed", range(2))
def test_swaps_to_is_the_fewest_over_all_arrangements(seed):
    grid = shuffled(MAXIMUM, Random(seed))
    swaps = finish(swaps_to(grid, MAXIMUM))
    assert lines_of(after(grid, swaps)) == lines_of(MAXIMUM)
    assert len(swaps) == min(distance(grid, goal) for goal in arrangements(MAXIMUM))


@pytest.mark.parametrize("size", [5, 12, 20])
def test_the_nearest_places_for_only_some_cards(size):
    random = Random(size)
    grid, kept = shuffled(MAXIMUM, random), random.sample(MAXIMUM, size)
    goal = [card if card in kept else None for card in MAXIMUM]
    holders = {cell: card for card, cell in finish(nearest_places(grid, goal)).items()}
    nearest = [holders.get(cell) for cell in range(25)]
    assert lines_of(nearest) == lines_of(goal)
    assert distance(grid, nearest) == min(distance(grid, one) for one in arrangements(goal))


def test_an_equivalent_grid_is_no_swaps_away():
    flipped = tuple(MAXIMUM[row * 5 + column] for column in (2, 0, 4, 1, 3) for row in range(5))
    assert finish(swaps_to(flipped, MAXIMUM)) == []


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("percent", [45, 70, 90, 100])
def test_following_hints_always_comes_nearer(number, percent):
    known = known_grids(number)
    goal = grid_score(known[1]) * percent // 100
    grid, left = shuffled(known[0], Random(percent)), 25
    while grid_score(grid) < goal:
        found = finish(plan(grid, goal, known))
        assert after(grid, found.swaps) == found.grid
        assert grid_score(found.grid) >= goal
        assert len(found.swaps) < left
        grid, left = swapped(grid, found.swaps[0]), len(found.swaps)
    assert left == 1


@pytest.mark.parametrize("seed", range(4))
def test_one_swap_that_makes_the_goal_is_the_hint(seed):
    known = known_grids(1)
    grid = shuffled(known[0], Random(seed))
    goal = max(grid_score(swapped(grid, swap)) for swap in SWAPS)
    assert len(finish(plan(grid, goal, known)).swaps) == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_grid_that_is_nearly_there_is_kept(seed):
    best = known_grids(2)[1]
    grid = after(best, Random(seed).sample(SWAPS, 4))
    assert len(finish(plan(grid, grid_score(best), [best])).swaps) <= 4


def test_a_low_goal_takes_fewer_swaps_than_the_trip_to_a_known_grid():
    grid, (annealed, _) = numbered_deal(1).cards, known_grids(1)
    assert len(finish(plan(grid, 96, [annealed])).swaps) < len(finish(swaps_to(grid, annealed))) / 2


def test_a_goal_already_made_needs_no_swaps():
    assert finish(plan(MAXIMUM, 725, [MAXIMUM])) == ((), MAXIMUM, False)


def test_a_goal_that_no_known_grid_makes_is_refused():
    with pytest.raises(ValueError, match="no known grid makes 726"):
        finish(plan(MAXIMUM, 726, [MAXIMUM]))

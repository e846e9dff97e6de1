"""The best within a few swaps, a proven par, and the Puzzle on other tables."""

from functools import reduce

import pytest

import pyengine
from pyengine import FaceUpError
from pyengine.games.poker.grid import swapped

# No swap improves its 103. Two make 139, and three 156.
GRID = pyengine.puzzle_deal(
    "5H 2S KD 2H 2D JS 8S TD 9H QS 5D 6S KC 9D 6D JD AC TH 4C QD JH AH KH 7H 8H"
)
BELOW_ZERO = [-5, -4, -3, -2, -2, -2, -1, -1, -1, -1]


@pytest.mark.parametrize(
    ("most", "score", "sentence"),
    [
        (1, 103, "Best within 1 swap: 103, as the grid lies. It is proven that 1 swap cannot"),
        (2, 139, "Best within 2 swaps: 139. It is proven that 2 swaps cannot make more."),
    ],
)
def test_the_best_within_a_few_swaps(most, score, sentence):
    grid, reached, proven, swaps = found = pyengine.best_within(GRID, most)
    assert (reduce(swapped, swaps, GRID), reached, proven) == (grid, score, True)
    assert str(found).startswith(sentence)


def test_with_no_time_the_best_within_is_unproven():
    found = pyengine.best_within(1, 5, seconds=0)
    assert found == pyengine.best_within(1, 1)._replace(proven=False)
    assert "which takes only 1. Not proven: allow more seconds." in str(found)


def test_the_swaps_begin_from_the_grid_as_it_lies():
    assert pyengine.best_within("#/puzzle/1?moves=v1n1ab", 2) == pyengine.best_within(
        pyengine.swap(1, 0, 1), 2
    )
    game = reduce(pyengine.Classic.place, reversed(range(25)), pyengine.classic_deal(1, "english"))
    assert pyengine.best_within(game, 2) == pyengine.best_within(game.grid, 2, "english")
    with pytest.raises(FaceUpError, match="need a full grid: this has 1 of 25"):
        pyengine.best_within(pyengine.classic_deal(1).place(3), 2)


@pytest.mark.parametrize("swaps", [0, -1, 6, 10**30])
def test_a_number_of_swaps_that_is_out_of_range_is_refused(swaps):
    with pytest.raises(FaceUpError, match="from 1 to 5"):
        pyengine.best_within(1, swaps)


def test_a_short_par_says_that_it_is_proven_and_is_still_six_values():
    found = pyengine.par(GRID, 140)
    assert (found.par, found.proven, len(found)) == (3, True, 6)
    assert "It is proven that no way is shorter." in str(found)


def test_a_puzzle_takes_its_links_table_unless_another_is_given():
    found = pyengine.puzzle("#/puzzle/1?table=no-flushes")
    assert found == pyengine.puzzle("#/classic/1?table=english", "No flushes")
    assert found.dealt_score == pyengine.score(1, "no-flushes").total
    assert found.grid_score == pyengine.score(found.grid, "no-flushes").total
    assert found.target == found.grid_score * 9 // 50 * 5


def test_a_table_below_zero_has_no_target_but_a_par_to_a_given_score():
    with pytest.raises(FaceUpError, match="sets no target"):
        pyengine.puzzle(1, BELOW_ZERO)
    goal = pyengine.best_within(1, 2, BELOW_ZERO).score
    found = pyengine.par(1, goal, BELOW_ZERO)
    assert (found.par, found.score, found.proven) == (2, goal, True)


@pytest.mark.parametrize(
    ("name", "numbers"),
    [("no-flushes", "0,2,5,10,15,0,25,50,15,15"), ("no-houses", "0,2,5,10,15,20,10,10,75,100")],
)
def test_house_rules_are_tables(name, numbers):
    assert pyengine.table_points(name) == pyengine.table_points(numbers)
    assert pyengine.classic_deal(1, numbers).table == name
    assert f"on the {name} table" in str(pyengine.score(1, numbers))
    with pytest.raises(FaceUpError, match=name):
        pyengine.table_points("no such")

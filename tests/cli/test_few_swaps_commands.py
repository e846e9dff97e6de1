"""`poker best --swaps`, a proven par, and house rules on the command line."""

from functools import reduce

import pytest

import pyengine
from pyengine.cli.main import main
from pyengine.games.poker.grid import swapped

GRID = "5H 2S KD 2H 2D JS 8S TD 9H QS 5D 6S KC 9D 6D JD AC TH 4C QD JH AH KH 7H 8H"


def test_the_best_within_some_swaps_comes_with_its_route(answer, shown):
    found = answer(f"poker best '{GRID}' --swaps 3")
    assert (found["score"], found["proven"], len(found["swaps"])) == (156, True, 3)
    assert reduce(swapped, found["swaps"], GRID.split()) == tuple(found["grid"])
    text = shown(f"poker best '{GRID}' --swaps 3")
    assert " 1. K♦ A♣\n 2. 9♦ 4♣\n 3. T♦ T♥\n" in text
    assert pyengine.score(text).total == 156
    assert "more time with --seconds" in shown("poker best 1 --swaps 5 --seconds 0")


@pytest.mark.parametrize("swaps", ["0", "-1", "6", "two", "1.5", "", "9" * 50])
def test_a_bad_number_of_swaps_is_told_the_range(swaps, capsys):
    assert main(["poker", "best", "1", "--swaps", swaps]) == 2
    assert "is not a number of swaps from 1 to 5" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["score", "puzzle", "par --target 40", "best --swaps 2"])
def test_a_links_table_holds_unless_another_is_given(command, shown):
    by_link = shown(f"poker {command} '#/puzzle/1?table=no-flushes'")
    assert by_link.startswith("Poker Puzzle, deal 1, no-flushes table\n")
    assert by_link == shown(f"poker {command} '#/puzzle/1?table=english' --table no-flushes")


def test_par_on_another_table_is_scored_on_it(answer):
    goal = answer("poker best 1 --swaps 3 --table english")["score"]
    par = answer(f"poker par 1 --table english --target {goal}")
    grid = reduce(swapped, par["swaps"], pyengine.puzzle_deal(1))
    assert (par["par"], par["proven"], par["score"]) == (3, True, goal)
    assert pyengine.score(grid, "english").total == goal


def test_the_coach_learns_house_rules_as_it_does_any_table(shown, empty_folder):
    assert "no-houses table" in shown("poker learn coach.json --table no-houses --games 20")
    for which in "--coach coach.json", "--table no-houses --learn 0":
        assert "no-houses table" in shown(f"poker coach 1 {which}")

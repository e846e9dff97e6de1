import subprocess
import sys
from datetime import date, datetime
from functools import reduce
from pathlib import Path

import pytest

import pyengine
from pyengine import Classic, FaceUpError, IllegalMoveError, Position, UnreadableError

DAY = date(2027, 1, 1)
CARDS = pyengine.puzzle_deal(1)


def first_empty(grid, card, table):
    return grid.index(None)


def test_importing_the_package_loads_no_engine():
    check = "import sys, pyengine; print(*(name for name in sys.modules if 'pyengine' in name))"
    loaded = subprocess.check_output([sys.executable, "-c", check], cwd=Path(__file__).parents[2])
    assert loaded.split() == [b"pyengine"]


def test_only_public_names_are_served():
    assert not hasattr(pyengine, "finish")


def test_a_star_import_brings_every_public_name():
    names = {}
    exec("from pyengine import *", names)
    assert names.keys() - {"__builtins__"} == set(pyengine.__all__) > {"solve", "Classic"}


@pytest.mark.parametrize(
    "name", [DAY, datetime(2027, 1, 1, 23, 59), "2027-01-01", "#/fourteen/780317", "ms780317"]
)
def test_every_name_of_a_deal_gives_the_same_position(name):
    assert pyengine.fourteen_deal(name) == pyengine.fourteen_deal(780317)


@pytest.mark.parametrize(("number", "most_cards"), [(1344, 52), (3, 4), (13, 50)])
def test_a_solution_replays_through_the_rules(number, most_cards):
    solution = pyengine.solve(number)
    end = reduce(Position.play, solution.moves, pyengine.fourteen_deal(number))
    assert solution.most_cards == 52 - end.cards_left == most_cards
    assert solution.winnable == end.won == bool(pyengine.winning_moves(number))


def test_a_cleared_position_is_won():
    assert pyengine.solve(Position(((),) * 12)) == (True, 0, [])


def test_a_date_means_each_games_own_daily():
    assert pyengine.puzzle_deal(DAY)[:2] == ("AH", "3C")
    assert pyengine.classic_deal(DAY).cards[:2] == ("7D", "KS")
    assert pyengine.classic_deal("#/puzzle/2027-01-01").cards[:2] == ("AH", "3C")


def test_a_daily_classic_becomes_the_puzzle_of_its_own_cards():
    assert pyengine.puzzle("#/classic/2027-01-01") == pyengine.puzzle(pyengine.classic_deal(DAY))


def test_moves_change_the_grid_but_not_the_target():
    link = "#/puzzle/1?moves=v1n1ab"
    assert pyengine.puzzle_deal(link) == pyengine.swap(1, 0, 1)
    assert pyengine.puzzle(link).target == 160


def test_a_classic_game_keeps_its_table_and_its_placements():
    game = pyengine.classic_deal("#/classic/1?table=english&moves=v1n2ma")
    assert game == Classic(CARDS, "english", (12, 0))
    assert pyengine.classic_deal(game, "american") == Classic(CARDS, "american", (12, 0))
    finished = pyengine.coach_game(game)
    assert (finished.table, finished.cells[:2]) == ("english", (12, 0))
    assert pyengine.puzzle_deal(finished) == finished.grid
    assert pyengine.score(finished).total == finished.score


def test_a_player_meets_the_same_deals_as_the_coach():
    trial = pyengine.compare_with_coach(first_empty, iter([1, 2]), "english")
    assert trial.player.scores == tuple(pyengine.score(n, "english").total for n in (1, 2))
    assert trial.coach.scores == tuple(pyengine.coach_game(n, "english").score for n in (1, 2))


@pytest.mark.parametrize(
    ("function", "arguments", "error", "cause"),
    [
        ("solve", [0], UnreadableError, "no deal 0"),
        ("solve", [date(1899, 1, 1)], UnreadableError, "dates run from"),
        ("solve", [Position((("5D",), ("9H", "5D")))], UnreadableError, "5D is also"),
        ("solve", ["#/fourteen/1?moves=v1n2"], UnreadableError, "cut off"),
        ("explain", [Position((("5D",),))], UnreadableError, "partner"),
        ("winning_moves", [1.5], TypeError, "not float"),
        ("score", [CARDS[:24]], UnreadableError, "this has 24"),
        ("score", [[*CARDS[:24], 7]], UnreadableError, "not a card"),
        ("score", [1, "french"], UnreadableError, "not a table"),
        ("score", [Classic(CARDS, cells=(3, 3))], IllegalMoveError, "already holds"),
        ("swap", [1, -1, 3], IllegalMoveError, "no cell -1"),
        ("best_grid", [CARDS[:1] * 25], UnreadableError, "twice"),
        ("cell_values", [Classic(CARDS, cells=tuple(range(25)))], IllegalMoveError, "full"),
        ("compare_with_coach", [first_empty, []], UnreadableError, "no deals"),
        ("compare_with_coach", [first_empty, [0]], UnreadableError, "no deal 0"),
        ("compare_with_coach", [lambda *_: 0, [1]], IllegalMoveError, "already holds"),
    ],
)
def test_bad_input_is_refused(function, arguments, error, cause):
    with pytest.raises(error, match=cause):
        getattr(pyengine, function)(*arguments)


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_time_limit_must_make_sense(seconds):
    with pytest.raises(FaceUpError, match="time limit"):
        pyengine.best_grid(1, seconds=seconds)

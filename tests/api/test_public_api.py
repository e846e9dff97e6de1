import subprocess
import sys
from datetime import date, datetime
from functools import partial, reduce
from inspect import signature
from pathlib import Path

import pytest

import pyengine
from pyengine import Classic, FaceUpError, IllegalMoveError, Position, UnreadableError
from pyengine.games.poker.search import best
from pyengine.reader import read_link
from pyengine.text.challenges import Challenge, challenge_link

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


def test_a_move_may_be_typed():
    position = pyengine.fourteen_deal("6S\n8H")
    for move in "6S 8H", "8h, 6♠", ["6s", "8h"]:
        assert position.play(move).won
        assert pyengine.link(position, moves=[move], site=None).startswith("#/fourteen/6S-8H")
    for move in ("6S",), "6S", "6S 8H 8H", ():
        with pytest.raises(IllegalMoveError, match="a move is two cards"):
            position.play(move)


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


def test_par_to_any_score():
    assert pyengine.par(1, 12).swaps == ()
    beyond_annealing = pyengine.par(DAY, 250)
    assert beyond_annealing.target == 250 <= pyengine.score(beyond_annealing.grid).total
    with pytest.raises(UnreadableError, match="not a target"):
        pyengine.par(1, "best")


@pytest.mark.parametrize("target", ["perfect", 700])
def test_par_calls_no_score_unreachable_without_a_proof(target, monkeypatch):
    monkeypatch.setattr(best, "best_grid", partial(best.best_grid, seconds=0))
    with pytest.raises(pyengine.NotKnownError, match="the highest found is"):
        pyengine.par(1, target)


def test_a_friends_game_of_classic_is_reviewed_from_its_challenge():
    deal, moves, _ = read_link(pyengine.link(1, "classic", range(25), table="english"))
    review = pyengine.classic_review(challenge_link(deal, Challenge(moves, {})))
    assert review.game == Classic(CARDS, "english", tuple(range(25)))


QUICK_ARGUMENTS = {
    "score_hand": {"cards": "AH"},
    "swap": {"deal": 1, "first": 0, "second": 1},
    "link": {"deal": 1, "game": "puzzle"},
    "fourteen_deal": {"deal": 1},
    "cell_values": {"deal": 1},
    "classic_trial": {"player": first_empty, "deals": [1]},
}


@pytest.mark.parametrize("name", QUICK_ARGUMENTS)
def test_an_argument_of_any_form_raises_only_the_documented_errors(name):
    function, refused = getattr(pyengine, name), 0
    for argument in signature(function).parameters:
        for value in None, "x", "", 1.5, -1, [], [None], {}, object(), b"1", ("6S",), [[1]]:
            try:
                function(**{**QUICK_ARGUMENTS[name], argument: value})
            except (FaceUpError, TypeError):
                refused += 1
    assert refused

"""Hands, grids with empty cells, and a user's own table of points."""

import pickle
from itertools import permutations

import pytest

import pyengine
from pyengine import FaceUpError, IllegalMoveError, UnreadableError

GAME = pyengine.classic_deal("#/classic/1?moves=v1n7mnoabgy")
FINISHED = pyengine.classic_trial(lambda grid, *_: grid.index(None), [1]).played[0]
HOUSE = {**pyengine.table_points(), "pair": 2.5, "flush": 0, "nothing": -1}


def in_rows(cells):
    return [list(cells[at : at + 5]) for at in range(0, 25, 5)]


def as_typed(cells):
    return [card and card.lower().replace("t", "10") for card in cells]


FORMS = [tuple, list, in_rows, as_typed, str, lambda cells: in_rows(as_typed(cells))]


@pytest.mark.parametrize(
    ("cards", "hand", "american", "english"),
    [
        ("10h, jh, qh, kh, ah", "royal flush", 100, 30),
        (["A♠", "2d", "3C", "4c", "5c"], "straight", 15, 12),
        (("9C", None, "9D", None, "9S"), "three of a kind", 10, 6),
        ({"2H", "5H", "7H", "9H"}, "nothing", 0, 0),
    ],
)
def test_one_hand_is_scored(cards, hand, american, english):
    assert pyengine.score_hand(cards) == (hand, american)
    assert pyengine.score_hand(cards, "english") == (hand, english)


@pytest.mark.parametrize("form", FORMS)
def test_a_grid_with_empty_cells_is_taken_in_any_form(form):
    grid = form(GAME.grid)
    assert pyengine.score(grid) == pyengine.score(GAME)
    assert pyengine.cell_values(grid, card=GAME.in_hand.lower()) == pyengine.cell_values(GAME)
    moved = pyengine.swap(grid, 12, 3)
    assert (moved[3], moved[12]) == (GAME.cards[0], None)
    assert pyengine.swap(moved, 3, 12) == GAME.grid


@pytest.mark.parametrize("form", FORMS)
def test_a_full_grid_is_taken_in_any_form(form):
    assert pyengine.puzzle_deal(form(FINISHED.grid)) == FINISHED.grid
    assert pyengine.score(form(FINISHED.grid)).total == FINISHED.score


def test_an_empty_grid_scores_nothing_and_has_every_cell_to_choose():
    assert pyengine.score([None] * 25).total == 0
    assert pyengine.cell_values([None] * 25, card=GAME.cards[0]) == pyengine.cell_values(1)


def test_another_card_can_be_tried_in_a_game():
    values = pyengine.cell_values(GAME, card="2D")
    assert values == pyengine.cell_values(GAME.grid, card="2D") != pyengine.cell_values(GAME)


@pytest.mark.parametrize(
    "name", ["puzzle_deal", "puzzle", "par", "best_grid", "classic_deal", "coach_game", "link"]
)
def test_a_function_that_needs_every_card_says_so(name):
    with pytest.raises(UnreadableError, match=r"all 25 cards are needed.* 18 empty cells"):
        getattr(pyengine, name)(GAME.grid)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: pyengine.score_hand("2H 3H 4H 5H 6H 7H"), UnreadableError, "at most 5"),
        (lambda: pyengine.score_hand("TH 10h"), UnreadableError, "TH is there twice"),
        (lambda: pyengine.score_hand(["TH", "11H"]), UnreadableError, '"11H" is not a card'),
        (lambda: pyengine.score(GAME.grid[:24]), UnreadableError, "25 cells, not 24"),
        (lambda: pyengine.score([[None] * 4, [None] * 6]), UnreadableError, "5 cells, not 4"),
        (lambda: pyengine.score(["AH", "ah", *[None] * 23]), UnreadableError, "twice"),
        (lambda: pyengine.cell_values(GAME.grid), FaceUpError, "card="),
        (lambda: pyengine.cell_values(GAME.grid, card=GAME.cards[0]), UnreadableError, "twice"),
        (lambda: pyengine.cell_values(GAME.grid, card=7), TypeError, "not int"),
        (lambda: pyengine.cell_values(FINISHED.grid, card="2D"), IllegalMoveError, "full"),
        (lambda: pyengine.score(1, 100), TypeError, "not int"),
        (lambda: GAME.place(1.5), TypeError, "float"),
    ],
)
def test_bad_cards_are_refused(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@pytest.mark.parametrize("deal", [GAME, GAME.grid, FINISHED, 7])
def test_each_line_is_worth_what_an_own_table_says(deal):
    hands = [line.hand for line in pyengine.score(deal).lines]
    total, lines = pyengine.score(deal, HOUSE)
    assert lines == [(hand, HOUSE[hand]) for hand in hands]
    assert total == sum(map(HOUSE.get, hands))


def test_a_game_keeps_its_own_copy_of_a_table():
    points = dict(HOUSE)
    game = pyengine.classic_deal(FINISHED, points)
    points["pair"] = 1000
    assert game.score == pyengine.score(game).total == pyengine.score(FINISHED, HOUSE).total
    assert {game, pickle.loads(pickle.dumps(game))} == {pyengine.classic_deal(FINISHED, HOUSE)}


def test_the_points_of_a_named_table_are_that_table():
    for name, other in permutations(["american", "english"]):
        points = pyengine.table_points(name)
        del points["nothing"]
        assert pyengine.classic_deal(pyengine.classic_deal(1, other), points).table == name
        assert "nothing" in pyengine.table_points(name)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({**HOUSE, "two pairs": 5}, '"two pairs" is not a hand: there are royal flush'),
        ({}, "no points for royal flush, "),
        ({hand: 1 for hand in HOUSE if hand != "flush"}, "no points for flush$"),
        *(
            ({**HOUSE, "pair": worth}, "points for pair must be a number")
            for worth in ("2", None, True, float("nan"), float("inf"))
        ),
    ],
)
def test_a_faulty_table_is_refused(table, cause):
    with pytest.raises(UnreadableError, match=cause):
        pyengine.score(GAME, table)


def test_a_link_takes_only_the_named_tables():
    with pytest.raises(FaceUpError, match="cannot name a table of your own"):
        pyengine.link(pyengine.classic_deal(1, HOUSE))

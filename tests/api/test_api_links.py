"""Every link that the API writes reads back as the same thing."""

from datetime import date

import pytest

import pyengine
from pyengine import FaceUpError, IllegalMoveError, Position, UnreadableError, link
from pyengine.games import GAMES
from pyengine.reader import read_link

SITE = "https://example.org/games/"
CARDS = pyengine.puzzle_deal(1)


@pytest.mark.parametrize("source", [1344, date(2027, 1, 1)])
@pytest.mark.parametrize("game", GAMES)
def test_a_number_or_a_date_of_any_game(game, source):
    written = link(source, game, site=SITE)
    deal, moves, problem = read_link(written)
    assert (deal.game.id, deal.source, moves, problem) == (game, source, (), None)
    assert SITE + link(written) == written == link(str(source), game, site=SITE + "#/home")


@pytest.mark.parametrize("table", ["american", "english"])
def test_classic_at_every_move(table):
    game = pyengine.classic_deal(5, table)
    for cell in (7 * step % 25 for step in range(25)):
        before, game = game, game.place(cell)
        assert pyengine.classic_deal(link(game)) == game
        assert link(before, moves=[cell]) == link(game)
        assert pyengine.classic_deal(link(5, "classic", game.cells, table=table)) == game
    assert pyengine.puzzle_deal(link(game, "puzzle")) == game.grid


def test_cards_are_a_puzzle_unless_classic_is_named():
    assert pyengine.puzzle_deal(link(CARDS, moves=[(0, 24)])) == pyengine.swap(CARDS, 0, 24)
    assert pyengine.classic_deal(link(CARDS, "classic", [3])) == pyengine.classic_deal(1).place(3)


@pytest.mark.parametrize("table", ["english", "no-flushes", "no-houses"])
def test_a_puzzle_under_house_rules(table):
    assert link(1344, "puzzle", table=table) == f"#/puzzle/1344?table={table}"
    assert link(link(1344, "puzzle", table=table), table="american") == "#/puzzle/1344"
    assert link(pyengine.classic_deal(1, table), "puzzle") == link(CARDS, table=table)


def test_fourteen_out_at_every_move():
    moves, position = pyengine.solve(1344).moves, pyengine.fourteen_deal(1344)
    for made, move in enumerate(moves, 1):
        before, position = position, position.play(move)
        for written in (
            link(position),
            link(before, moves=[move]),
            link(1344, "fourteen", moves[:made]),
        ):
            assert pyengine.fourteen_deal(written) == position
    assert position.won


def test_a_link_keeps_its_moves_and_takes_more():
    longer = link("#/classic/1?table=english&moves=v1n1m", moves=[0])
    assert longer == "#/classic/1?table=english&moves=v1n2ma"


@pytest.mark.parametrize(
    ("arguments", "options", "error", "cause"),
    [
        ([1], {}, FaceUpError, "say which game"),
        ([1, "poker"], {}, UnreadableError, "not a game"),
        ([0, "puzzle"], {}, UnreadableError, "no deal 0"),
        (["#/puzzle/1", "classic"], {}, UnreadableError, "is for puzzle"),
        ([CARDS, "fourteen"], {}, UnreadableError, "not a deal of Fourteen Out"),
        ([Position((("7H",), ("7C",))), "puzzle"], {}, UnreadableError, "not a deal of"),
        ([1, "fourteen"], {"table": "english"}, FaceUpError, "no English table"),
        ([1, "classic"], {"table": "no-houses"}, FaceUpError, "Classic has no no-houses table"),
        (["2027-01-01", "puzzle"], {"table": "english"}, FaceUpError, "a daily has no English"),
        ([1, "classic", [3, 3]], {}, IllegalMoveError, "already holds"),
        ([1, "classic", [25]], {}, IllegalMoveError, "no cell 25"),
        ([1, "puzzle", [3]], {}, IllegalMoveError, "3 is not a move"),
        ([1, "puzzle", [("AH", "2C")]], {}, IllegalMoveError, "not a move"),
        ([1, "fourteen", [("6S", "9C")]], {}, IllegalMoveError, "15"),
    ],
)
def test_no_link_is_written_that_would_not_read_back(arguments, options, error, cause):
    with pytest.raises(error, match=cause):
        link(*arguments, **options)

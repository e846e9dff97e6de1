"""What the command line and Freecell Solver print reads back as the same cards."""

import json
import re
from datetime import date

import pytest

from pyengine.cli.commands.fourteen import board
from pyengine.cli.main import main
from pyengine.errors import UnreadableError
from pyengine.games import game_named
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.notation import position_text
from pyengine.reader import parse_so_far, read_deal

DEAL = numbered_deal(21)
SOLVER_COLUMNS = re.sub("(?m)^", ": ", position_text(DEAL))


def dealt(text, game="fourteen"):
    so_far = parse_so_far(text, game_named(game))
    read = read_deal(text, game_named(game), date(2027, 1, 1)).deal.dealt
    assert (so_far.mistakes, so_far.missing) == ([], None)
    return read


@pytest.fixture
def printed(capsys):
    def run(command):
        assert main(command.split()) == 0
        return capsys.readouterr().out

    return run


COPIES = {
    "whole": str,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "from the board down": lambda text: text.split("\n\n", 1)[1],
    "the board alone": lambda text: text.split("\n\n")[1].strip(),
    "spaces squeezed": lambda text: re.sub(" +", " ", text),
}


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("command", ["deal", "solve", "explain"])
def test_a_drawn_deal(printed, command, copy):
    assert dealt(COPIES[copy](printed(f"fourteen {command} 21"))) == DEAL


def test_a_drawn_drill(printed):
    columns = json.loads(printed("fourteen drill 3 --json"))["columns"]
    assert list(map(list, dealt(printed("fourteen drill 3")).columns)) == columns


@pytest.mark.parametrize("number", range(1, 9))
def test_a_drawn_position_keeps_each_card_in_its_column(number):
    position = numbered_deal(number)
    while (moves := position.legal_moves()) and position.cards_left > 2:
        position = position.play(moves[0])
        assert dealt(f"Fourteen Out, typed cards\n\n{board(position)}\n") == position
        assert dealt(board(position, marked=position.uncovered)) == position


def test_short_lines_with_no_sign_of_a_drawing_are_still_columns():
    assert dealt(" 5♦   9♥\n 7♣   7♠").columns[:2] == (("5D", "9H"), ("7C", "7S"))
    assert dealt("Fourteen Out, deal 21\n" + position_text(DEAL)) == DEAL


@pytest.mark.parametrize(
    "headers",
    [
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n",
        "Foundations: H-0 C-0 D-0 S-0 \r\nFreecells:  -  -  -  -\r\n",
        "Deal 21\nFreecells:\n",
    ],
)
def test_a_freecell_solver_board(headers):
    assert dealt(headers + SOLVER_COLUMNS) == DEAL
    assert dealt(headers + ": 5H\n:\n: 9C") == dealt("5H\n:\n9C")


def test_a_drawn_poker_grid(printed):
    assert dealt(printed("poker score 1"), "puzzle") == dealt("1", "puzzle")
    with pytest.raises(UnreadableError, match="more than one grid"):
        dealt(printed("poker puzzle 1"), "puzzle")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Foundations: H-A C-0\n: 5H\n: 9C", 'line 1: "Foundations:" is not a card'),
        ("Foundations:\nFreecells: - 7C 7D\n: 5H\n: 9C", 'line 2: "Freecells:" is not a card'),
        (board(DEAL).replace("8♣", "8X"), 'line 2: "8X" is not a card'),
        (board(DEAL, ["8C"]) + "\n\n5H 9C", "is not a card"),
        ("Fourteen Out, deal 1\n\n 5♦\n 7♣   7♠\n 9♥", "line 4 has a gap"),
        ("Fourteen Out, deal 1\n\n 5♦ 9♥\n 7♣ 7♠", "only a whole deal may have words"),
    ],
)
def test_what_is_in_doubt_is_refused(text, cause):
    with pytest.raises(UnreadableError, match=re.escape(cause)):
        dealt(text)

"""Grids and results in print, in IPython and in a notebook."""

import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

import pyengine
from pyengine.api.drawing import CardRows, Drawing, LineNote, Tabulated
from pyengine.api.english import card_name
from pyengine.cli.main import main

BEGUN = pyengine.classic_deal("#/classic/1?moves=v1n3mna")
TRIAL = pyengine.compare_with_coach(lambda grid, *_: grid.index(None), [1, 2], "english")
FINISHED = TRIAL.coach.played[0]
HOUSE = {**pyengine.table_points(), "pair": 0.1, "nothing": -1}

# Each makes a value, and names the grid that it shows.
FULL = {
    "deal": (lambda: pyengine.puzzle_deal(1), tuple),
    "swap": (lambda: pyengine.swap(1, 0, 1), tuple),
    "classic": (lambda: FINISHED, lambda game: game.grid),
    "score": (lambda: pyengine.score(FINISHED, HOUSE), lambda _: FINISHED.grid),
    "puzzle": (lambda: pyengine.puzzle(1), lambda found: found.cards),
    "best within": (lambda: pyengine.best_within(1, 2), lambda found: found.grid),
    "par": (lambda: pyengine.par(1), lambda found: found.grid),
    "best": (lambda: pyengine.best_grid(1, seconds=0), lambda found: found.grid),
    "review": (lambda: pyengine.classic_review(TRIAL.player.played[0]), lambda one: one.game.grid),
}
PART = {
    "begun": (lambda: BEGUN, lambda game: game.grid),
    "grid": (lambda: BEGUN.grid, tuple),
    "part score": (lambda: pyengine.score(BEGUN), lambda _: BEGUN.grid),
    "drill": (lambda: pyengine.classic_drill(1), lambda drill: drill.game.grid),
}


def in_ipython(value):
    pieces = []
    printer = SimpleNamespace(text=pieces.append, break_=lambda: pieces.append("\n"))
    value._repr_pretty_(printer, False)
    return "".join(pieces)


def parsed(html):
    return ElementTree.fromstring(html.replace("<br>", " "))


@pytest.mark.parametrize("name", FULL | PART)
def test_a_value_shows_its_grid_everywhere_and_reads_back(name, monkeypatch, capsys):
    make, grid_of = (FULL | PART)[name]
    value = make()
    grid = grid_of(value)
    with monkeypatch.context() as terminal:
        terminal.setattr(sys.stdout, "isatty", lambda: True)
        text = str(value)
    assert "\x1b" not in text
    assert in_ipython(value) == text
    assert pyengine.swap(text, 0, 1) == pyengine.swap(grid, 0, 1)
    names = [card.get("title") for card in parsed(value._repr_html_()).iterfind(".//*[@title]")]
    assert names == [card_name(card) for card in grid if card]
    if name in FULL:
        assert main(["poker", "coach", text, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["cards"] == list(grid)


def test_grids_and_results_are_still_plain_tuples():
    grid = pyengine.puzzle_deal(1)
    plain = tuple(grid)
    assert (grid, hash(grid), repr(grid)) == (plain, hash(plain), repr(plain))
    total, lines = found = pyengine.score(grid)
    assert repr(found) == f"Score(total={total}, lines={lines})"
    assert pyengine.best_grid(1, seconds=0)._fields == ("grid", "score", "proven")


def test_a_game_shows_the_card_in_hand_and_none_to_come():
    assert str(BEGUN).endswith("In hand: 4♥")
    assert sum(map(str(BEGUN).count, "♣♦♥♠")) == 4


def test_only_a_proven_grid_is_called_best_and_each_is_on_its_own_table():
    hurried, proven = pyengine.best_grid(1, "english", seconds=0), pyengine.best_grid(1)
    assert "best" not in str(hurried).lower()
    assert f"Best: {proven.score}." in str(proven)
    assert (
        str(hurried).split("\n\n")[:2]
        == str(pyengine.score(hurried.grid, "english")).split("\n\n")[:2]
    )


def test_a_trial_shows_each_mean_with_its_error():
    shown = ["Difference", "2", f"{TRIAL.difference:.1f}", f"{TRIAL.standard_error:.1f}"]
    assert str(TRIAL).splitlines()[-1].split() == shown
    assert list(parsed(TRIAL._repr_html_()).itertext())[-4:] == shown


def test_words_are_not_taken_for_markup():
    board = CardRows([["7H2"]], row_notes=[LineNote("<1", "a&b")])
    html = Drawing("<i>", board, Tabulated(["<b>"], [["x<y"]])).html()
    assert list(parsed(html).itertext()) == ["<i>", "7♥", "<1", " · a&b", "<b>", "x<y"]


def test_the_pages_engine_loads_no_drawing_code():
    check = (
        "import sys, pyengine.app.engine, pyengine.games; pyengine.games.every_game();"
        "print(*(name for name in sys.modules if 'drawing' in name or '.api' in name))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", check], cwd=Path(__file__).parents[2])
    assert loaded.split() == []

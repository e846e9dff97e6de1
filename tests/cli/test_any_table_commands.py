"""House rules on the command line: scoring, learning, and a user's own player."""

import json
import runpy
import shlex
from pathlib import Path

import pytest

import pyengine
from pyengine.api.poker import coaches
from pyengine.cli.main import main

pytestmark = pytest.mark.usefixtures("empty_folder")

TABLE = "-41,96,-7,-113,58,-90,22,104,-65,13"
PLAYER = "def player(grid, card, table):\n    return grid.index(None)\n"


@pytest.mark.parametrize("option", [f"--table={TABLE}", f"--table {TABLE}"])
def test_score_and_best(answer, shown, option):
    assert answer(f"poker score 1 {option}")["total"] == pyengine.score(1, TABLE).total
    printed = shown(f"poker best 1 {option} --seconds 0")
    assert f"deal 1, table {TABLE}" in printed
    assert "Not proven: the proof needs" in printed
    Path("best.txt").write_text(printed, encoding="utf-8")
    assert f"Highest found: {answer(f'poker score best.txt {option}')['total']}." in printed


def test_british_is_english(shown):
    assert shown("poker coach 1 --table British") == shown("poker coach 1 --table english")


def test_a_saved_coach_plays_in_every_process(answer):
    learned = answer(f"poker learn coach.json --table={TABLE} --games 50 --seed 3")
    assert learned == {"table": json.loads(f"[{TABLE}]"), "games": 50}
    coach = pyengine.learn(TABLE, games=50, seed=3)
    assert pyengine.load_coach("coach.json") == coach
    scores = answer("poker coach-trial 1 6 --coach coach.json --jobs 2")["scores"]
    assert scores[-1] == pyengine.coach_game(6, coach=coach).score
    assert scores[0] == answer("poker coach 1 --coach coach.json")["score"]


def test_learning_first(answer, monkeypatch):
    monkeypatch.setattr(coaches, "BRIEF_GAMES", 0)
    coaches._briefly_learned.cache_clear()
    expected = pyengine.coach_game(1, coach=pyengine.learn(TABLE, games=0)).cells
    for learn in "--learn 0", "":
        assert tuple(answer(f"poker coach 1 --table={TABLE} {learn}")["cells"]) == expected
    coaches._briefly_learned.cache_clear()


def test_a_named_table_keeps_its_coach(answer, capsys):
    assert main(shlex.split("poker coach 1 --learn 300 --json")) == 0
    output, errors = capsys.readouterr()
    assert json.loads(output) == answer("poker coach 1")
    assert "already knows the American table" in errors


def test_a_players_file_meets_the_coach(capfd):
    Path("beside.py").write_text(PLAYER)
    Path("mine.py").write_text("from beside import player\r\nprint('♥')\r\n", encoding="utf-8-sig")
    assert main(shlex.split("poker compare mine.py 1 3 --table english --json")) == 0
    output, errors = capfd.readouterr()
    found, own = json.loads(output), runpy.run_path("beside.py")["player"]
    expected = pyengine.compare_with_coach(own, range(1, 4), "english")
    assert errors == "♥\n"
    assert found["player"]["scores"] == list(expected.player.scores)
    assert found["coach"]["scores"] == list(expected.coach.scores)
    assert found["difference"] == expected.difference
    assert found["standard_error"] == expected.standard_error


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "mine.py has no player"),
        ("def player(:", "SyntaxError"),
        ("\nraise SystemExit", "mine.py, line 2: SystemExit"),
        (PLAYER.replace("grid.index(None)", "1 / 0"), "line 2, on deal 4: ZeroDivisionError"),
        (PLAYER.replace("grid.index(None)", "0"), "on deal 4: that cell already holds a card"),
        (PLAYER.replace("grid.index(None)", "(0, 1)"), "must return a cell from 0 to 24"),
        ("import os\nos._exit(0)", "mine.py: its process ended before it had played deal 4"),
    ],
)
def test_a_fault_in_a_player_is_named_before_the_coach_learns(code, cause, capsys):
    Path("mine.py").write_text(code)
    assert main(shlex.split("poker compare mine.py 4 5 --table random:1 --learn 300")) == 2
    assert cause in capsys.readouterr().err


def test_a_player_that_ends_its_process_is_named_with_the_deal(capsys):
    Path("mine.py").write_text(
        "import os\nmoves = iter(range(30))\n"
        "def player(grid, card, table):\n"
        "    return os._exit(0) if next(moves, None) is None else grid.index(None)\n"
    )
    assert main(shlex.split("poker compare mine.py 4 9")) == 2
    cause = "faceup: mine.py: its process ended before it had played deal 5\n"
    assert capsys.readouterr() == ("", cause)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score 1 --table 1,2,3", "ten numbers, not 3"),
        ("coach 1 --learn soon", "not a number of seconds"),
        ("coach 1 --learn -1", "0 seconds or more"),
        ("coach 1 --learn 1 --coach coach.json", "not allowed with"),
        ("coach 1 --coach absent.json", "absent.json: No such file"),
        ("coach 1 --coach notes.txt", "not a saved coach"),
        ("coach 1 --coach coach.json --table english", "not the English table"),
        ("coach-trial ms1 ms2", "PySolFC"),
        ("compare absent.py 1 2", "absent.py: No such file"),
        ("learn absent/coach.json", "coach.json: No such file"),
        ("learn notes.txt --games many", "not a whole number"),
    ],
)
def test_bad_input_is_one_line_and_loses_nothing(command, cause, capsys):
    pyengine.learn(TABLE, games=0).save("coach.json")
    Path("notes.txt").write_text("mine")
    assert main(["poker", *shlex.split(command)]) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n"), Path("notes.txt").read_text()) == ("", 1, "mine")
    assert cause in errors

"""A command's CSV file has the rows that the API gives to pandas."""

import csv
import pickle
from datetime import date
from pathlib import Path

import pytest

import pyengine
from pyengine.api.poker import year
from pyengine.cli.commands import study

pytestmark = pytest.mark.usefixtures("empty_folder")


def first_empty(grid, card, table):
    return grid.index(None)


def leftmost(position):
    return position.legal_moves()[0]


SAME_ROWS = {
    "fourteen census 2 3": lambda: pyengine.census(iter([2, 3])).rows(difficulty=True),
    "fourteen odds 1383": lambda: pyengine.odds(1383).rows(),
    "fourteen hardest 2 3 --jobs 1": lambda: pyengine.hardest([2, 3]).rows(),
    "poker score 1": lambda: pyengine.score(1).rows(),
    "poker study 2028 --jobs 1": lambda: pyengine.study(2028).rows(),
    "poker coach-trial 4 5": lambda: pyengine.classic_trial(pyengine.coach_player, [4, 5]).rows(),
    "poker compare mine.py 4 5": lambda: pyengine.compare_with_coach(first_empty, [4, 5]).rows(),
}


@pytest.mark.parametrize("command", SAME_ROWS)
def test_a_file_has_the_rows_of_the_api(command, shown, monkeypatch):
    for module in year, study:
        day = year.StudiedDay("2028-01-01", 10, 200, 190, 205, 210, True)
        monkeypatch.setattr(module, "study_day", lambda _, at, day=day: day._replace(target=at))
    Path("mine.py").write_text("def player(grid, card, table):\n    return grid.index(None)\n")
    shown(f"{command} --csv rows.csv")
    with Path("rows.csv").open(encoding="ascii", newline="") as file:
        written = list(csv.DictReader(file))
    spelled = {"True": "true", "False": "false", "None": ""}
    assert written
    assert written == [
        {name: spelled.get(str(value), str(value)) for name, value in row.items()}
        for row in SAME_ROWS[command]()
    ]


def test_a_census_has_a_row_for_each_deal_and_still_unpacks():
    found = pickle.loads(pickle.dumps(pyengine.census(range(2, 4))))
    assert found.rows() == [{"deal": 2, "winnable": True}, {"deal": 3, "winnable": False}]
    assert found == (2, [3], [])
    assert pyengine.census([1], "juvenile", seconds=0).rows() == [{"deal": 1, "winnable": None}]


def test_a_row_names_its_deal_as_the_caller_did_or_by_its_cards():
    position, day = pyengine.fourteen_deal("5H 9C\n5D\n9S"), date(2027, 1, 1)
    *named, typed = pyengine.compare_strategies(leftmost, leftmost, [3, day, position]).rows()
    assert [row["deal"] for row in named] == [3, day]
    assert pyengine.fourteen_deal(typed.pop("deal")) == position
    assert typed == {"player": 1, "rival": 1, "difference": 0}
    (row,) = pyengine.classic_trial(first_empty, [pyengine.classic_deal(1)]).rows()
    assert pyengine.score(row["deal"]).total == row["score"] == pyengine.score(1).total


def test_a_review_has_a_row_for_each_move():
    review = pyengine.classic_review(pyengine.link(1, "classic", range(25)))
    assert [row["cell"] for row in review.rows()] == list(range(25))

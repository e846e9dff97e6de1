"""A file is replaced whole or not at all, and only by another of its kind."""

import errno
import json
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

import pyengine
from pyengine.api.poker.year import StudiedDay
from pyengine.cli.commands import study
from pyengine.cli.main import main

pytestmark = pytest.mark.usefixtures("empty_folder")

PLAYER = "def player(grid, card, table):\n    return grid.index(None)\n"
HEADING = "deal,winnable,most_cards,difficulty,random_wins"


@pytest.fixture(scope="module")
def coach():
    return pyengine.learn("random:7", games=0)


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@contextmanager
def room_for(size):
    """As on a full disk, a write past this size is cut short and then fails."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_full_disk_leaves_a_saved_coach_whole(coach):
    coach.save("coach.json")
    before = folder()
    with pytest.raises(OSError, match=r"'coach\.json'"), room_for(1000):
        coach.save("coach.json")
    assert folder() == before


def test_a_disk_that_reports_late_leaves_no_file(coach, monkeypatch):
    def fsync(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError, match="No space left"):
        coach.save("coach.json")
    assert folder() == {}


@pytest.mark.parametrize(
    "command",
    [
        "poker learn kept.json --games 0",
        "fourteen census 1 3 --jobs 1 --csv kept.csv",
        "poker study 2027 --jobs 1 --plot kept.svg",
        "poker study 2027 --jobs 1 --csv kept.csv",
    ],
)
def test_a_full_disk_is_named_and_leaves_an_earlier_run(command, monkeypatch, capsys):
    day = StudiedDay("2027-01-01", 10, 200, 190, 205, 210, True)
    monkeypatch.setattr(study, "study_day", lambda *_: day)
    assert main(command.split()) == 0
    before = folder()
    with room_for(60):
        status = main(command.split())
    assert (status, folder()) == (2, before)
    assert capsys.readouterr().err == f"faceup: {min(before)}: File too large\n"


@pytest.mark.parametrize(
    ("command", "contents", "kind"),
    [
        ("poker learn mine.py --table random:7 --seconds 9999", PLAYER, "a saved coach"),
        (
            "poker learn mine.py --seconds 9999",
            'kind = {"format": "faceup-coach"}',
            "a saved coach",
        ),
        ("poker learn backup.json --seconds 9999", '{"format": "faceup"}', "a saved coach"),
        ("fourteen census 1 2147483647 --csv mine.py", PLAYER, "a census"),
        ("fourteen census 1 2147483647 --csv budget.csv", "deal,price\n1,20\n", "a census"),
        ("fourteen census 1 2147483647 --csv notes.csv", f"{HEADING},my notes\n", "a census"),
        ("fourteen hardest 1 2147483647 --csv deals.csv", HEADING, "a list of the hardest deals"),
        ("poker coach-trial 1 2147483647 --csv mine.py", PLAYER, "a trial"),
        ("standings - --csv chat.txt", "Ana: good morning", "a table of standings"),
    ],
)
def test_another_kind_of_file_is_refused_before_the_work(command, contents, kind, capsys):
    (name,) = (word for word in command.split() if "." in word)
    Path(name).write_bytes(contents.encode())
    assert main(command.split()) == 2
    assert capsys.readouterr().err.startswith(f"faceup: {name} is not {kind}")
    assert folder() == {name: contents.encode()}


def test_a_picture_does_not_replace_what_its_link_leads_to(capsys):
    Path("mine.py").write_text(PLAYER)
    Path("year.svg").symlink_to("mine.py")
    assert main(["poker", "study", "2027", "--plot", "year.svg"]) == 2
    assert "year.svg is not a picture" in capsys.readouterr().err
    assert Path("mine.py").read_text() == PLAYER


def test_the_api_keeps_another_kind_of_file_too(coach):
    Path("mine.py").write_bytes(PLAYER.encode())
    with pytest.raises(pyengine.FaceUpError, match=r"mine\.py is not a saved coach"):
        coach.save("mine.py")
    assert folder() == {"mine.py": PLAYER.encode()}


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "",
        lambda text: text[:100],
        lambda text: "\ufeff" + json.dumps(json.loads(text), indent=1, sort_keys=True),
    ],
    ids=["empty", "cut off", "edited"],
)
def test_a_damaged_coach_can_be_learned_again(coach, change):
    path = Path("coach.json")
    coach.save(path)
    path.write_text(change(path.read_text()), encoding="utf-8")
    coach.save(path)
    assert pyengine.load_coach(path) == coach


def test_a_census_that_a_spreadsheet_saved_is_still_one(shown):
    path = Path("deals.csv")
    path.write_text(HEADING.replace(",", ";") + "\r\n", encoding="utf-8-sig")
    shown("fourteen census 3 3 --csv deals.csv")
    assert path.read_text().splitlines() == [HEADING, "3,false,4,impossible,0.0"]

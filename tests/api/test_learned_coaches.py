"""Learning a table, using the coach wherever one is used, and saving it."""

import json
import pickle
from itertools import count
from pathlib import Path
from zlib import crc32

import pytest

import pyengine
from pyengine import FaceUpError, UnreadableError
from pyengine.api.poker import coaches

TABLE = "-41,96,-7,-113,58,-90,22,104,-65,13"
# What a release saved must always load, so this file is never written again.
SAVED = Path(__file__).with_name("coach-v1.json")


def first_empty(grid, card, table):
    return grid.index(None)


@pytest.fixture(scope="module")
def coach():
    return pyengine.load_coach(SAVED)


def test_a_saved_coach_plays_as_it_did(coach):
    assert (coach.games, coach.table) == (300, pyengine.table_points(TABLE))
    assert pyengine.classic_trial(coach, range(1, 6)).mean > 700


def test_games_and_a_seed_repeat():
    one, again, other = (pyengine.learn(TABLE, games=20, seed=seed) for seed in (1, 1, 2))
    assert one == again != other
    assert one.games == 20


def test_seconds_end_the_learning_and_fill_a_bar(monkeypatch, capsys):
    monkeypatch.setattr(coaches, "monotonic", count().__next__)
    assert pyengine.learn(TABLE, seconds=10, progress=True).games == 9
    assert "Learning" in capsys.readouterr().err
    assert pyengine.learn(TABLE, seconds=0).games == 0
    assert not capsys.readouterr().err


def test_a_coach_brings_its_table_wherever_a_coach_is_used(coach):
    game = pyengine.coach_game(7, coach=coach)
    assert game.table == coach.table
    values = pyengine.cell_values([game.cards[0], *[None] * 24], card=game.cards[1], coach=coach)
    assert max(values, key=values.get) == game.cells[1]
    trial = pyengine.compare_with_coach(first_empty, [7], coach=coach)
    assert (trial.player.scores, trial.coach.played) == ((pyengine.score(7, TABLE).total,), (game,))
    good, poor = (pyengine.classic_review(one, coach=coach) for one in (game, *trial.player.played))
    assert (good.given_up, good.grade, poor.grade) == (0, "A+", "E")
    assert poor.expected + poor.luck - poor.given_up == pytest.approx(poor.game.score)


def test_a_table_with_no_coach_is_learned_briefly_and_once(monkeypatch):
    monkeypatch.setattr(coaches, "BRIEF_GAMES", 30)
    coaches._briefly_learned.cache_clear()
    game = pyengine.coach_game(1, "random:3")
    assert game == pyengine.coach_game(1, coach=pyengine.learn("random:3", games=30))
    assert pyengine.classic_review(game).given_up == 0
    pyengine.coach_game(1, pyengine.table_points("english"))
    assert coaches._briefly_learned.cache_info().misses == 1
    coaches._briefly_learned.cache_clear()


def test_a_table_where_every_hand_is_alike():
    coach = pyengine.learn([3] * 10, games=5)
    review = pyengine.classic_review(
        pyengine.classic_trial(first_empty, [1], [3] * 10).played[0], coach=coach
    )
    assert (review.expected, review.given_up, review.grade) == (30, 0, "A+")


@pytest.mark.parametrize(
    "call",
    [
        lambda coach: pyengine.coach_game(1, "english", coach=coach),
        lambda coach: pyengine.cell_values(pyengine.classic_deal(1), coach=coach),
        lambda coach: pyengine.classic_trial(coach, [1], "random:1"),
    ],
)
def test_a_coach_refuses_another_table(coach, call):
    with pytest.raises(FaceUpError, match=f"has learned the table {TABLE}, not the "):
        call(coach)


@pytest.mark.parametrize(
    ("budget", "cause"),
    [
        ({"seconds": 1, "games": 1}, "not both"),
        ({"games": -1}, "0 or more"),
        *(({"seconds": float(text)}, "0 seconds or more") for text in ("-1", "nan", "inf")),
    ],
)
def test_a_budget_must_make_sense(budget, cause):
    with pytest.raises(FaceUpError, match=cause):
        pyengine.learn(TABLE, **budget)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_coach_survives_saving_and_an_editor(coach, tmp_path, encoding):
    path = tmp_path / "coach.json"
    coach.save(path)
    assert path.read_text(encoding="utf-8") == SAVED.read_text(encoding="utf-8")
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=1), encoding=encoding)
    assert pyengine.load_coach(path) == coach == pickle.loads(pickle.dumps(coach))


def with_a_true_checksum(**changes):
    def change(text):
        saved = json.loads(text) | changes
        contents = [saved["table"], saved["games"], saved["weights"]]
        return json.dumps(saved | {"check": crc32(json.dumps(contents).encode())})

    return change


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-100], "cut off"),
        (lambda text: "[" * 100_000, "not a saved coach"),
        (lambda text: "[]", "not a saved coach"),
        (lambda text: text + " " * 2**20, "too large"),
        (lambda text: text.replace('"version":1', '"version":2'), "another version"),
        (lambda text: text.replace("96", "97", 1), "damaged"),
        (lambda text: text.replace("0.0", "0.1", 1), "damaged"),
        (with_a_true_checksum(weights=[0.0]), "damaged"),
        (with_a_true_checksum(weights=[float("nan")] * 8673), "damaged"),
        (with_a_true_checksum(table=["a"] * 10), "damaged"),
        (with_a_true_checksum(table=[10**9] * 10), "too large"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, damage, cause):
    path = tmp_path / "coach.json"
    path.write_text(damage(SAVED.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(UnreadableError, match=cause):
        pyengine.load_coach(path)

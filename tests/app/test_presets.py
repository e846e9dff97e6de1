"""Double Fourteen and Juvenile as the page plays them."""

import json
import re
from random import Random

import pytest
from device import Device, RefusedError, solution

from pyengine.games.fourteen import searches, two_decks
from pyengine.games.fourteen.solve import endings

GAPS = "-x" * 14
# Of the two uncovered 9♣, only the one that covers a five may be taken first.
TWIN_NINES = f"#/double-fourteen/5H9C-5D-9C-x{GAPS}"


@pytest.fixture
def no_time(monkeypatch):
    monkeypatch.setattr(two_decks, "SECONDS_FOR_TWO_DECKS", 0)
    yield
    two_decks._tried.cache_clear()


def test_each_has_its_own_statistics_and_no_daily_on_home(device):
    link = "#/juvenile/1344"
    device.open(link).settle().do(*solution(link))
    won = {game: figures.get("Won") for game, figures in device.statistics().items()}
    assert [won[game] for game in ("fourteen", "double-fourteen", "juvenile")] == ["0", "0", "1"]
    assert list(device.home()["dailies"]) == ["fourteen", "puzzle", "classic"]
    assert "all 104 cards" in device.shared()["words"]
    other = Device()
    assert other.restore(json.loads(json.dumps(device.stored))) == []
    assert other.statistics() == device.statistics()


def test_a_new_game_is_of_the_level_asked_for(device):
    link = device.call("new_deal", game="double-fourteen", choices={"level": "hard"}, chance=0.3)
    assert link["link"].startswith("#/double-fourteen/")
    assert device.open(link["link"]).settle().board["level"] == "hard"


def test_a_link_to_one_opens_from_the_new_game_of_another(device):
    chosen = device.call(
        "named_deal", text="#/juvenile/7", game="fourteen", choices={}, today=device.today
    )
    assert chosen["link"] == "#/juvenile/7"


def test_where_either_twin_could_be_meant_the_column_is_named(device):
    device.open(TWIN_NINES).settle()
    hint = device.ask("hinted-move")
    assert hint["text"].startswith("Take 9♣ (column 1) with 5♦.")
    assert {card for card, mark in hint["marks"].items() if mark == "hint"} == {"9C", "5D"}
    judged = device.do([1, 2]).settle().ask("moves")["note"]["text"]
    assert judged.startswith("The move was 5♦ with 9♣ (column 3). That lost the game.")
    assert device.ask("why")["note"]["text"].startswith(
        "You took 5♦ with 9♣ (column 3). But 9♣ (column 1) needed 5♦"
    )


@pytest.mark.parametrize("number", range(1, 5))
def test_every_column_that_is_said_of_a_card_is_true(device, number):
    chance, said = Random(number), 0
    device.open(f"#/double-fourteen/{number}")
    while device.board["legal"]:
        device.do(chance.choice(device.board["legal"]))
    for topic in (
        "moves",
        "solution",
        *["why", "scratch", "proof"] * bool(device.board["cards_left"]),
    ):
        for step in range(min(device.ask(topic)["count"], 60)):
            step_view = device.ask(topic, step)
            cases = step_view["status"] or {"heading": "", "labels": []}
            text = " ".join([step_view["note"]["text"], cases["heading"], *cases["labels"]])
            assert not re.search("[′″]", text)
            for rank, suit, column in re.findall(r"(\w+)([♣♦♥♠]) \((?:column )?(\d+)\)", text):
                face = rank.replace("10", "T") + "CDHS"["♣♦♥♠".index(suit)]
                assert face in [
                    card["face"] for card in step_view["board"]["columns"][int(column) - 1]
                ]
                said += 1
    assert said


def test_a_verdict_that_runs_out_of_time_is_not_known(device, no_time):
    searches.winning_line.cache_clear()
    device.open("#/juvenile/2936").settle()
    assert device.board["level"] == "not known"
    assert not device.home()["lacking"]
    device.open("#/juvenile/130").settle()
    assert "is not known" in device.note["text"]
    with pytest.raises(RefusedError, match="not known"):
        device.ask()
    assert "Why it cannot be won" not in device.buttons()
    device.do(device.board["legal"][0], "resign")
    assert device.figures("juvenile", "Played", "Won") == ["1", "0"]
    assert Device().restore(device.stored) == []


def test_an_impossible_deal_whose_furthest_line_is_not_found_says_so(device, monkeypatch):
    monkeypatch.setattr(endings, "MOST_LEFTOVERS", 10)
    device.open("#/juvenile/5200").settle()
    assert device.note["text"] == "This deal cannot be won. How many cards can go is not known."
    assert not device.home()["lacking"]
    assert device.ask("why")["count"]

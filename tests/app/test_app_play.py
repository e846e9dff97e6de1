import random

import pytest

from pyengine.app.attempt import Attempt
from pyengine.app.deal import Deal
from pyengine.app.moves import move_text, state_after
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.hands import POINTS

ONE_TRAP = "#/fourteen/5H-9C-9D5S-x-x-x-x-x-x-x-x-x"


def follow_hint(page):
    marks = page.advise()["marks"]
    columns = page.view["board"].get("columns")
    tops = columns and [column[-1]["card"] if column else None for column in columns]
    places = [str(tops.index(key)) if tops else key for key in marks]
    page.act("help", f"move:{','.join(places)}")


@pytest.mark.parametrize("seed", range(5))
def test_a_journal_means_the_same_as_plain_lists(seed):
    chance, deal = random.Random(seed), Deal("puzzle", seed + 1)
    attempt, journal, made, undone = Attempt.begin(deal), [], [], []
    peak = attempt.peak
    for _ in range(150):
        possible = [move_text(chance.sample(range(25), 2))] * 6
        entry = chance.choice(
            possible + ["undo", "undo", "restart"] * bool(made) + ["redo"] * bool(undone)
        )
        if entry == "undo":
            undone.append(made.pop())
        elif entry == "redo":
            made.append(undone.pop())
        elif entry == "restart":
            made, undone = [], undone + made[::-1]
        else:
            made, undone = [*made, entry], []
        journal.append(entry)
        attempt = attempt.after([entry])
        peak = max(peak, grid_score(state_after(deal, made)))
        assert (attempt.state, attempt.peak) == (state_after(deal, made), peak)
    assert Attempt.begin(deal).after(journal) == attempt


@pytest.mark.parametrize("number", range(1, 21))
def test_no_moves_left_shows_exactly_when_there_is_none(page, number):
    chance = random.Random(number)
    page.open(f"#/fourteen/{number}").settle()
    while legal := page.view["board"]["legal"]:
        assert "No moves left" not in page.view["note"]["text"]
        page.act("move:{},{}".format(*chance.choice(legal)))
    assert ("No moves left" in page.view["note"]["text"]) == bool(page.view["board"]["cards_left"])


def test_nothing_is_claimed_before_its_search_has_ended(page):
    page.open("#/fourteen/31993")
    assert page.view["pending"]
    assert page.view["status"]["level"] is None
    assert "be won" not in page.view["note"]["text"]
    page.options["best"] = True
    page.open("#/puzzle/987654")
    assert page.view["status"]["target"] is None
    assert page.view["status"]["best"] == {"score": None, "proven": False}
    assert page.settle().view["status"]["best"]["proven"]


def test_a_move_is_answered_while_a_search_waits_and_a_cancelled_search_never_answers(page):
    page.open("#/puzzle/123456")
    assert page.send(id=900, call="ponder", args={"record": page.record}) == {
        "reply": None,
        "busy": True,
    }
    assert page.act("move:0,1").record["moves"] == "ab"
    assert page.send(cancel=900) == {"reply": None, "busy": False}
    assert page.settle().view["status"]["target"]


def test_help_marks_only_a_result_that_came_after_it(page):
    page.open(ONE_TRAP).act("move:1,2", "move:0,2", "help", "restart", "redo", "redo")
    assert page.record["ended"]
    assert not page.record["helped"]
    page.open(ONE_TRAP).act("move:1,2", "help", "move:0,2")
    assert page.record["helped"]
    assert "(helped)" in page.view["result"]


def test_an_illegal_move_is_refused_with_its_cause(page):
    with pytest.raises(page.Refused, match="make 10, not 14"):
        page.open(ONE_TRAP).act("move:0,2")
    with pytest.raises(page.Refused, match="already holds a card"):
        page.open("#/classic/1").act("move:3", "move:3")


def test_an_impossible_deal_ends_at_the_most_cards_there_can_be(page):
    page.open("#/fourteen/3").settle()
    last = page.frame("solution", 99)
    assert last["board"]["cards_left"] == 48
    while not page.record["ended"]:
        page.act(page.frame("solution", 1)["note"]["actions"][0]["command"])
        page.act("move:{},{}".format(*page.view["board"]["legal"][0]))
    assert "the most there can be" in page.view["note"]["text"]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_puzzle_hints_climb_every_goal_and_a_nudge_is_always_a_scoring_hand(page, number):
    page.open(f"#/puzzle/{number}").settle()
    milestones = []
    while page.view["milestone"] != "Perfect":
        nudge = page.advise("nudge")
        assert len(nudge["marks"]) == 5
        assert "nothing" not in nudge["text"]
        follow_hint(page)
        milestones.append(page.view["milestone"])
        assert len(milestones) <= 5 * 24
    assert page.view["board"]["score"] == page.view["status"]["best"]["score"]
    assert page.advise()["marks"] == {}


def test_classic_has_no_undo_hides_its_cards_and_restarts_as_a_new_attempt(page):
    first = page.open("#/classic/1").act("move:0", "undo").record
    assert first["moves"] == "a"
    assert page.view["cards_text"] is None
    for kind in ("review", "coach", "best"):
        with pytest.raises(page.Refused, match="hidden"):
            page.frame(kind)
    page.act("restart")
    assert (page.record["moves"], page.view["board"]["in_hand"]["card"]) == ("", "8C")
    assert page.record["id"] != first["id"]


def test_a_daily_classic_becomes_a_puzzle_of_the_same_cards(page):
    page.open("#/classic/2027-01-01").act(*(f"move:{cell}" for cell in range(25)))
    cells = page.view["board"]["cells"]
    assert page.open(page.view["note"]["actions"][-1]["command"]).view["board"]["cells"] == cells


def test_a_shared_game_is_stored_from_the_players_first_own_move(page):
    assert not page.open("#/classic/1?moves=v1n2ab").reply["keep"]
    assert page.act("move:5").reply["keep"]
    assert not page.act("restart").reply["keep"]
    assert page.act("move:5").reply["keep"]
    assert page.record["shared"]


def test_a_shared_result_gives_no_card_away(page):
    page.open("#/puzzle/1").settle().act("move:0,1")
    assert not any(cell["card"] in page.view["result"] for cell in page.view["board"]["cells"])


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_new_game_has_the_level_asked_for(page, level):
    link = page.call("new_deal", game="fourteen", level=level, table="english", chance=0.25)["link"]
    assert page.open(link).settle().view["status"]["level"] == level


def test_only_any_deal_can_be_impossible(page):
    ask = {"game": "fourteen", "table": "american", "chance": 2.5e-6}
    assert page.call("new_deal", level="any", **ask)["link"] == "#/fourteen/3"
    assert page.call("new_deal", level="winnable", **ask)["link"] == "#/fourteen/4"


@pytest.mark.parametrize("game", ["fourteen", "puzzle"])
def test_tapping_in_a_whole_deal_gives_that_deal(page, game):
    board = page.open(f"#/{game}/1").view["board"]
    text = ""
    for card in board.get("cells") or [card for column in board["columns"] for card in column]:
        for key in (card["card"], "back", card["card"]):
            text = page.call("tapped", text=text, game=game, key=key)
    assert page.call("entry", text=text, game=game)["missing"] is None
    named = page.call("named_deal", text=text, game=game, table="american", today="2027-01-01")
    assert page.open(named["link"]).view["board"] == board


def test_a_pasted_link_that_is_cut_off_still_says_so(page):
    text = "https://cards.example/%23/puzzle/1?moves=v1n3abcd"
    named = page.call("named_deal", text=text, game="puzzle", table="american", today="2027-01-01")
    assert named["link"] == "#/puzzle/1?moves=v1n2abcd"
    assert "move 3" in named["problem"]


def test_the_helps_numbers_come_from_the_scorer(page, monkeypatch):
    monkeypatch.setitem(POINTS["english"], "flush", 99)
    hands = page.call("rules", game="classic")["hands"]
    assert {hand["name"].lower(): hand["points"] for hand in hands} == {
        hand: [points, POINTS["english"][hand]]
        for hand, points in POINTS["american"].items()
        if points
    }
    assert len(page.call("rules", game="fourteen")["pairs"]) == 7

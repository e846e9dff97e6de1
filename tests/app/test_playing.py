"""What each real game says and offers as it is played."""

import random

import pytest
from device import RefusedError, blocks, solution

from pyengine import best_grid
from pyengine.core.game import Deal
from pyengine.core.search import finish
from pyengine.core.view import NO_OPTIONS, Scene
from pyengine.games import game_named
from pyengine.games.poker.classic import view as classic_view
from pyengine.games.poker.classic.coaching import review
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.hands import AMERICAN, ENGLISH

ONE_TRAP = "#/fourteen/5H-9C-9D5S-x-x-x-x-x-x-x-x-x"


@pytest.mark.parametrize("number", range(1, 21))
def test_no_moves_left_shows_exactly_when_there_is_none(device, number):
    chance = random.Random(number)
    device.open(f"#/fourteen/{number}").settle()
    while legal := device.board["legal"]:
        assert "No moves left" not in device.note["text"]
        device.do(chance.choice(legal))
    assert ("No moves left" in device.note["text"]) != bool(device.view["result_card"])


def test_nothing_is_claimed_before_its_search_has_ended(device):
    device.open("#/fourteen/31993")
    assert device.view["pending"]
    assert device.board["level"] is None
    assert "be won" not in device.note["text"]
    device.open("#/puzzle/987654").press("Show the best possible score")
    assert device.board["star_scores"] == []
    assert device.board["best"] is None
    assert device.settle().board["best"]


def test_the_best_score_stays_on_show_and_is_no_help(device):
    assert device.open("#/puzzle/1").settle().board["best"] is None
    device.press("Show the best possible score").do(*solution("#/puzzle/1")[:3])
    assert device.open("#/puzzle/1").board["best"] == 182
    assert device.note["text"] == "The best possible score is 182."
    assert not device.record["took_help"]


def test_a_move_is_answered_while_a_search_waits_and_a_cancelled_search_never_answers(device):
    device.open("#/puzzle/123456")
    waiting = device.send(id=-1, call="analyse", args={"record": device.record})
    assert waiting == {"reply": None, "busy": True}
    assert device.do([0, 1]).record["moves"] == "ab"
    assert device.send(cancel=-1) == {"reply": None, "busy": False}
    assert device.settle().board["star_scores"]


@pytest.mark.parametrize("command", [{"do": "dance"}, {"do": "ask", "topic": "x", "step": None}])
def test_an_unknown_command_is_an_error(device, command):
    with pytest.raises(AssertionError, match="Error"):
        device.open("#/puzzle/1").run(command)


def test_an_illegal_move_is_refused_with_its_cause(device):
    with pytest.raises(RefusedError, match="make 10, not 14"):
        device.open(ONE_TRAP).do([0, 2])
    with pytest.raises(RefusedError, match="already holds a card"):
        device.open("#/classic/1").place([3, 3])


def test_each_step_is_said(device):
    device.open(ONE_TRAP)
    steps = ([1, 2], "undo", "redo", "restart", "undo")
    removed = "Removed 9♣ and 5♠, uncovering 9♦."
    assert [device.do(step).reply["said"] for step in steps] == [
        f"{removed} 2 cards left.",
        "Move undone. 4 cards left.",
        f"Redone. {removed} 2 cards left.",
        "Restarted with the same cards. 4 cards left.",
        "Restart undone. 2 cards left.",
    ]


def test_an_impossible_deal_ends_at_the_most_cards_there_can_be(device):
    device.open("#/fourteen/3").settle()
    assert device.ask("solution", 99)["board"]["cards_left"] == 48
    device.run(device.ask("solution", 1)["note"]["actions"][0]["command"])
    assert not device.record["ended"]
    assert device.do(device.board["legal"][0]).record["ended"]
    assert "Even the best play leaves 48 cards" in device.note["text"]
    assert device.figures("fourteen", "Played", "Won") == ["1", "0"]


def test_two_sevens_of_hearts_are_two_cards():
    game = game_named("fourteen")
    attempt = Deal(game, (("9C", "7H"), ("7H",), ("5D", "7H"), ("7H",))).begin()
    board = game.view.board(
        attempt.state, Scene(attempt, game.scoring.summarise(attempt), NO_OPTIONS)
    )
    assert {column[-1]["face"] for column in board["columns"]} == {"7H"}
    assert (sorted(board["places"].values()), len(board["legal"])) == ([0, 1, 2, 3], 6)
    while not attempt.state.won:
        places = game.view.board(
            attempt.state, Scene(attempt, game.scoring.summarise(attempt), NO_OPTIONS)
        )["places"]
        marks = finish(game.view.questions()["hinted-move"](attempt)).note["marks"]
        attempt = attempt.after(
            ["".join("abcd"[places[card]] for card in marks if marks[card] == "hint")]
        )
    assert len(attempt.line.moves) == 3


@pytest.mark.parametrize("number", [1, 2, 3])
def test_puzzle_hints_climb_every_goal_and_a_nudge_is_always_a_scoring_hand(device, number):
    device.open(f"#/puzzle/{number}").settle()
    for _ in range(5 * 24):
        nudge = device.ask("nudge")
        assert 2 <= len(nudge["marks"]) <= 5
        assert "nothing" not in nudge["text"]
        device.follow_hint()
        if device.said().startswith("Perfect, with help"):
            break
    assert device.board["score"] == device.board["best"]
    assert device.ask()["marks"] == {}


def test_the_puzzle_is_finished_at_three_stars_and_no_sooner(device):
    device.open("#/puzzle/2027-01-01").settle()
    seen = {
        (device.do(move).board["stars"], bool(device.record["ended"]), device.view["milestone"] > 0)
        for move in solution("#/puzzle/2027-01-01")
    }
    assert seen == {(0, False, False), (1, False, False), (2, False, False), (3, True, True)}


def test_classic_hides_the_cards_to_come(device):
    device.open("#/classic/1").place([0])
    assert device.shared("cards") is None and device.view["paper"]["cards"] == []
    for topic in ("report", "review", "coach", "best"):
        with pytest.raises(RefusedError, match="hidden"):
            device.ask(topic)


@pytest.mark.parametrize(
    ("cells", "grade", "beats_coach"),
    [
        (lambda: range(25), "E", False),
        (
            lambda: map(best_grid(1).grid.index, numbered_deal(1).cards),
            "C",
            True,
        ),
        (lambda: [cell for [cell] in solution("#/classic/1")], "A+", False),
    ],
    ids=["in order", "with the cards known", "as the coach"],
)
def test_classic_ends_with_a_grade_and_the_coachs_score(device, cells, grade, beats_coach):
    device.open("#/classic/1").place(cells()).settle()
    coach = "The coach, a computer player, scored 127 with the same cards."
    assert device.said() == f"Grade {grade} for skill {coach}"
    assert device.figures("classic", "Times you beat the coach") == [str(int(beats_coach))]


def test_the_costliest_moves_are_the_three_that_lost_most(device):
    turns = finish(review(ClassicPosition(numbered_deal(1).cards, cells=tuple(range(25))))).turns
    report = device.open("#/classic/1").place(range(25)).ask("report")
    losses = [
        turns[move["command"]["step"]].given_up for move in blocks(report)["costliest"]["actions"]
    ]
    assert losses == sorted((turn.given_up for turn in turns), reverse=True)[:3]


def test_a_daily_classic_becomes_a_puzzle_of_the_same_cards(device):
    cells = device.open("#/classic/2027-01-01").place(range(25)).board["cells"]
    assert device.press("Play these cards as a puzzle").board["cells"] == cells
    assert device.view["name"] == "From Classic, 1 Jan 2027"
    link = device.view["link"]
    assert device.open(link.replace("01-01", "01-02")).view["name"] == "Your own deal"
    assert device.open(link.replace("2027-01-01", "chat")).view["link"] == link.split("?")[0]


def test_a_shared_result_gives_no_card_away(device):
    device.open("#/puzzle/1").settle().do(*solution("#/puzzle/1"))
    assert not any(cell["face"] in device.shared()["words"] for cell in device.board["cells"])


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_new_game_has_the_level_asked_for(device, level):
    choices = {"level": level, "table": "english"}
    link = device.call("new_deal", game="fourteen", choices=choices, chance=0.25)["link"]
    assert device.open(link).settle().board["level"] == level


@pytest.mark.parametrize(("level", "number"), [("any", 3), ("winnable", 4)])
def test_only_any_deal_can_be_impossible(device, level, number):
    chosen = device.call("new_deal", game="fourteen", choices={"level": level}, chance=2.5e-6)
    assert chosen["link"] == f"#/fourteen/{number}"


def test_a_pasted_link_that_is_cut_off_still_says_so(device):
    text = "https://cards.example/%23/puzzle/1?moves=v1n3abcd"
    named = device.call("named_deal", text=text, game="puzzle", choices={}, today=device.today)
    assert named["link"] == "#/puzzle/1?moves=v1n2abcd"
    assert "move 3" in named["problem"]


def test_the_helps_numbers_come_from_the_scorer(monkeypatch):
    changed = ENGLISH._replace(points=(*ENGLISH.points[:4], 99, *ENGLISH.points[5:]))
    monkeypatch.setattr(classic_view, "TABLES", (AMERICAN, changed))
    rows = blocks(game_named("classic").view.how_to_play())["score-table"]["rows"]
    assert {str(row["caption"]).lower(): row["points"] for row in rows} == {
        hand: [points, changed.points_for(hand)]
        for hand, points in AMERICAN.by_hand.items()
        if points
    }
    assert len(blocks(game_named("fourteen").view.how_to_play())["pairs"]["pairs"]) == 7

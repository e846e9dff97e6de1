"""A lost game of Fourteen Out as the page meets it: the three depths, and the review."""

from copy import copy

import pytest
from device import Device, RefusedError, actions, blocks, get_stuck, labels, solution

from pyengine.core.page import ask

TRAP = "#/fourteen/9C5H-5D-9S-KS-AS-x-x-x-x-x-x-x"
# 2♣ needed the queen that was taken, and neither of the other two has a one-line answer.
TWO_QUEENS = "#/fourteen/2026-12-30?moves=v1n10gjaiehildlhkhjdkdlkl"
BACK = "Go back to the mistake"


def follow(device, button):
    return device.run(button["command"]).reply["step_view"]


def asked(device, question):
    return device.run(question).reply["step_view"]


def try_out(device, *moves, step=None):
    return asked(device, {**ask("scratch", step), "tried": list(moves)})


def test_the_first_look_is_on_the_board_before_the_move_and_marks_the_cards_that_it_names(device):
    device.options["switches"] = ["warn"]
    look = device.open(TRAP).do([1, 2], [3, 4]).settle().press("Why not?").reply["step_view"]
    said = look["note"]
    assert said["text"] == "You took 9♠ with 5♦. But 5♥ needed 9♠: every win pairs them."
    assert (look["count"], look["place"], look["board"]["cards_left"]) == (1, "Before move 1", 6)
    assert said["marks"] == {"5D": "played", "9S": "played", "5H": "needy"}


def test_each_depth_is_a_tap_beyond_the_last_and_leads_back_to_the_mistake(device):
    look = device.open(TRAP).do([1, 2]).ask("why")
    scratch = follow(device, look["note"]["actions"][0])
    proof = follow(device, scratch["note"]["actions"][0])
    assert [labels(depth["note"]) for depth in (look, scratch, proof)] == [
        ["Why not another?", BACK],
        ["See the proof", BACK],
        [BACK],
    ]
    assert scratch["note"]["text"].startswith(
        "After your move, only 9♣ is left for 5♥. 9♣ is in the same column as 5♥."
    )
    assert device.run(proof["note"]["actions"][0]["command"]).board["cards_left"] == 6


def test_a_tap_on_any_partner_starts_a_round_of_them_all(device):
    choice = device.open(TWO_QUEENS, agreed=True).ask("scratch")["note"]
    assert choice["marks"] == {"2C": "needy", "QD": "partner", "QC": "partner"}
    for first, second in (("QD", "Q♣"), ("QC", "Q♦")):
        shown = asked(device, choice["asks"][first])
        assert shown["plays"] and shown["note"]["marks"] == {"2C": "needy", first: "partner"}
        assert set(shown["note"]["asks"]) == {"QD", "QC"} - {first}
        end = follow(device, shown["note"]["actions"][0])
        assert labels(end["note"]) == [f"And {second}?", BACK] and "then" not in end["note"]
        last = follow(device, follow(device, end["note"]["actions"][0])["note"]["actions"][0])
        assert labels(last["note"]) == ["See the proof", BACK]


def test_a_player_who_takes_over_is_not_played_for_until_they_undo(device):
    shown = device.open(TWO_QUEENS, agreed=True).ask("scratch", 1)
    planned = shown["note"]["then"]["tried"][0]
    own = next(move for move in shown["board"]["legal"] if move != planned)
    assert "then" not in try_out(device, own, step=1)["note"]
    line = shown["note"]["actions"][0]["command"]["tried"]
    # The jacks and threes, paired the other way, lead to the same dead end.
    rest = [move for move in line if move not in ([3, 7], [5, 10])]
    other_way = try_out(device, [3, 5], [7, 10], *rest, step=1)
    assert other_way["board"] == try_out(device, *line, step=1)["board"]
    assert other_way["note"]["text"].startswith("No moves left")
    undone = try_out(device, step=1)
    assert "then" in undone["note"] and not undone["plays"]


@pytest.mark.parametrize(
    ("number", "buttons"), [(21, ["Try it yourself", "See the proof"]), (88, ["Try it yourself"])]
)
def test_only_a_short_proof_is_offered_and_of_an_impossible_deal_none_is_help(
    device, number, buttons
):
    said = device.open(f"#/fourteen/{number}").settle().press("Why not?").reply["step_view"]["note"]
    assert labels(said) == buttons
    assert ("no short reason" in said["text"]) == (number == 88)
    assert labels(follow(device, said["actions"][0])["note"]) == buttons[1:]
    assert not device.record["took_help"]


def test_the_scratch_board_says_what_play_runs_into_and_changes_no_record(device):
    before = copy(device.open("#/fourteen/21").settle())
    six_and_eight, four_and_ten = [1, 9], [2, 7]
    assert try_out(device, four_and_ten)["note"]["text"].startswith("Take any pairs you like.")
    tried = try_out(device, six_and_eight)
    assert tried["note"]["text"].endswith("So 6♠ and 6♣ block each other.")
    while legal := tried["board"]["legal"]:
        tried = try_out(device, *tried["tried"], legal[0])
    assert tried["note"]["text"].startswith("No moves left")
    assert "never" in tried["note"]["marks"].values()
    with pytest.raises(RefusedError, match="not 14"):
        try_out(device, [0, 1])
    assert (device.stored, device.view) == (before.stored, before.view)


@pytest.mark.parametrize("topic", ["why", "scratch", "proof"])
def test_a_game_that_can_be_won_has_no_loss_to_show(device, topic):
    with pytest.raises(RefusedError, match="can still be won"):
        device.open(TRAP).ask(topic)


def test_the_review_of_a_loss_leads_with_the_move_that_lost_and_plots_the_drop():
    device = get_stuck(Device(), "#/fourteen/1")
    review = device.ask("review")
    heights = blocks(review)["plot"]["heights"]
    lost_by = heights.index(0)
    assert (
        blocks(review)["paragraph"]["text"]
        == f"Move {lost_by} of {len(heights) - 1} lost the game."
    )
    assert blocks(review)["plot"]["levels"][-1] == {"label": "Lost", "value": 0}
    assert lost_by - 1 in blocks(review)["plot"]["dots"]
    assert follow(device, actions(review)[0])["place"] == f"Before move {lost_by}"
    assert "That lost the game." in device.ask("moves", lost_by - 1)["note"]["text"]


def test_the_review_of_a_win_opens_on_its_hardest_choices(device):
    device.open(TRAP).do([3, 4], [0, 2])
    assert "game so far" in device.ask("moves", 9999)["note"]["text"]
    review = device.do([0, 1]).ask("review")
    assert (
        blocks(review)["paragraph"]["text"]
        == "Won in 3 moves. At 2 of them, another move would have lost."
    )
    assert labels(review)[:2] == [
        "Move 1: only 2 of 3 pairs were right",
        "Move 2: only one of 2 pairs was right",
    ]
    assert follow(device, actions(review)[1])["place"] == "Move 2 of 3"
    review = device.open("#/fourteen/1").do(*solution("#/fourteen/1")).ask("review")
    assert len(actions(review)) == len(blocks(review)["plot"]["dots"]) + 1 == 4
    assert blocks(review)["plot"]["levels"][0] == {"label": "Certain", "value": 1}
    assert blocks(review)["plot"]["heights"][-1] == 1


def test_the_review_of_an_impossible_deal_counts_the_moves_that_keep_its_best(device):
    device.open("#/fourteen/21").settle()
    while device.board["legal"]:
        device.follow_hint()
    remarks = [device.ask("moves", step)["note"]["text"] for step in range(23)]
    assert "as 7 of the 9 moves here do" in remarks[0]
    assert any("No move here can do any harm" in remark for remark in remarks)
    assert "plot" not in blocks(device.ask("review"))


def test_a_game_that_is_given_up_keeps_its_review_and_says_why_if_it_was_stuck(device):
    assert labels(get_stuck(Device(), "#/fourteen/1").do("resign").note) == [
        "Why not?",
        "Review",
        "New game",
    ]
    assert labels(device.open(TRAP).do([1, 2], "resign").settle().note) == ["Review", "New game"]

"""A lost game of Fourteen Out as the page meets it: the three depths, and the review."""

from copy import copy

import pytest
from device import Device, RefusedError, actions, blocks, get_stuck, labels, solution

from pyengine.core.page import ask

TRAP = "#/fourteen/9C5H-5D-9S-KS-AS-x-x-x-x-x-x-x"


def striped(step_view):
    marks = step_view["note"]["marks"]
    return {card for card in marks if marks[card] in ("never", "cause")}


def follow(device, button):
    return device.run(button["command"]).reply["step_view"]


def try_out(device, *moves):
    return device.run({**ask("scratch"), "tried": list(moves)}).reply["step_view"]


def test_one_look_shows_the_move_that_lost_one_that_wins_and_the_cards_that_stay(device):
    device.options["switches"] = ["warn"]
    look = device.open(TRAP).do([1, 2], [3, 4]).settle().press("Why not?").reply["step_view"]
    said = look["note"]
    assert said["text"] == (
        "5♦ with 9♠ lost the game. The striped cards can never leave. "
        "9♣ and 5♥ need each other, but share a column. 5♥ with 9♠ (ticked) would have won."
    )
    assert (look["count"], look["place"], look["board"]["cards_left"]) == (1, "After move 1", 4)
    assert {place: card["id"] for place, card in said["gone"].items()} == {"1": "5D", "2": "9S"}
    assert (striped(look), set(said["tags"])) == ({"9C", "5H"}, {"5H", "9S"})


def test_each_depth_is_a_tap_beyond_the_last_and_of_an_impossible_deal_none_is_help(device):
    look = device.open("#/fourteen/21").settle().press("Why not?").reply["step_view"]
    scratch = follow(device, look["note"]["actions"][0])
    proof = follow(device, scratch["note"]["actions"][0])
    assert striped(look) == striped(scratch) == {"8S", "8C", "6S"}
    assert (look["tried"], scratch["tried"], proof["leads_on"]) == (None, [], True)
    assert not device.record["took_help"]


def test_the_scratch_board_says_what_each_try_runs_into_and_changes_no_record(device):
    before = copy(device.open("#/fourteen/21").settle())
    six_and_eight, four_and_ten = [1, 9], [2, 7]
    assert try_out(device, four_and_ten)["note"]["text"].startswith("That frees no striped card.")
    tried = try_out(device, six_and_eight)
    assert tried["note"]["text"] == (
        "Now 9 more cards can never leave. 6♠ and 6♣ each cover what the other needs."
    )
    assert len(striped(tried)) == 12
    while legal := tried["board"]["legal"]:
        tried = try_out(device, *tried["tried"], legal[0])
    assert tried["note"]["text"].startswith("No moves left")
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
    assert follow(device, actions(review)[0])["place"] == f"After move {lost_by}"
    assert "That lost the game." in device.ask("moves", lost_by - 1)["note"]["text"]


def test_the_review_of_a_win_opens_on_its_hardest_choices(device):
    device.open(TRAP).do([3, 4], [0, 2])
    assert "game so far" in device.ask("moves", 9999)["note"]["text"]
    review = device.do([0, 1]).ask("review")
    assert (
        blocks(review)["paragraph"]["text"]
        == "Won in 3 moves. At 2 of them, another move would have lost."
    )
    assert labels(review)[:2] == ["Move 1: 2 right choices in 3", "Move 2: 1 right choice in 2"]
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

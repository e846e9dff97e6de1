"""A printed sheet's goal, and its answer, which must work on the cards that are printed."""

import re

import pytest
from device import blocks

SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))


def steps_of(report):
    return blocks(report)["numbered"]["items"]


def cards_in(step):
    return [
        rank.replace("10", "T") + SUITS[suit] for rank, suit in re.findall(r"(10|\w)([♣♦♥♠])", step)
    ]


@pytest.mark.parametrize(("number", "cleared"), [(1, 52), (21, 46)])
def test_the_pairs_of_an_answer_reach_the_goal_from_the_deal(device, number, cleared):
    device.open(f"#/fourteen/{number}").do(device.board["legal"][-1]).settle()
    assert f" {cleared} cards" in device.view["paper"]["goal"]
    steps = steps_of(device.press("Print with the answer").reply["report"])
    device.do("restart")
    for step in steps:
        device.do([device.board["places"][card] for card in cards_in(step)])
    assert device.board["cards_left"] == 52 - cleared


def test_with_two_decks_an_answer_says_which_twin(device):
    steps = steps_of(device.open("#/juvenile/1344").ask("answer-sheet"))
    assert len(steps) == 52
    assert all(re.search(r"column \d|upper|lower|(\S+) with \1$", step) for step in steps)


def test_the_swaps_of_an_answer_make_the_target(device):
    assert device.open("#/puzzle/2027-01-01").settle().view["paper"]["goal"] == "Reach 215 points."
    for step in steps_of(device.ask("answer-sheet")):
        faces = [cell["face"] for cell in device.board["cells"]]
        device.do([*map(faces.index, cards_in(step))])
    assert device.board["stars"] == 3


def test_classics_cards_to_come_are_printed_only_as_practice(device):
    assert "practice" in device.open("#/classic/1").buttons()["Print the deal"]["confirm"]["text"]
    assert len(device.press("Print the deal").view["paper"]["cards"]) == 25
    assert device.place(range(25)).record["practice"]
    assert blocks(device.ask("answer-sheet"))["grids"]["sides"][1]["title"] == "The best grid: 182"


def test_a_print_carries_an_answer_only_if_one_was_asked_for(device):
    reply = device.open("#/classic/1").place([0]).press("Print the deal").reply
    assert reply["prints"] and reply["record"]["practice"] and "report" not in reply
    reply = device.place(range(1, 25)).press("Print with the answer").reply
    assert reply["prints"] and list(blocks(reply["report"])) == ["paragraph", "grids"]
    assert "prints" not in device.press("Review").reply

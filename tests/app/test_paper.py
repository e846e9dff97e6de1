"""A sheet's goal, its answer, which must work on the cards that are printed, and their cost."""

import re

import pytest
from device import IDS, blocks, merged

from pyengine.games.fourteen import two_decks

SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))
FOURTEEN, PUZZLE, CLASSIC = "#/fourteen/1", "#/puzzle/1", "#/classic/1"
ENGLISH = f"{CLASSIC}?table=english"


def paper_of(device, link):
    return device.call("paper_sheet", link=link)["paper"]


def steps_of(device, link):
    return blocks(device.call("paper_answer", link=link))["numbered"]["items"]


def cards_in(step):
    return [
        rank.replace("10", "T") + SUITS[suit] for rank, suit in re.findall(r"(10|\w)([♣♦♥♠])", step)
    ]


def bill_for(device, *links, answers=False):
    keys = {link: device.call("route", link=link)["cards"] for link in links}
    stored = {link: [one for one in device.stored if one["cards"] == keys[link]] for link in links}
    answered, new_id = list(links) if answers else [], f"paper{next(IDS)}-"
    return device.call(
        "paper_bill", stored=stored, answered=answered, new_id=new_id, now=device.now()
    )


def pay(device, *links, answers=False, due="if_printed"):
    bill = bill_for(device, *links, answers=answers)
    device.stored = merged(device.stored, bill[due])
    return " ".join(bill["notices"])


def tags(device, *links):
    return [device.open(link).view["tag"] for link in links]


@pytest.mark.parametrize(
    ("number", "cleared", "level"), [(1, 52, "Expert"), (21, 46, "Impossible")]
)
def test_the_pairs_of_an_answer_reach_the_goal_from_the_deal(device, number, cleared, level):
    link = f"#/fourteen/{number}"
    paper, steps = paper_of(device, link), steps_of(device, link)
    assert f" {cleared} cards" in paper["goal"]
    assert (paper["level"], paper["blank_moves"]) == (level, len(steps))
    device.open(link)
    for step in steps:
        device.do([device.board["places"][card] for card in cards_in(step)])
    assert device.board["cards_left"] == 52 - cleared


def test_with_two_decks_an_answer_says_which_twin(device):
    steps = steps_of(device, "#/juvenile/1344")
    assert len(steps) == 52
    assert all(re.search(r"column \d|upper|lower|(\S+) with \1$", step) for step in steps)


def test_an_answer_that_is_not_found_in_time_is_left_out(device, monkeypatch):
    monkeypatch.setattr(two_decks, "SECONDS_FOR_TWO_DECKS", 0)
    assert device.call("paper_answer", link="#/juvenile/1344") is None


def test_the_swaps_of_an_answer_make_the_target_in_par(device):
    link = "#/puzzle/2027-01-01"
    paper, steps = paper_of(device, link), steps_of(device, link)
    assert paper["goal"] == f"Reach 215 points. For par, reach the target in {len(steps)} swaps."
    assert paper["blank_grid"]
    device.open(link).settle()
    for step in steps:
        faces = [cell["face"] for cell in device.board["cells"]]
        device.do([*map(faces.index, cards_in(step))])
    assert device.board["stars"] == 3


def test_classic_has_its_cards_and_its_answer_before_any_is_placed(device):
    cards = [card["face"] for card in paper_of(device, CLASSIC)["cards"]]
    sides = blocks(device.call("paper_answer", link=CLASSIC))["grids"]["sides"]
    assert sides[1]["title"] == "The best grid: 182"
    assert device.open(CLASSIC).buttons()["Print with the answer"]["helps"]
    assert [cell["face"] for cell in device.place(range(25)).board["cells"]] == cards


def test_open_cards_print_for_nothing(device):
    assert pay(device, FOURTEEN, PUZZLE) == ""
    assert tags(device, FOURTEEN, PUZZLE) == [None, None]
    assert device.home()["unfinished"] == []


def test_answers_are_help_in_games_begun_or_not_and_only_once(device):
    device.open(PUZZLE).do([0, 1])
    assert "help in 2 deals" in pay(device, FOURTEEN, PUZZLE, FOURTEEN, answers=True)
    assert len(device.stored) == 2
    assert tags(device, FOURTEEN, PUZZLE) == ["With help"] * 2
    bill = bill_for(device, FOURTEEN, PUZZLE, answers=True)
    assert bill["notices"] == bill["if_printed"] == []


def test_the_answer_to_a_game_that_is_won_is_free(device):
    device.open(FOURTEEN)
    for step in steps_of(device, FOURTEEN):
        device.do([device.board["places"][card] for card in cards_in(step)])
    assert "helps" not in device.buttons()["Print with the answer"]
    assert bill_for(device, FOURTEEN, answers=True)["if_printed"] == []


def test_the_answer_to_a_daily_is_still_help_on_its_day(device):
    link = "#/puzzle/2027-01-05"
    pay(device, link, answers=True)
    assert device.wait(days=4).open(link).do([0, 1]).record["took_help"]


@pytest.mark.parametrize("printed", [CLASSIC, ENGLISH, PUZZLE])
def test_any_sheet_with_the_cards_to_come_makes_a_classic_practice(device, printed):
    device.open(CLASSIC).place([0])
    bill = bill_for(device, printed)
    assert (bill["veiled"], bill["if_shown"], bill["is_practice"]) == ([printed], [], True)
    assert "1 game of Poker Classic will be practice" in pay(device, printed)
    assert tags(device, CLASSIC, ENGLISH) == ["Practice"] * 2
    bill = bill_for(device, printed)
    assert bill["notices"] == bill["veiled"] == []


def test_a_finished_classic_keeps_its_result_and_its_answer_is_help_in_the_puzzle(device):
    device.open(CLASSIC).place(range(25))
    assert pay(device, CLASSIC, ENGLISH) == ""
    assert "practice" not in pay(device, CLASSIC, answers=True)
    assert not device.open(CLASSIC).record["helped"] and not device.record["practice"]
    assert tags(device, PUZZLE) == ["With help"]


def test_a_sheet_on_screen_costs_no_deal_of_its_set_anything(device):
    links = [PUZZLE, FOURTEEN, CLASSIC]
    assert bill_for(device, *links)["veiled"] == [PUZZLE, CLASSIC]
    pay(device, *links, answers=True, due="if_shown")
    assert tags(device, CLASSIC, FOURTEEN, PUZZLE) == [None] * 3


def test_to_see_a_puzzles_sheet_is_to_have_opened_it(device):
    pay(device, PUZZLE, due="if_shown")
    assert tags(device, CLASSIC) == ["Practice"]


def test_a_damaged_record_does_not_stop_a_print(device):
    device.open(FOURTEEN)
    device.stored = [device.record | {"moves": "zz", "check": 0}]
    assert bill_for(device, FOURTEEN, answers=True)["if_printed"][0]["took_help"]

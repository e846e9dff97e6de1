"""The Puzzle on other points, as the page meets it."""

import re

import pytest
from device import Device, RefusedError, blocks, solution

from pyengine.games.poker.board import line_ends
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.hands import AMERICAN, ENGLISH, NAMED_TABLES, NO_FLUSHES, NO_HOUSES
from pyengine.games.poker.puzzle.hints import most_wanted
from pyengine.games.poker.puzzle.words import HOUSE_RULES

TARGETS = {"english": 60, "no-flushes": 105, "no-houses": 125}  # of deal 1, for ever


def grid_of(board):
    return tuple(cell["face"] for cell in board["cells"])


@pytest.mark.parametrize("table", NAMED_TABLES[1:], ids=lambda table: table.name)
def test_the_target_par_perfect_hints_and_paper_are_all_on_its_points(device, table):
    link = f"#/puzzle/1?table={table.name}"
    board = device.open(link).settle().board
    assert board["score"] == grid_score(grid_of(board), table)
    assert board["star_scores"][-1] == TARGETS[table.name]
    assert device.note["text"] == str(HOUSE_RULES[table.name])
    assert len(solution(link)) == board["par"]
    assert "Par made" in device.do(*solution(link)).said()
    rival = Device().open(device.shared()["link"]).view["contest"]["rival"]
    assert rival["score"] == grid_score(grid_of(device.board), table) >= TARGETS[table.name]
    while device.board["score"] < device.board["best"]:
        assert re.search(r"for [1-9]\d* points?", device.ask("nudge")["text"])
        device.follow_hint()
    best = blocks(device.call("paper_answer", link=link))["grids"]["sides"][-1]
    assert best["title"] == f"The best grid: {grid_score(grid_of(device.board), table)}"
    assert str(TARGETS[table.name]) in device.ask("search", 99)["note"]["text"]


def test_each_rule_is_true_of_its_table():
    def changed(table):
        return dict(table.by_hand.items() - AMERICAN.by_hand.items())

    straight, three = map(AMERICAN.points_for, ("straight", "three of a kind"))
    assert changed(NO_FLUSHES) == {"flush": 0, "straight flush": straight, "royal flush": straight}
    assert changed(NO_HOUSES) == {"full house": three, "four of a kind": three}
    worths = [str(ENGLISH.points_for(hand)) for hand in ("straight", "flush")]
    assert re.findall(r"\d+", str(HOUSE_RULES["english"])) == worths


def test_a_hand_that_the_rules_have_spoiled_is_not_celebrated():
    rows = "2D 6D 9D JD KD  8C 8D 8H 8S 3C  5S 6S 7S 4S 3S"
    grid = (*rows.split(), *[None] * 10)
    assert [line["tier"] for line in line_ends(grid, NO_FLUSHES)[:4]] == [0, 2, 1, 0]
    assert [line["tier"] for line in line_ends(grid, NO_HOUSES)[:4]] == [1, 0, 3, 0]


def test_a_goal_that_only_parts_a_full_house_still_has_a_hand_to_aim_for():
    rows = "KC KD KH QC QD  2S 3H 4D 6C 8S  3D 4C 6H 8D 9S  4S 6D 8H 9C 2H  7S 9H 2C 3S TH"
    grid = tuple(rows.split())
    goal = (*grid[:3], grid[8], grid[9], *grid[5:8], grid[3], grid[4], *grid[10:])
    assert most_wanted(grid, goal, NO_HOUSES).points > 0


def test_house_rules_have_statistics_of_their_own_and_no_daily(device):
    before = device.overview("statistics", today=device.today)["sections"]
    link = "#/puzzle/1?table=no-houses"
    device.open(link).do(*solution(link)).settle()
    after = device.overview("statistics", today=device.today)["sections"]
    [own] = (section for section in after if section not in before)
    assert (own["title"], len(after)) == ("Poker Puzzle, No full houses or fours", len(before) + 1)
    assert [one["value"] for one in own["figures"][:3]] == ["1", "1", "1"]
    device.open("#/puzzle/2").do(*solution("#/puzzle/2")).settle()
    assert device.after_result()["highlight"] == "Your first target"
    daily = device.open("#/puzzle/2027-01-01?table=english").settle()
    assert (daily.view["link"], daily.board["star_scores"][-1]) == ("#/puzzle/2027-01-01", 215)
    rows = device.open_set("#/set/today", table="english")["rows"]
    assert [row["link"].partition("?")[2] for row in rows] == ["", "", "table=english"]


def test_perfect_on_one_table_does_not_make_a_friends_game_on_another_free(device):
    link = "#/puzzle/1?table=english"
    sent = Device().open(link).do(*solution(link)).settle().shared("moves")["link"]
    device.open("#/puzzle/1").settle()
    while device.board["best"] != device.board["score"]:
        device.follow_hint()
    assert device.open(sent).opened["spoiler"]


def test_an_unknown_table_is_refused_and_classic_has_no_house_rules(device):
    with pytest.raises(RefusedError, match="english, no-flushes or no-houses"):
        device.open("#/puzzle/1?table=french")
    with pytest.raises(RefusedError, match="choose american or english"):
        device.open("#/classic/1?table=no-flushes")

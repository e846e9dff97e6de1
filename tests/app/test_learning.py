"""Hints, levels, lessons and drills, as the page meets them."""

import json
from copy import copy

import pytest
from device import Device, RefusedError, get_stuck, labels, solution

from pyengine.app.records import attempt_of
from pyengine.games.fourteen.solve.baseline import baseline_line

GAME = "fourteen"
TRAP = "#/fourteen/9C5H-5D-9S-KS-AS-x-x-x-x-x-x-x"


def winning_and_losing(device):
    position = attempt_of(device.record).state
    wins = {
        tuple(p): baseline_line(position.play_at(p)) is not None for p in position.legal_places()
    }
    return [[list(p) for p in wins if wins[p] == wanted] for wanted in (True, False)]


def course(device):
    return device.course(GAME)


def figures(device):
    return [figure["value"] for figure in course(device)["drills"]["figures"]]


def next_drill(device, chance=0.5):
    ids = [source["id"] for source in course(device)["drills"]["sources"]]
    lost = [record for record in device.stored if record["id"] in ids]
    link = device.call("next_drill", rows=device.rows(), game=GAME, lost=lost, chance=chance)
    return device.open(link).settle()


def answer(device, is_right, chance):
    winning, losing = winning_and_losing(next_drill(device, chance))
    return device.do((winning if is_right else losing)[0]).settle()


def test_a_hint_says_where_to_look_and_then_the_move_with_its_reason():
    device = Device().open("#/fourteen/9C5H-5D-9S-x-x-x-x-x-x-x-x-x")
    first = device.ask()
    assert first["text"] == "Look at the fives and nines." and device.record["took_help"]
    assert "hint" not in first["marks"].values()
    second = device.ask(first["again"]["topic"])
    assert (
        second["text"]
        == "Take 5♥ with 9♠. 5♥ has no choice: 9♠ is its only partner in another column."
    )


def test_a_hint_with_no_pattern_gives_a_count_and_the_next_takes_up_what_it_freed():
    device, reasons = Device().open("#/fourteen/140894").settle(), []
    while device.board["legal"]:
        reasons.append(device.ask("hinted-move")["text"])
        device.follow_hint()
    assert any("which needed" in reason for reason in reasons)
    assert any("still win" in reason for reason in reasons)
    assert not any("simple reason" in reason for reason in reasons)


def test_hints_follow_the_furthest_line_of_an_impossible_deal():
    device = Device().open("#/fourteen/21").settle()
    while device.board["legal"]:
        device.follow_hint()
    assert device.record["status"] == "finished" and device.board["cards_left"] == 52 - 46


def test_an_impossible_deal_has_one_furthest_line_however_it_has_been_played():
    device = Device().open("#/fourteen/36").settle()
    device.do([device.board["places"][card] for card in ("6C", "8C")])
    topic = device.buttons()["Watch the best play"]["command"]["topic"]
    assert device.ask(topic, 9999)["note"]["text"] == "No play gets further: 8 cards must stay."
    assert "move 1 put that out of reach" in device.ask()["text"]
    assert labels(device.ask("review"))[0] == "See move 1"


def test_the_way_back_names_the_mistake_and_marks_its_cards():
    device = Device().open(TRAP).do([3, 4], [1, 2]).settle()
    said = device.press("Go back to the mistake").reply["advice"]
    assert said["text"] == "Move 2 was the mistake: 5♦ with 9♠. Try another pair."
    assert (set(said["marks"]), device.view["tag"]) == ({"5D", "9S"}, "With help")


def test_finish_is_offered_only_when_no_move_can_be_wrong_and_is_no_help():
    device = Device().open(TRAP).settle()
    assert "Finish" not in device.buttons()
    finish = device.do([0, 2]).buttons()["Finish"]["command"]
    won = device.run(finish).record
    assert won["status"] == "finished" and not won["helped"]
    assert device.run(finish).record["moves"] == won["moves"]


def test_lessons_say_why_a_move_loses_and_are_in_no_statistics():
    device = Device()
    before = device.statistics()
    device.open(device.lessons(GAME)[0]["link"])
    assert device.note["tags"]["KS"] == "13"
    for lesson in device.lessons(GAME):
        device.open(lesson["link"])
        while device.board["cards_left"]:
            winning, losing = winning_and_losing(device)
            if losing:
                assert " loses. " in device.do(losing[0]).settle().note["text"]
                assert not device.home()["unfinished"]
                device.press("Try again")
            device.do(winning[0])
        assert not device.view["shares"]
    assert all(lesson["done"] for lesson in device.lessons(GAME))
    assert device.statistics() == before


def test_a_drill_without_cards_is_not_called_impossible():
    link = f"#/fourteen/{'-'.join('x' * 12)}?drill=1"
    assert "cannot" not in Device().open(link).settle().note["text"]


def test_a_lessons_words_are_not_said_of_other_cards():
    assert "ace is 1" not in Device().open(f"{TRAP}?lesson=sums").note["text"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#/fourteen/1?drill=1", "must hold its cards"),
        (f"{TRAP}?lesson=chess", "no such lesson"),
        ("#/puzzle/1?lesson=swap", "must hold its cards"),
        ("#/puzzle/1?lesson=sums", "no such lesson"),
        ("#/classic/1?lesson=sums", "no such lesson"),
        ("#/classic/1?drill=ab", "must hold its cards"),
        *((f"#/classic/1?drill={cells}", "where its cards lie") for cells in ("", "1", "aa", "az")),
    ],
)
def test_a_damaged_exercise_is_refused(link, cause):
    with pytest.raises(RefusedError, match=cause):
        Device().open(link)


def test_drills_follow_the_players_level_and_a_backup_holds_it():
    device = Device()
    for turn in range(6):
        assert answer(device, True, turn / 10).note["text"].startswith("Right. ")
    assert figures(device) == ["3 of 5", "6", "6"]
    missed = answer(device, False, 0.7)
    assert missed.record["summary"]["difficulty"] == 3 and "3" not in missed.board["badge"]
    assert " loses. " in missed.note["text"]
    assert [miss["link"] for miss in course(device)["drills"]["misses"]] == [missed.view["link"]]

    device.press("Try again").do(winning_and_losing(device)[0][0])
    assert figures(device) == ["2 of 5", "7", "6"] and not course(device)["drills"]["misses"]
    other = Device()
    assert other.restore([record | {"check": 0} for record in device.stored]) == []
    assert course(other) == course(device)


def test_a_drill_that_was_not_answered_comes_again_and_opens_from_its_link_elsewhere():
    device = next_drill(Device(), 0.1)
    link, board = device.view["link"], device.board
    assert next_drill(device, 0.2).view["link"] == link
    assert Device().open(link).settle().board == board


def test_a_drill_says_what_it_did_to_the_level_and_a_hint_does_nothing_to_it():
    device = Device()
    news = [answer(device, True, turn / 10).after_result()["highlight"] for turn in range(3)]
    assert news == [*["You stay at level 1."] * 2, "You go up to level 2."]
    assert next_drill(device, 0.4).buttons()["Hint"]["helps"] and not device.view["has_result"]
    device.follow_hint()
    assert device.after_result()["highlight"] == "With a hint, your level stays as it is."
    assert figures(device) == ["2 of 5", "4", "3"] and device.view["has_result"]
    assert answer(device, False, 0.5).after_result()["highlight"] == "You go down to level 1."
    device.press("Try again").do(winning_and_losing(device)[0][0])
    assert device.after_result()["highlight"] == "Only a first try changes your level."


def test_a_finished_lesson_opens_at_its_start_and_stays_done():
    device = Device()
    link = device.lessons(GAME)[0]["link"]
    start = device.open(link).board
    assert [control["id"] for control in device.view["controls"]] == ["undo", "restart", "hint"]
    while device.board["cards_left"]:
        device.follow_hint()
    assert not device.record["took_help"]
    assert device.open(link, attempt=device.record["id"]).board["cards_left"] == 0
    assert device.open(link).board == start and device.lessons(GAME)[0]["done"]


def test_a_game_that_was_stuck_and_undone_returns_as_a_drill_once_it_is_within_reach():
    device = get_stuck(Device(), "#/fourteen/1").do("restart").wait(days=1)
    links = [answer(device, True, turn / 10).view["link"] for turn in range(5)]
    assert not any("from=" in link for link in links)
    assert "from=1" in next_drill(device).view["link"]
    assert device.record["summary"]["difficulty"] == 5
    missed = device.do(winning_and_losing(device)[1][0]).settle()
    assert missed.after_result()["highlight"] == "You stay at level 2."


def test_a_lost_game_returns_as_a_drill_next_day_and_only_a_hint_there_is_help_on_that_deal():
    device = get_stuck(Device(), "#/fourteen/1")
    for turn in range(5):
        answer(device, True, turn / 10)
    assert not course(device)["drills"]["sources"]
    assert "You have met this before: Deal 1." in next_drill(device.wait(days=1)).note["text"]
    hinted = copy(device)
    hinted.ask()
    assert hinted.open("#/fourteen/1").do("restart").record["took_help"]
    device.do(winning_and_losing(device)[0][0])
    assert figures(device)[1:] == ["6", "6"]
    assert not device.open("#/fourteen/1").do("restart").record["took_help"]
    answer(answer(device, True, 0.6), True, 0.7)
    assert not course(device)["drills"]["sources"]


def test_a_win_says_how_rare_it_was_and_counts_as_expert():
    device = Device().open("#/fourteen/1").do(*solution("#/fourteen/1")).settle()
    assert device.said() == "You won! First try Random play wins this deal once in 1,700 games."
    assert (device.board["level"], device.record["summary"]["level"]) == ("expert", "hard")
    restored = Device()
    assert restored.restore(json.loads(json.dumps(device.stored))) == []
    (chart,) = restored.overview("statistics", today=device.today)["sections"][0]["charts"]
    assert [bar["label"] for bar in chart["bars"] if bar["value"]] == ["Expert"]


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_new_game_has_the_level_that_was_asked_for(level):
    """The search starts at deal 1, which is both hard and Expert."""
    link = (device := Device()).call("new_deal", game=GAME, choices={"level": level}, chance=0)
    assert device.open(link["link"]).settle().board["level"] == level

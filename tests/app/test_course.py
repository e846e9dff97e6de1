"""The course, as the page meets it."""

import pytest
from device import Device

from pyengine.app.records import attempt_of
from pyengine.core.rules import places_of
from pyengine.core.search import finish
from pyengine.games.fourteen import searches as fourteen
from pyengine.games.poker.classic.course.drills import analysis
from pyengine.games.poker.grid import swaps_between
from pyengine.games.poker.puzzle import searches as puzzle
from pyengine.games.poker.short.deals import best_from
from pyengine.teach.outline import chapters_of, steps_of

GAMES = ["fourteen", "puzzle", "classic"]
TWO_SWAPS = "#/set/puzzle-two-swaps"
SHORT = chapters_of("puzzle")["two-swaps"].puzzles


def answer_to(device):
    """From the searches themselves, since a hint would be help."""
    attempt = attempt_of(device.record)
    state = attempt.state
    match device.view["game"]:
        case "fourteen":
            line = finish(fourteen.winning_line(state).find())
            return map(places_of, fourteen.moves_of(state, line))
        case "short-puzzle":
            return finish(best_from(state).find()).swaps
        case "puzzle":
            annealed = finish(puzzle.engine_grid(*puzzle.of(attempt)).find())
            return swaps_between(state.grid, annealed.grid)
    return [finish(analysis(state).find()).right[:1]]


def solve(device):
    if "lesson=" in device.view["link"]:
        while not device.record["ended"]:
            device.follow_hint()
    else:
        device.do(*map(list, answer_to(device)))
    assert device.record["status"] == "finished"
    return device


def onward(device, parent):
    if device.view["result_card"]:
        return device.after_result(parent)["next_game"]["command"]
    return device.note["actions"][-1]["command"]


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_course_is_solved_by_following_its_main_button(game):
    device, met = Device(), []
    link = device.course(game)["chapters"][0]["link"]
    while link.startswith("#/set/"):
        step = device.open_chapter(link)["lead"]
        while step["link"] != link:
            met.append(step["link"])
            step = onward(solve(device.open(step["link"])), step["parent"])
        chapter = device.open_chapter(link)
        count = sum(row["sign"] == "first-try" for row in chapter["rows"])
        assert chapter["progress"] == f"{count} of {count} solved, {count} at the first try"
        link = chapter["lead"]["link"]
        device.engine = Device().engine
    assert len(met) == len({*met}) == len(steps_of(game)) and link == f"#/learn/{game}"
    course = device.course(game)
    assert course["lead"] is None and all(one["done"] for one in course["chapters"])
    assert not course["drills"] or course["drills"]["figures"][1]["value"] == "0"
    assert device.home()["learn"]["link"] != f"#/learn/{game}"


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_is_in_one_chapter_in_its_own_order(device, game):
    names = [device.open(row["link"]).view["name"] for row in device.lessons(game)]
    assert [name.split(":")[0] for name in names] == [f"Lesson {n + 1}" for n in range(len(names))]


def test_home_names_the_next_step_and_one_that_is_skipped_holds_nobody_up(device):
    assert device.home()["learn"] == {"text": "Next: The sums", "link": "#/learn/fourteen"}
    solve(device.open(SHORT[2]))
    step = {"text": "Next: Two cards short, puzzle 4", "link": "#/learn/puzzle"}
    assert device.home()["learn"] == step
    home = device.open(SHORT[0]).do([0, 1]).home()
    assert (home["learn"]["text"], home["unfinished"]) == ("Next: Two cards short, puzzle 1", [])
    assert device.do("resign").home()["learn"]["text"] == "Next: Two cards short, puzzle 2"
    solve(device.open(SHORT[-1]))
    assert device.open_chapter(TWO_SWAPS)["lead"]["label"] == "Next: Finish a hand"


def test_only_a_first_try_without_help_has_the_star(device):
    solve(device.open(SHORT[0]).do([0, 1], "undo")).ask("solution")
    solve(device.open(SHORT[1]).do([0, 1], [0, 1], "restart"))
    device.open(SHORT[2]).ask()
    solve(device)
    device.open(SHORT[3]).do([0, 1])
    chapter = device.open_chapter(TWO_SWAPS)
    assert [(row["sign"], row["result"]["text"]) for row in chapter["rows"][1:5]] == [
        ("first-try", "First try"),
        ("plain", "Solved in 2 tries"),
        ("plain", "Solved at the first try, with help"),
        ("plain", "Begun"),
    ]
    assert chapter["progress"] == "3 of 8 solved, 1 at the first try"
    other = Device()
    assert other.restore(device.stored) == [] and other.open_chapter(TWO_SWAPS) == chapter


def test_a_miniature_has_its_place_for_a_name_and_no_guide_gives_it_away(device):
    chapter = next(iter(chapters_of("fourteen").values()))
    device.options["guide"] = True
    device.open(chapter.puzzles[0]).settle()
    assert device.view["name"] == f"{chapter.title}, puzzle 1" and not device.note["marks"]
    assert device.note["text"] == Device().open("#/fourteen/1").settle().note["text"]
    assert device.view["parent"] == device.course("fourteen")["chapters"][0]["link"]
    before = device.statistics()
    assert solve(device).statistics() == before


def test_a_whole_deal_leads_on_through_the_course_only_if_it_was_opened_there(device):
    last = device.course("fourteen")["chapters"][-1]["link"]
    assert solve(device.open("#/fourteen/1383")).view["name"] == "Deal 1383"
    assert device.after_result()["next_game"]["label"] == "New game"
    assert device.after_result(last)["next_game"]["command"]["link"] == last


def test_a_puzzle_in_a_players_own_set_leads_on_through_that_set(device):
    own = device.call("new_set", title="", links=[SHORT[0], "#/classic/1"])["link"]
    assert solve(device.open(SHORT[0])).after_result()["next_game"]["command"]["link"] == SHORT[1]
    assert device.after_result(own)["next_game"]["command"]["link"] == "#/classic/1"


def test_a_chapter_is_a_set_with_results_to_send_and_a_table(device):
    friend = solve(Device().open(SHORT[0]).do([0, 1], [0, 1], "restart"))
    sent = friend.open_chapter(TWO_SWAPS)["shares"][0]["link"]
    assert sent.startswith(f"{TWO_SWAPS}?beat=1/")
    solve(device.open(SHORT[0]))
    assert device.open_chapter(sent)["rows"][1]["friend"] == "No nickname: Solved in 2 tries"
    assert device.route["name"] is None and device.pasted["sets"] == []
    assert [one["points"] for one in device.standings(TWO_SWAPS)["players"]] == [2, 1]

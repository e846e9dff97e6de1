"""The tools, par, verdicts and lessons of both poker games, as the page meets them."""

import re
from random import Random

import pytest
from device import Device, RefusedError, actions, blocks, solution

from pyengine.core.cards import DECK
from pyengine.games.poker.classic.scoring import grade_of
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import line_scores, swapped
from pyengine.games.poker.hands import AMERICAN
from pyengine.games.poker.puzzle.course import LESSONS

PUZZLE = "#/puzzle/2027-01-01"
THERE_AND_BACK = ([0, 1], [0, 1])


def grid_of(board):
    return tuple(cell and cell["face"] for cell in board["cells"])


def next_drill(device, chance):
    ids = [source["id"] for source in device.course("classic")["drills"]["sources"]]
    lost = [record for record in device.stored if record["id"] in ids]
    link = device.call("next_drill", rows=device.rows(), game="classic", lost=lost, chance=chance)
    return device.open(link).settle()


def hinted_cell(device):
    marks = Device().open(device.view["link"]).ask()["marks"]
    return next(int(cell) for cell, mark in marks.items() if mark == "hint")


# The Puzzle


def test_a_preview_is_what_the_scorer_gives_and_changes_nothing(device):
    grid, random = grid_of(device.open(PUZZLE).board), Random(1)
    for swap in (random.sample(range(25), 2) for _ in range(40)):
        board = device.call("preview", record=device.record, places=swap)["board"]
        lines = line_scores(swapped(grid, swap))
        assert [(line["hand"].lower(), line["points"]) for line in board["lines"]] == lines
        assert board["score"] == sum(line.points for line in lines)
    assert device.do("refresh").record["moves"] == ""


def test_classic_has_no_preview_since_that_would_show_the_next_card(device):
    with pytest.raises(RefusedError):
        device.call("preview", record=device.open("#/classic/1").record, places=[0])


def test_the_highest_grid_comes_back_from_anywhere_and_that_is_no_help(device):
    assert device.open(PUZZLE).do("back-to-best").record["moves"] == ""
    highest = device.do(*solution(PUZZLE)[:4]).board
    for away in ([[6, 0], [11, 24]], ["undo", "undo", [0, 1]], ["restart"], ["restart", [3, 4]]):
        assert device.do(*away).board["score"] < highest["score"] == device.board["highest"]
        device.do("back-to-best", "back-to-best")
        assert (grid_of(device.board), device.board["swaps"]) == (grid_of(highest), 4)
    assert not device.record["took_help"]


@pytest.mark.parametrize(
    "away", [[[6, 0], [11, 24]], ["restart", [3, 4], [5, 9], [0, 7]], ["undo"]]
)
def test_one_undo_takes_back_a_return_to_the_highest_grid(device, away):
    left = device.open(PUZZLE).do(*solution(PUZZLE)[:4], *away).board
    undo = device.do("back-to-best").open(PUZZLE).buttons()["Undo"]["command"]
    assert device.run(undo).board == left
    assert device.run(undo).board["swaps"] == left["swaps"] - 1


@pytest.mark.parametrize("away", [["restart"], ["restart", [3, 4], "undo"], ["undo"] * 5])
def test_a_return_to_the_highest_grid_from_the_deal_is_undone_to_the_deal(device, away):
    dealt = grid_of(device.open(PUZZLE).board)
    device.do(*solution(PUZZLE)[:4], [6, 0], *away, "back-to-best").press("Undo")
    assert (grid_of(device.board), device.board["swaps"]) == (dealt, 0)
    assert device.reply["said"].startswith("Back at the position that you left.")


@pytest.mark.parametrize("link", [PUZZLE, "#/fourteen/1"])
def test_the_best_moves_made_again_one_by_one_are_undone_one_by_one(device, link):
    *moves, last = solution(link)[:4]
    device.open(link).do(*moves, last, "undo", "restart")
    before = device.do(*moves).board
    assert device.do(last).press("Undo").board == before


def test_undo_is_one_swap_after_a_restart_that_led_higher(device):
    device.open(PUZZLE).do([3, 4], "restart", *solution(PUZZLE)[:4])
    assert device.press("Undo").board["swaps"] == 3


@pytest.mark.parametrize("link", [PUZZLE, "#/puzzle/2027-01-16"])
def test_hints_from_the_deal_take_par_and_each_names_a_hand(device, link):
    par = device.open(link).settle().board["par"]
    for left in range(par, 0, -1):
        said = device.ask()["text"]
        assert re.search(
            f"(pair|three|four|flush|straight|house).* The target in {left} swap", said
        )
        device.follow_hint()
    assert (device.board["stars"], device.board["swaps"]) == (3, par)
    assert "Perfect in" in device.ask()["text"]
    last = device.ask("par", 99)
    assert (last["count"], last["board"]["swaps"]) == (par + 1, par)
    assert last["board"]["score"] >= last["board"]["star_scores"][-1]


def test_a_hint_keeps_to_its_route_after_the_player_has_left_pars(device):
    device.open(PUZZLE).settle().do([0, 24], [1, 23], [5, 12], [7, 19])
    counts = []
    while not device.record["ended"]:
        counts.append(int(re.search(r"in (\d+) swap", device.ask()["text"])[1]))
        device.follow_hint()
    assert counts == [*range(len(counts), 0, -1)]


def test_the_win_comes_first_and_then_perfect_and_par_are_on_offer(device):
    device.open(PUZZLE).settle().do(*THERE_AND_BACK, *solution(PUZZLE)[:-1])
    assert not re.search("par|Perfect|star", device.said())
    perfect = "Try for Perfect: 260, the best possible score."
    device.do(solution(PUZZLE)[-1])
    assert device.said() == f"Target made! {perfect} Try for par: restart, and win in 9 swaps."
    assert device.figures("puzzle", "Won in as few swaps as the computer") == ["0"]

    assert device.do("restart").view["result_card"] is None
    assert device.said().endswith("For par, reach the target in 9 swaps.")
    assert (device.board["stars"], device.view["milestone"]) == (3, 1)
    device.do(*solution(PUZZLE))
    assert device.said() == f"Target made! {perfect} Par made: 9 swaps, as few as the computer."
    assert device.figures("puzzle", "Won in as few swaps as the computer") == ["1"]


def test_a_target_that_was_made_unaided_stays_so(device):
    device.open(PUZZLE).settle().do(*solution(PUZZLE))
    while device.board["score"] < 260:
        device.follow_hint()
        assert "with help" not in device.said() and device.view["tag"] is None
    assert device.said().startswith("Target made! Help took you on to 260")
    label = device.home()["dailies"]["puzzle"]["result"]["text"]
    assert label == "Target made, then helped on to 260"
    assert "Before any help: 215 points" in device.shared()["words"]
    assert device.figures("puzzle", "Made without help") == ["1"]
    assert not {"Hint", "Show the best grid"} & set(device.buttons())
    assert list(blocks(device.ask("compare"))) == ["paragraph"]


def test_copying_pars_route_does_not_improve_an_unaided_result(device):
    device.open(PUZZLE).settle().do(*THERE_AND_BACK, *solution(PUZZLE)).ask("par")
    assert device.do("restart", *solution(PUZZLE)).record["summary"]["to_target"] == 11


def test_a_result_keeps_the_par_that_it_was_set_against(device):
    device.open(PUZZLE, findings={"par": 12}).settle().do(*solution(PUZZLE))
    elsewhere = Device()
    elsewhere.restore([device.record | {"check": 0}])
    assert "Par beaten: the computer needed 12" in elsewhere.open(PUZZLE).settle().said()


def test_the_nudge_asks_for_no_hand_that_already_scores(device):
    device.open("#/puzzle/AS7HKD2C9SQS7D3HJS4C7CKS5H9D2HTS6HKH9C4D7S2D8HKC4H").settle()
    device.run(device.ask("par", 99)["note"]["actions"][0]["command"])
    grid, marks = grid_of(device.board), device.ask("nudge")["marks"]
    cells = [int(cell) for cell in marks]
    assert len({cell // 5 for cell in cells}) > 1 and len({cell % 5 for cell in cells}) > 1
    assert [grid[cell][0] for cell in cells].count("7") < 4


# Classic


@pytest.mark.parametrize("placed", [0, 7, 16, 22])
def test_nothing_shown_in_classic_depends_on_the_cards_to_come(placed):
    random, cards = Random(placed), numbered_deal(5).cards
    seen, cells = cards[: placed + 1], random.sample(range(25), placed)
    others = random.sample([card for card in DECK if card not in cards], 24 - placed)
    topics = ["hint", "cells", *([kind, n] for kind in ("outlook", "hands") for n in range(10))]

    def shown(deal):
        device = Device().open(f"#/classic/{''.join(deal)}").place(cells).settle()
        return (
            device.board,
            str(device.note).replace("".join(deal), ""),  # A button may link to the same cards.
            device.reply["said"].split(". ")[-1],
            *map(device.ask, topics),
        )

    assert shown(cards) == shown([*seen, *others])


def test_a_lines_outlook_is_no_help(device):
    device.open("#/classic/1").place([0, 1, 2, 3, 4, 5])
    assert device.ask(["outlook", 0])["text"] == "Row 1 is full, and has no hand."
    assert re.match("For .*, row 2 needs ", device.ask(["outlook", 1])["text"])
    assert actions(device.ask(["hands", 1])) == [] and not device.record["took_help"]


@pytest.mark.parametrize("number", range(1, 13))
def test_the_reviews_sum_is_the_score_and_its_costly_moves_have_reasons(device, number):
    device.open(f"#/classic/{number}").place(Random(number).sample(range(25), 25))
    report = blocks(device.ask("report"))
    *parts, score = (int(row["value"].replace("−", "-")) for row in report["sum"]["figures"])
    assert sum(parts) == score == device.board["score"]
    assert f"Grade {grade_of(-parts[-1], AMERICAN)} " in device.said()
    costliest = device.run(report["costliest"]["actions"][0]["command"]).reply["step_view"]
    assert re.search("keeps|makes|brings", costliest["note"]["text"])


@pytest.mark.parametrize("link", ["#/classic/1", "#/classic/2", "#/classic/3?table=english"])
@pytest.mark.parametrize("slips", [0, 2, 12])
def test_the_losses_that_a_review_shows_add_up_to_its_total(device, link, slips):
    random = Random(slips)
    device.open(link)
    for is_slip in random.sample([True] * slips + [False] * (25 - slips), 25):
        device.do(random.choice(device.board["legal"])) if is_slip else device.follow_hint()
    report = blocks(device.ask("report"))
    steps = [device.ask("review", step) for step in range(26)]
    shown = [re.search(r"(?:by about|lost) (\d+)", step["note"]["text"]) for step in steps]
    total = report["sum"]["figures"][2]["value"]
    assert sum(int(loss[1]) for loss in shown if loss) == int(total.lstrip("−"))
    for move in report["costliest"]["actions"] if "costliest" in report else ():
        assert f"lost {shown[move['command']['step']][1]} point" in move["label"]
    assert [step["place"] for step in steps[-2:]] == ["Move 25 of 25", "The grid is full"]


@pytest.mark.parametrize("name", ["7", "2027-01-01"])
def test_an_english_game_becomes_an_english_puzzle(device, name):
    cards = grid_of(device.open(f"#/classic/{name}?table=english").place(range(25)).board)
    device.press("Play these cards as a puzzle")
    assert device.view["name"].endswith("English points") and grid_of(device.board) == cards
    assert {"hand": "Straight", "points": 12} in device.board["hands"]


# Learning


@pytest.mark.parametrize("game", ["puzzle", "classic"])
def test_each_lesson_is_finished_by_its_hints(device, game):
    for lesson in device.lessons(game):
        assert device.open(lesson["link"]).view["link"] == lesson["link"]
        for _ in range(3):
            if not device.record["ended"]:
                device.follow_hint()
        assert device.view["milestone"] and not device.view["shares"]
        assert not device.ask()["marks"]
    assert {lesson["done"] for lesson in device.lessons(game)} == {True}
    assert device.figures(game, "Played") == ["0"]
    other = Device()
    assert other.restore([record | {"check": 0} for record in device.stored]) == []
    assert other.lessons(game) == device.lessons(game)


def test_the_lesson_on_dips_has_one(device):
    device.open(device.lessons("puzzle")[[*LESSONS].index("dip")]["link"])
    assert "dips" in device.ask()["text"]


@pytest.mark.parametrize(("game", "name"), [("puzzle", "swap"), ("classic", "suits")])
def test_a_lessons_words_are_not_said_of_other_cards(device, game, name):
    device.open(f"#/{game}/{''.join(numbered_deal(1).cards)}?lesson={name}")
    assert "other cards" in device.note["text"]


def test_a_wrong_cell_in_a_lesson_gets_its_reason_and_another_try(device):
    device.open(device.lessons("classic")[3]["link"]).place([19])
    assert "keeps row 4 open for a full house" in device.note["text"]
    assert device.board["in_hand"] is None and "Next card" not in device.reply["said"]
    with pytest.raises(RefusedError):
        device.place([4])
    assert device.press("Try again").place([4]).board["in_hand"]["face"] == "8D"


def test_drills_are_judged_counted_and_return_to_a_costly_move(device):
    device.open("#/classic/3").place(range(25)).settle()
    next_drill(device, 0.1)
    assert device.place([hinted_cell(device)]).note["text"].startswith("Right. It ")

    next_drill(device, 0.2)
    losses = Device().open(device.view["link"]).ask("cells")["losses"]
    device.place([int(max(losses, key=losses.get))])
    assert " is better by about " in device.note["text"] and not device.record["ended"]
    assert device.press("Try again").place([hinted_cell(device)]).record["ended"]

    assert "a costly move of yours: Deal 3." in next_drill(device, 0.3).note["text"]
    placed = [card for card in grid_of(device.board) if card]
    assert placed == [*numbered_deal(3).cards[: len(placed)]]
    drills = device.course("classic")["drills"]
    assert [figure["value"] for figure in drills["figures"]] == ["1 of 5", "2", "1"]
    assert drills["sources"] == []
    other = Device()
    assert other.restore([record | {"check": 0} for record in device.stored]) == []
    assert other.stored == device.stored


@pytest.mark.parametrize("table", ["", "?table=english"])
@pytest.mark.parametrize("number", [1, 2, 4])
def test_a_game_graded_e_gives_a_beginner_a_drill_with_its_own_points(device, number, table):
    points = device.open(f"#/classic/{number}{table}").place(range(25)).settle().board["hands"]
    assert "Grade E" in device.said()
    for chance in (0.1, 0.2):
        next_drill(device, chance).place([hinted_cell(device)])
    assert len(device.course("classic")["drills"]["data_files"]) == 1 + bool(table)
    assert f"yours: Deal {number}." in next_drill(device, 0.3).note["text"]
    assert device.board["hands"] == points and ("English" in device.view["name"]) == bool(table)
    assert device.record["summary"]["difficulty"] < 5
    assert device.place([hinted_cell(device)]).record["ended"]
    assert Device().restore([record | {"check": 0} for record in device.stored]) == []


def test_the_puzzle_has_no_drills_and_a_link_to_them_leads_to_its_lessons(device):
    assert device.course("puzzle")["drills"] is None
    assert device.call("next_drill", rows={}, game="puzzle", lost=[], chance=0) == "#/learn/puzzle"


def test_only_a_par_that_is_proven_is_said_to_be(device):
    assert "may exist" in device.open("#/puzzle/1").ask("par", 99)["note"]["text"]
    near = device.do(*solution("#/puzzle/1")[:-3]).board
    link = "#/puzzle/" + "".join(grid_of(near))
    assert "Par is proven" in Device().open(link).ask("par", 99)["note"]["text"]
    won = Device().open(link).do(*solution(link)).settle()
    assert f"Par made: {len(solution(link))} swaps, proven to be the fewest." in won.said()

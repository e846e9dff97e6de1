"""The card of a result, the archive, and what a move is answered with."""

import random

import pytest
from device import Device, RefusedError, solution

from pyengine.games.poker.board import line_ends
from pyengine.games.poker.hands import TABLES

DAY = "2027-01-01"
GAMES = ("fourteen", "puzzle", "classic")
ONE_TRAP = "#/fourteen/5H-9C-9D5S-x-x-x-x-x-x-x-x-x"
FOUR_CARDS = "#/fourteen/5H-9C-7D-7S-x-x-x-x-x-x-x-x"


def finish(device, link, seconds=60):
    moves = [[cell] for cell in range(25)] if "classic" in link else solution(link)
    return device.open(link).settle().look(seconds).do(*moves).settle()


def figures(listed):
    return {figure["label"]: figure["value"] for figure in listed}


def next_game(device, **choices):
    found = device.after_result(**choices)
    return found["next_game"]["command"].get("link"), found["next_game_leads"]


@pytest.mark.parametrize("link", [*(f"#/{game}/{DAY}" for game in GAMES), "#/fourteen/21"])
def test_a_result_has_a_card_that_no_hint_can_take_away_for_nothing(device, link):
    assert device.open(link).settle().view["result_card"] is None
    assert finish(device, link).view["result_card"]["headline"]
    assert device.note["actions"][0]["label"] == "Share result"
    assert ("Hint" in device.buttons()) == ("puzzle" in link)


def test_someone_elses_game_has_no_card(device):
    replay = finish(Device(), "#/fourteen/1").shared("moves")["link"]
    assert device.open(replay, agreed=True).view["result_card"] is None


def test_each_daily_leads_to_the_next_on_the_chosen_table_and_the_last_to_sharing(device):
    assert next_game(finish(device, f"#/puzzle/{DAY}")) == (f"#/fourteen/{DAY}", True)
    finish(device, f"#/fourteen/{DAY}")
    assert next_game(device, table="english") == (f"#/classic/{DAY}?table=english", True)
    assert next_game(finish(device, f"#/classic/{DAY}")) == (None, False)
    assert device.after_result()["home"] == device.home()


def test_a_daily_in_progress_is_led_back_to_and_one_given_up_is_not(device):
    device.open(f"#/classic/{DAY}?table=english").place([0])
    device.open(f"#/puzzle/{DAY}").do([0, 1], "resign")
    assert next_game(finish(device, f"#/fourteen/{DAY}")) == (
        f"#/classic/{DAY}?table=english",
        True,
    )


def test_an_archive_game_leads_to_the_next_unplayed_day_and_to_its_month(device):
    device.open("#/classic/2026-12-31").place([0])
    finish(device, "#/classic/2026-12-30?table=english")
    assert next_game(device) == (f"#/classic/{DAY}?table=english", True)
    assert device.after_result()["next_game"]["command"]["parent"] == "#/calendar/classic/2027-01"
    assert device.after_result()["calendar"]["command"]["link"] == "#/calendar/classic/2026-12"
    assert device.after_result()["streak"] == 0
    device.open(f"#/classic/{DAY}").place([0])
    assert next_game(device.open("#/classic/2026-12-30?table=english"))[0] == (
        "#/classic/2026-12-29?table=english"
    )


def test_the_streak_shows_only_on_a_daily_that_is_part_of_it(device):
    for day in (1, 2, 3):
        device.open(f"#/classic/2027-01-0{day}").ask()
        found = finish(device, f"#/classic/2027-01-0{day}").after_result()
        assert found["streak"] == day
        device.wait(days=day < 3)
    assert found["highlight"] == "Your longest streak"
    for link in ("#/classic/5", "#/classic/2027-01-09", "#/classic/2026-06-01"):
        assert finish(device, link).after_result()["streak"] == 0


def test_a_feat_is_true_of_all_other_results(device):
    def highlight(number, seconds):
        return finish(device, f"#/fourteen/{number}", seconds).after_result()["highlight"]

    device.open("#/fourteen/1").ask()
    assert highlight(1, 10) == "Your first win"
    assert highlight(2, 100) == "Your first win without help"
    assert highlight(4, 88) == "Your fastest win, by 0:12"
    assert "fastest" not in (highlight(5, 88) or "")
    assert device.open("#/fourteen/1").after_result()["highlight"] != "Your first win"
    assert finish(device, FOUR_CARDS, 1).after_result()["highlight"] is None


def test_practice_is_no_feat_and_a_best_score_is(device):
    assert finish(device, "#/classic/1").after_result()["highlight"] == "Your first full grid"
    low = device.board["score"]
    device.do("restart").do(*solution("#/classic/1")).settle()
    assert device.after_result()["highlight"] is None
    device.open("#/classic/2").do(*solution("#/classic/2")).settle()
    assert (
        device.after_result()["highlight"] == f"Your best score, by {device.board['score'] - low}"
    )


def test_statistics_open_on_four_figures(device):
    for link in ("#/classic/1", "#/classic/2?table=english", "#/classic/3?table=english"):
        finish(device, link)
    sections = {one["game"]: one for one in device.overview("statistics", today=DAY)["sections"]}
    assert max(len(section["figures"]) for section in sections.values()) == 4
    assert "Average score, English points" in figures(sections["classic"]["figures"])
    assert "Average score" in figures(sections["classic"]["more"])


def test_a_month_has_every_games_results_and_totals_of_its_own_days(device):
    finish(device, f"#/fourteen/{DAY}", 75)
    finish(device, "#/fourteen/1", 5)
    finish(device, "#/fourteen/2026-12-31", 6)
    device.open(f"#/classic/{DAY}").place([0]).wait(days=4)
    finish(device, "#/fourteen/2027-01-03", 90)
    device.open("#/fourteen/2027-01-05").do(solution("#/fourteen/2027-01-05")[0])
    month = device.month("fourteen", "2027-01")
    totals = {
        "Played": "3",
        "Finished": "2",
        "First try, without help": "2",
        "Fastest win without help": "1:15",
    }
    assert figures(month["totals"]) == totals
    assert [day["kept"] for day in month["days"][:3]] == [True, False, False]
    first = month["days"][0]["results"]
    assert {game: first[game]["done"] for game in first} == {"fourteen": True, "classic": False}
    assert month["unplayed"] == "2027-01-04"
    assert device.month("fourteen", "2027-02")["unplayed"] is None
    with pytest.raises(RefusedError, match="no such month"):
        device.month("fourteen", "2027-13")


def test_a_view_says_what_home_will(device):
    assert device.open(f"#/puzzle/{DAY}").view["result_label"] is None
    assert device.do([0, 1]).view["result_label"] == device.home()["dailies"]["puzzle"]["result"]
    assert device.open("#/puzzle/2027-01-09").do([0, 1]).view["result_label"] is None


def test_one_tap_takes_exactly_the_cards_with_a_single_uncovered_partner(device):
    assert "completes" not in device.open("#/fourteen/1").board
    device.options["switches"] = ["oneTap"]
    chance = random.Random(3)
    for number in range(1, 6):
        while (board := device.open(f"#/fourteen/{number}").board)["legal"]:
            tops = list(board["places"])
            partners = {
                card: [one for one in tops if one != card and one[0] == board["partners"][card[0]]]
                for card in tops
            }
            singles = {card: found[0] for card, found in partners.items() if len(found) == 1}
            assert board["completes"] == singles
            device.do(chance.choice(board["legal"]))
    assert not device.record["helped"]
    lesson = device.lessons("fourteen")[0]
    assert "completes" not in device.open(lesson["link"]).board


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_a_rarer_hand_has_a_higher_tier(table):
    hands = ("KC KH 4D 6S TH", "2D 6D 9D JD KD", "8C 8D 8H 8S 3C", "5S 6S 7S 4S 3S")
    rows = [*hands, "TC JC QC AC 9C"], ["TS JS QS KS AS"]
    grids = [(*" ".join(part).split(), *[None] * 20)[:25] for part in rows]
    tiers = [line["tier"] for line in line_ends(grids[0], table)[:4]]
    assert [*tiers, line_ends(grids[1], table)[0]["tier"]] == [0, 1, 2, 3, 4]


def test_a_typed_layout_says_that_it_is_short_before_its_verdict(device):
    said = device.open(FOUR_CARDS).settle().note["text"]
    assert said.startswith("This is not a full deal: 48 cards are missing.")
    assert "full deal" not in device.do([0, 1]).note["text"]


def test_the_guide_hides_no_answer_from_someone_who_entered_the_cards(device):
    device.options["guide"] = True
    assert "This deal can be won. Tap two" in device.open(ONE_TRAP).settle().note["text"]
    cards = "".join(cell["face"] for cell in device.open("#/puzzle/1").board["cells"])
    assert "best grid" not in str(device.note)
    assert device.open(f"#/puzzle/{cards}").note["actions"][0]["label"] == "Show the best grid"


@pytest.mark.parametrize("helped", [False, True])
@pytest.mark.parametrize("link", ["#/fourteen/21", *(f"#/{game}/{DAY}" for game in GAMES)])
def test_the_card_says_with_help_exactly_when_the_shared_text_does(device, link, helped):
    device.open(link).settle()
    if helped:
        device.ask()
    device.do(*solution(link))
    for _ in ("before the last searches", "after them"):
        card = device.view["result_card"]
        assert ("with help" in card.get("over", card["headline"])) == helped
        assert ("with help" in device.shared()["words"].lower()) == helped
        device.settle()


def test_a_full_grid_says_with_help_before_it_has_a_grade(device):
    device.open("#/classic/918273").ask()
    assert device.place(range(25)).view["result_card"]["headline"] == "The grid is full, with help"

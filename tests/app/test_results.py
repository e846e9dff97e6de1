"""What counts, as docs/playing.md promises it."""

import re
from math import ceil

import pytest
from device import Device, blocks, get_stuck, solution

from pyengine import best_grid, classic_deal

DAY = "2027-01-01"
FOURTEEN, PUZZLE, CLASSIC = DAILIES = [
    f"#/{game}/{DAY}" for game in ("fourteen", "puzzle", "classic")
]
ONE_TRAP = "#/fourteen/5H-9C-9D5S-x-x-x-x-x-x-x-x-x"


def finish(device, link):
    return device.open(link).settle().do(*solution(link)).settle()


def replay_of(link):
    return finish(Device(), link).shared("moves")["link"]


def lose(device):
    """Play Fourteen Out by its last legal move until the game is lost."""
    while device.board["legal"]:
        device.do(device.board["legal"][-1]).settle()
    assert device.board["cards_left"]
    return device


# Nothing earned is taken away


def test_a_restored_backup_lowers_no_streak_day_or_best():
    early, late = Device(), Device().wait(hours=3)
    early.open(CLASSIC).place([0])
    early.open(PUZZLE).settle().ask()
    early.do(*solution(PUZZLE))
    finish(late, CLASSIC).open(PUZZLE).do(*solution(PUZZLE)[:-3])
    earned = [late.statistics()[game]["Best score without help"] for game in ("puzzle", "classic")]
    assert late.restore(early.stored) == []
    assert [
        late.statistics()[game]["Best score without help"] for game in ("puzzle", "classic")
    ] == earned
    assert (late.figures("classic", "Played"), late.streaks()) == (["1"], [1, 1])
    assert late.day("classic", DAY)["result"]["done"]
    assert late.figures("puzzle", "Targets made", "Made without help") == ["1", "0"]


@pytest.mark.parametrize("best_first", [True, False])
def test_a_deal_counts_once_by_its_best_attempt(best_first):
    better, worse = Device().wait(hours=not best_first), Device().wait(hours=best_first)
    better.open(PUZZLE).settle().do(*solution(PUZZLE)[:-1])
    worse.open(PUZZLE).settle().do(solution(PUZZLE)[0], "resign")
    assert better.board["highest"] > worse.board["highest"]
    finish(better, FOURTEEN)
    worse.open(FOURTEEN).do(solution(FOURTEEN)[0], "resign")
    worse.restore(better.stored)
    assert worse.figures("fourteen", "Played", "Won") == ["1", "1"]
    [chart] = worse.overview("statistics", today=DAY)["sections"][1]["charts"]
    assert [bar["value"] for bar in chart["bars"]] == [0, 0, 1, 0]
    assert worse.home()["dailies"]["puzzle"]["result"]["stars"] == 2


def test_of_two_equal_results_the_unaided_one_is_shown(device):
    helped = Device()
    helped.open(FOURTEEN).ask()
    finish(device, FOURTEEN).restore(finish(helped, FOURTEEN).stored)
    assert device.home()["dailies"]["fourteen"]["result"]["text"] == "First try"


def test_a_target_that_was_copied_from_an_answer_says_so(device):
    device.open(PUZZLE).settle().run(device.ask("par", 99)["note"]["actions"][0]["command"])
    assert device.figures("puzzle", "Targets made", "Made without help") == ["1", "0"]
    assert device.said().startswith("Target made, with help") and "par" not in device.said()


def test_bests_come_from_every_attempt_that_counts():
    quick, careful = Device(), Device()
    get_stuck(quick, FOURTEEN).look(65).do("restart", *solution(FOURTEEN)).settle()
    careful.open(FOURTEEN).look(600).do(*solution(FOURTEEN))
    quick.restore(careful.stored)
    labels = ("Won without help", "Fastest win without help")
    assert quick.figures("fourteen", *labels) == ["1", "1:05"]
    assert quick.leading_chart("fourteen")[:2] == [1, 0]


def test_playing_on_changes_no_result(device):
    finish(device.open(FOURTEEN).look(30), FOURTEEN)
    figures, shared, ended = device.statistics(), device.shared(), device.record["ended"]
    device.look(500).ask("review")
    device.do("restart", *solution(FOURTEEN)[:3], "undo")
    assert (device.statistics(), device.shared(), device.record["ended"]) == (
        figures,
        shared,
        ended,
    )
    assert device.shared("moves")["link"] == replay_of(FOURTEEN)


def test_a_puzzles_result_is_that_of_its_highest_grid(device):
    shared, compared = finish(device, PUZZLE).shared(), device.ask("compare")
    swaps = device.ask("best", 0)
    for step in ([0, 24], [3, 11], "restart"):
        assert device.do(step).board["score"] < device.board["highest"]
        assert (device.shared(), device.ask("compare")) == (shared, compared)
        assert device.ask("best", 0) == swaps
    assert blocks(compared)["grids"]["sides"][0]["title"] == f"Yours: {device.board['highest']}"


# Help belongs to the cards


def test_help_marks_only_a_result_that_came_after_it(device):
    device.open(ONE_TRAP).do([1, 2], [0, 2]).ask("review")
    assert not device.do("restart", "redo", "redo").record["helped"]
    device = Device().open(ONE_TRAP).do([1, 2])
    device.follow_hint()
    assert device.said() == "You won, with help. First try"


def test_a_helped_win_is_a_win_and_no_personal_best(device):
    device.open(FOURTEEN).ask()
    labels = ("Won", "Won without help", "Fastest win without help")
    assert finish(device, FOURTEEN).figures("fourteen", *labels) == ["1", "0", "–"]
    device.open(CLASSIC).ask()
    assert finish(device, CLASSIC).figures("classic", "Played", "Best score without help") == [
        "1",
        "–",
    ]
    device.open(PUZZLE).ask()
    assert finish(device, PUZZLE).figures("puzzle", "Best score without help") == ["–"]
    earned = device.open("#/puzzle/1").do(*solution("#/puzzle/1")[:3]).board["highest"]
    assert device.figures("puzzle", "Best score without help") == [str(earned)]


@pytest.mark.parametrize(
    ("link", "topic"),
    [
        *((FOURTEEN, topic) for topic in ("hint", "hinted-move", "solution", "review")),
        *((PUZZLE, topic) for topic in ("hint", "nudge", "search", "best", "compare")),
        *((CLASSIC, topic) for topic in ("hint", "cells")),
    ],
)
def test_every_answer_is_help_and_searching_for_it_is_not(device, link, topic):
    device.open(link).settle().do(solution(link)[0])
    assert device.call("prepare", record=device.record, topic=topic) is None
    assert not device.do("refresh").record["took_help"]
    device.ask(topic)
    assert device.do(*solution(link)[1:]).record["helped"]


def test_play_from_here_is_help(device):
    first, *rest = solution(FOURTEEN)
    device.open(FOURTEEN).do(first).run({"do": "goto", "moves": []})
    assert device.do(first, *rest).record["helped"]


def test_a_warning_is_help_and_running_out_of_moves_is_not(device):
    assert not lose(device.open("#/fourteen/1")).record["took_help"]
    device.options["switches"] = ["warn"]
    while device.board["legal"] == [] or "no longer" not in device.note["text"]:
        device.do("undo").settle()
    assert device.record["took_help"]


def test_why_a_deal_is_impossible_is_no_help_but_why_a_move_lost_is(device):
    device.open("#/fourteen/21").settle().ask("why")
    assert not device.record["took_help"]
    lose(device.open("#/fourteen/1")).ask("why")
    assert device.record["took_help"]


@pytest.mark.parametrize(
    ("helped_at", "played_at"),
    [
        (FOURTEEN, "#/fourteen/780317"),
        ("#/fourteen/780317", FOURTEEN),
        ("#/classic/1?table=english", "#/classic/1"),
        ("#/puzzle/" + "".join(sorted(classic_deal(1).cards)), "#/puzzle/1"),
    ],
)
def test_help_follows_the_cards_to_another_link(device, helped_at, played_at):
    device.open(helped_at).ask()
    assert device.open(played_at).view["tag"] in ("With help", "Practice")
    assert re.search("with help|practice", device.note["text"])
    assert finish(device, played_at).record["helped"]
    assert not finish(device, "#/puzzle/2").record["helped"]


@pytest.mark.parametrize("topic", ["hint", "report", "review", "coach", "best", "answer-sheet"])
def test_classic_is_help_in_the_puzzle_only_if_the_best_grid_was_seen(device, topic):
    device.open(CLASSIC).ask()
    device.place(range(25)).ask(topic)
    link = device.press("Play these cards as a puzzle").view["link"]
    assert finish(device, link).record["helped"] == (topic in ("best", "answer-sheet"))


def test_a_friends_win_is_help_once_the_player_has_agreed_to_see_it(device):
    device.open(replay_of(FOURTEEN), agreed=True)
    assert device.press("Play it yourself").do(*solution(FOURTEEN)).record["helped"]


def test_a_friends_grid_is_help_at_a_glance_but_ones_own_is_not(device):
    assert finish(device.open(replay_of(PUZZLE), agreed=True), PUZZLE).record["helped"]
    own = Device().open(PUZZLE).do(*solution(PUZZLE)[:6])
    own.open(own.shared("moves")["link"])
    assert not own.open(PUZZLE).do(*solution(PUZZLE)[6:]).record["helped"]


def test_a_merge_reopens_no_result_but_informs_the_next(device):
    other = Device()
    for link in (FOURTEEN, PUZZLE):
        other.open(link).ask()
    finish(device, FOURTEEN).open(PUZZLE).do(solution(PUZZLE)[0])
    device.restore(other.stored)
    assert not device.open(FOURTEEN).do("undo", "redo").record["helped"]
    assert device.open(PUZZLE).do(*solution(PUZZLE)[1:]).record["helped"]


# A friend's game


@pytest.mark.parametrize("link", DAILIES)
def test_a_friends_game_is_never_the_players_result(device, link):
    replay, untouched = replay_of(link), device.statistics()
    device.open(replay, agreed=True).settle()
    assert device.home()["unfinished"] == []
    for step in ("refresh", *(["undo", "redo", "restart"] if link != CLASSIC else [])):
        device.do(step)
        assert not device.view["milestone"]
        assert device.note["tone"] != "good"
        assert "Share result" not in device.buttons() and not device.shared()
        assert (
            device.press("Watch the replay").reply["step_view"]["count"] == len(solution(link)) + 1
        )
    device.open(
        replay[: replay.index("v1n")] + "v1n1" + device.record["moves"].split()[0], agreed=True
    )
    assert device.do(*solution(link)[1:]).record["ended"]
    assert "does not count" in device.note["text"]
    assert device.statistics() == untouched
    assert device.day(device.view["game"], DAY)["result"] is None


# First sight


@pytest.mark.parametrize("leave_by", ["Restart", "Play with English points"])
def test_a_later_classic_attempt_is_practice_and_still_keeps_the_streak(device, leave_by):
    device.open(CLASSIC).place([0])
    assert "practice" in device.buttons()[leave_by]["confirm"]["text"]
    assert "practice" in device.press(leave_by).note["text"]
    best = best_grid(classic_deal(DAY)).grid
    for card in classic_deal(DAY).cards:
        assert device.view["tag"] == "Practice"
        device.place([best.index(card)])
    assert "does not count" in device.settle().note["text"]
    assert "coach" not in device.note["text"]
    assert ", practice\n" in device.shared()["words"]
    assert device.ask("report")["title"].endswith("(practice)")
    labels = ("Average score", "Best score without help", "Times you beat the coach")
    assert device.figures("classic", *labels) == ["–", "–", "0"]
    assert device.streaks() == [1, 1]
    assert device.home()["dailies"]["classic"]["result"]["text"].endswith("practice")


def test_the_table_can_be_changed_freely_until_something_is_done(device):
    assert "confirm" not in device.open(CLASSIC).buttons()["Play with English points"]
    assert device.press("Play with English points").view["tag"] is None
    device.ask()
    assert device.buttons()["Play with American points"]["confirm"]
    assert device.press("Play with American points").view["tag"] == "Practice"


@pytest.mark.parametrize("seen_at", ["#/puzzle/1", "#/classic/1?moves=v1n2ab"])
def test_cards_seen_elsewhere_make_classic_practice(device, seen_at):
    assert device.open(seen_at, agreed=True).open("#/classic/1").place([0]).record["practice"]


@pytest.mark.parametrize(("seen", "practice"), [(3, False), (4, True)])
def test_the_first_attempt_counts_until_another_has_shown_more(device, seen, practice):
    first = device.open(CLASSIC).place(range(3)).record["id"]
    device.press("Restart").place(range(seen))
    labels = [
        device.home()["dailies"]["classic"]["result"],
        device.home()["unfinished"][0]["result"],
    ]
    [label] = (one["text"] for one in labels if one["id"] == first)
    assert label.endswith("practice") == practice
    assert device.open(CLASSIC, attempt=first).place(range(3, 25)).record["practice"] == practice


def test_setting_the_clock_back_makes_no_second_attempt_the_first(device):
    score = device.open(CLASSIC).place(range(25)).board["score"]
    device.wait(hours=-5).press("Restart").do(*solution(CLASSIC))
    assert device.figures("classic", "Best score without help", "Average score") == [
        str(score),
        str(score),
    ]
    assert device.day("classic", DAY)["result"]["short"] == str(score)


def test_cards_whose_hashes_collide_are_other_cards(device):
    device.open("#/puzzle/43849").ask()
    assert device.open("#/classic/65231").record["cards"] == device.stored[0]["cards"]
    assert device.view["tag"] is None
    assert device.place([0]).record["moves"] == "a"


# Days


@pytest.mark.parametrize("link", DAILIES)
@pytest.mark.parametrize("look", [Device.settle, Device.ask], ids=["look", "hint"])
def test_a_daily_that_was_only_opened_repairs_no_streak(device, link, look):
    look(device.open(link))
    game, had_help = device.view["game"], device.record["took_help"]
    assert device.day(game, DAY) == {"result": None, "kept": False}
    device.wait(days=1).open(link, attempt=device.record["id"])
    record = finish(device, link).record
    assert (record["helped"], record["practice"]) == (had_help, False)
    assert not device.day(game, DAY)["kept"]


def test_results_are_in_the_order_of_their_moments_in_any_time_zone():
    east, west = Device("2027-01-02T08:00:00+13:00"), Device("2027-01-01T15:00:00-08:00")
    games = east.open("#/classic/1"), west.open("#/classic/2")
    lost = [ceil(one.place(range(25)).settle().record["summary"]["given_up"]) for one in games]
    assert lost[0] != lost[1]
    west.restore(east.stored)
    assert west.leading_chart("classic") == lost


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [
        ([3, 4, 5], 3, 3),
        ([3, 4], 2, 2),
        ([1, 2, 3], 0, 3),
        ([1, 2, 4, 5], 2, 2),
        ([2, 3, 4, 6], 3, 3),
        ([4, 5, 6], 3, 3),
        ([], 0, 0),
    ],
)
def test_consecutive_days_make_a_streak_and_a_gap_ends_it(device, days, current, longest):
    for day in range(1, 6):
        for due in (due for due in days if min(due, 5) == day):
            device.open(f"#/classic/2027-01-0{due}").place(range(25))
        device.wait(days=day < 5)
    assert device.streaks() == [current, longest]


@pytest.mark.parametrize(("early", "kept"), [(2, False), (1, True), (0, True), (-1, False)])
def test_a_daily_keeps_the_streak_if_begun_on_its_day_or_the_day_before(device, early, kept):
    device.wait(days=-early).open(FOURTEEN)
    assert ("play it again on that day" in device.note["text"]) == (early > 1)
    assert ("does not keep your streak" in device.note["text"]) == (early < 0)
    assert not device.do(solution(FOURTEEN)[0]).day("fourteen", DAY)["kept"]
    day = device.wait(days=9).do(*solution(FOURTEEN)[1:]).day("fourteen", DAY)
    assert (day["result"]["done"], day["kept"]) == (True, kept)


@pytest.mark.parametrize("link", DAILIES)
def test_a_daily_played_too_early_can_be_played_again_on_its_day(device, link):
    game = finish(device.wait(days=-3), link).view["game"]
    daily = device.wait(days=3).home()["dailies"][game]
    assert (daily["result"], device.home()["streak"]["days"]) == (None, 0)
    assert "Play it today" in daily["remark"]
    assert device.open(link).record["moves"] == ""
    assert finish(device, link).home()["streak"]["days"] == 1


# Typed deals, time, and games that are not over


def test_typed_deals_are_kept_and_in_no_statistics(device):
    untouched = device.statistics()
    device.open(ONE_TRAP).do([1, 2])
    assert [game["name"] for game in device.home()["unfinished"]] == ["Your own deal"]
    assert device.open(ONE_TRAP).do([0, 2]).record["ended"]
    finish(device, "#/classic/" + "".join(classic_deal(5).cards))
    assert device.statistics() == untouched


@pytest.mark.parametrize("link", ["#/fourteen/x-x", "#/puzzle/" + "".join(best_grid(1).grid)])
def test_cards_entered_in_a_winning_position_are_no_result(device, link):
    device.open(link).settle().ask()
    assert (device.record["ended"], device.view["milestone"]) == (None, 0)
    assert device.note["tone"] == "plain"
    assert device.shared() is None


def test_time_is_time_on_screen_from_the_first_sight(device):
    device.open(FOURTEEN).look(40).wait(hours=8).open(FOURTEEN).look(20).wait(hours=-9)
    assert finish(device, FOURTEEN).figures("fourteen", "Fastest win without help") == ["1:00"]
    device = Device().open(FOURTEEN).look(90).open("#/fourteen/780317").look(5)
    assert finish(device, "#/fourteen/780317").figures("fourteen", "Fastest win without help") == [
        "1:35"
    ]


def test_time_at_the_other_poker_game_is_not_time_at_this_board(device):
    assert device.open("#/classic/1").look(90).open("#/puzzle/1").record["watched"] == 0


def test_the_game_played_last_comes_first(device):
    first = device.open("#/classic/1").place([0]).record["id"]
    second = device.press("Restart").place([1]).record["id"]
    for latest, other, cell in ((first, second, 2), (second, first, 3)):
        device.wait(minutes=1).open("#/classic/1", attempt=latest).place([cell])
        assert device.open("#/classic/1").record["id"] == latest
        assert [game["result"]["id"] for game in device.home()["unfinished"]] == [latest, other]


def test_giving_up_asks_alike_everywhere_and_lowers_no_figure(device):
    finish(device, FOURTEEN).open("#/fourteen/2")
    assert "Give up" not in device.buttons()
    board = lose(device.open("#/fourteen/1")).board
    figures, [on_home] = device.statistics(), device.home()["unfinished"]
    assert device.buttons()["Give up"]["confirm"] == on_home["give_up"]
    device.press("Give up")
    assert (device.statistics(), device.home()["unfinished"]) == (figures, [])
    assert device.open("#/fourteen/1").board == board
    device.ask("review")
    assert device.record["status"] == "resigned"
    assert len(device.do("undo").home()["unfinished"]) == 1
    given_up = device.call("give_up", record=device.record, now=device.now())
    assert given_up["status"] == "resigned"


def test_a_look_at_a_deal_hides_no_game_at_it(device):
    finished = finish(Device(), PUZZLE)
    device.wait(hours=1).open(PUZZLE).restore(finished.stored)
    assert device.open(PUZZLE).record["ended"]


def test_findings_that_the_player_did_not_wait_for_are_added_later(device):
    moves = solution("#/puzzle/5")
    for number in range(6, 10):  # The engine forgets the target.
        Device().open(f"#/puzzle/{number}")
    device.open("#/puzzle/5").do(*moves).open("#/classic/77").place(range(25))
    assert device.figures("puzzle", "Targets made") == ["0"]
    lacking = {one["id"]: one["data_file"] for one in device.home()["lacking"]}
    assert sorted(map(bool, lacking.values())) == [False, True]
    device.restore([device.call("complete", record=record) for record in device.stored])
    assert (len(device.stored), device.home()["lacking"]) == (2, [])
    assert device.figures("puzzle", "Targets made") == ["1"]
    assert all("given_up" in one["summary"] for one in device.stored if "classic" in one["deal"])

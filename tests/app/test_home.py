"""What brings a player back: the streak, yesterday, today's level and friends' challenges."""

import re

import pytest
from device import Device, blocks, get_stuck, solution

FOURTEEN, PUZZLE, CLASSIC = (f"#/{game}/2027-01-01" for game in ("fourteen", "puzzle", "classic"))


def finish(device, link):
    moves = [[cell] for cell in range(25)] if "classic" in link else solution(link)
    return device.open(link).do(*moves).settle()


def streak(device):
    return device.home()["streak"]["days"], device.home()["streak"]["is_kept"]


def test_any_daily_keeps_the_one_streak_and_its_end_is_told(device):
    assert streak(finish(device, FOURTEEN)) == (1, True)
    assert streak(device.wait(days=1)) == (1, False)
    assert streak(finish(device, "#/juvenile/2027-01-02")) == (1, False)
    assert finish(device, "#/classic/2027-01-02").after_result()["streak"] == 2
    assert (device.streaks(), device.home()["streak"]["ended"]) == ([2, 2], 0)
    assert device.day("puzzle", "2027-01-02") == {"result": None, "kept": True}
    assert streak(device.wait(days=2)) == (0, False)
    assert (device.streaks(), device.home()["streak"]["ended"]) == ([0, 2], 2)
    assert finish(device, "#/classic/2027-01-04").home()["streak"]["ended"] == 0
    assert device.streaks() == [1, 2]


def test_a_daily_in_progress_shows_once_and_next_day_says_that_the_streak_needs_it(device):
    assert device.open(CLASSIC).place([0]).home()["unfinished"] == []
    assert device.view["keeps_streak"]
    [going] = device.wait(days=1).home()["unfinished"]
    assert going["remark"] == "Finish it to keep your streak"
    assert "streak" in going["give_up"]["text"]
    assert streak(device.open(CLASSIC).place(range(1, 25))) == (1, False)


def test_todays_level_is_known_before_the_deal_is_opened(device):
    assert device.call("precompute", link=FOURTEEN)["teaser"] == "Expert"


def test_yesterday_is_one_line_that_opens_its_answer(device):
    def yesterday():
        return device.wait(days=1).home()["yesterday"]

    device.open(FOURTEEN).do(solution(FOURTEEN)[0]).settle()
    assert device.home()["yesterday"] is None
    assert yesterday()["text"] == "It could be won: see how"
    finish(device.wait(days=-1), CLASSIC)
    line = yesterday()
    assert re.fullmatch(r"You \d+, coach 131: see how", line["text"]) and not line["helps"]
    finish(device.wait(days=-1), PUZZLE)
    line = yesterday()
    assert (line["text"], line["helps"]) == ("You 215, Perfect 260: see how", True)
    assert line["is_finished"]
    answer = device.open(line["link"], attempt=line["id"]).ask(line["topic"])
    assert [side["title"] for side in blocks(answer)["grids"]["sides"]] == [
        "Yours: 215",
        "Best: 260",
    ]
    assert yesterday() is None


def test_a_challenge_waits_until_it_is_answered_or_a_week_is_over(device):
    link = finish(Device(), "#/puzzle/1").shared()["link"].replace("beat=", "by=416e61&beat=")
    waiting = device.open(link).wait(days=7).home()["friends"]
    assert (waiting["text"], waiting["detail"]) == ("Ana challenges you", "Poker Puzzle, Deal 1")
    assert device.open(waiting["link"]).view["contest"]["rival"]["label"] == "Ana"
    table = {"text": "See who is ahead", "detail": "Friends", "link": "#/standings/all"}
    assert device.wait(days=1).home()["friends"] == table
    assert finish(device.wait(days=-1), "#/puzzle/1").home()["friends"] == table
    assert device.wait(days=8).home()["friends"] is None


def test_a_challenge_waits_only_while_there_is_something_to_do():
    def waiting(device):
        return "challenges" in str(device.home()["friends"])

    winner = finish(Device(), FOURTEEN)
    watcher = Device().open(winner.shared("moves")["link"])
    assert waiting(watcher) == 1
    assert waiting(watcher.run(watcher.opened["spoiler"]["command"])) == 0

    loser = Device().open(winner.shared()["link"])
    assert waiting(loser.do(loser.board["legal"][0])) == 1
    assert waiting(get_stuck(loser, FOURTEEN)) == 0 < loser.board["cards_left"]
    assert waiting(loser.do("restart")) == 0

    english = finish(Device(), f"{CLASSIC}?table=english").shared()["link"]
    assert waiting(Device().open(english)) == 1
    assert waiting(finish(Device(), CLASSIC).open(english)) == 0


@pytest.mark.parametrize("link", [FOURTEEN, PUZZLE, CLASSIC, "#/fourteen/1"])
def test_a_game_that_another_device_finished_is_not_in_progress(device, link):
    device.open(link).do(*solution(link)[:2]).restore(finish(Device(), link).stored)
    assert device.home()["unfinished"] == device.wait(days=1).home()["unfinished"] == []


def test_a_game_is_still_in_progress_if_it_is_practice_or_can_keep_the_streak(device):
    finish(device, "#/classic/1").press("Restart").place([0])
    link = "#/fourteen/2027-01-03"
    finish(device, link).wait(days=2).open(link).do(solution(link)[0]).wait(days=1)
    assert [going["deal"] for going in device.home()["unfinished"]] == [link, "#/classic/1"]


def test_only_a_game_that_a_restart_could_spoil_says_so(device):
    def warns(device):
        return "So will this one" in device.buttons()["Restart"]["confirm"]["text"]

    assert warns(device.open(CLASSIC).place([0]))
    assert not warns(device.place(range(1, 25)))
    assert not warns(device.press("Restart").place([0]))


def test_home_and_the_shared_text_have_one_streak_when_tomorrow_is_played_first(device):
    home = finish(finish(device, "#/classic/2027-01-02"), CLASSIC).home()
    assert home["streak"]["days"] == 2 and home["shares"][0]["words"].endswith("2-day streak")
    assert home["streak_tomorrow"] == device.wait(days=1).home()["streak"]
    assert device.home()["streak_tomorrow"] == device.wait(days=1).home()["streak"]


def test_one_text_has_a_days_results_and_its_streak_and_lasts_past_midnight(device):
    assert device.open(PUZZLE).do(solution(PUZZLE)[0]).home()["shares"] == []
    device.open(PUZZLE).do(*solution(PUZZLE)[1:]).settle().open(FOURTEEN).ask()
    score = finish(finish(device, FOURTEEN), f"{CLASSIC}?table=english").board["score"]
    [first_day] = device.home()["shares"]
    assert first_day["words"].splitlines() == [
        "Face Up solitaire · 1 Jan 2027",
        "Fourteen Out: First try, with help",
        "Poker Puzzle: Target made, 215 points ⭐⭐⭐",
        f"Poker Classic, English points: {score} points",
        "🔥 1-day streak",
    ]
    today, yesterday = finish(device.wait(days=1), "#/classic/2027-01-02").home()["shares"]
    assert today["words"].endswith("2-day streak")
    assert (yesterday["label"], yesterday["words"]) == ("Yesterday", first_day["words"])

"""Sets, pasted chats and standings, as the page asks for them."""

from pathlib import Path
from random import Random

import pytest
from device import Device, RefusedError, get_stuck, solution

from pyengine.core.rules import move_text

CHAT = (Path(__file__).parents[1] / "group/chat.txt").read_text(encoding="utf-8")
DAILIES = [f"#/{game}/2027-01-01" for game in ("fourteen", "puzzle", "classic")]
MIXED = ["#/fourteen/1", "#/puzzle/2027-01-01", "#/classic/3?table=english"]
SITE = "https://example.org/games/face-up/"


def player(nickname, *links, seconds=60):
    device = Device()
    device.people["nickname"] = nickname
    for link in links:
        device.open(link).look(seconds).do(*solution(link)).settle()
    return device


def message(device, shared):
    written = device.people["nickname"].encode()
    check = f"-z{sum(written):x}" if "#/set/" in shared["link"] else ""
    link = shared["link"].replace("beat=", f"by={written.hex()}{check}&beat=")
    return f"{shared['words']}\n{SITE}{link}"


def new_set(*links, title="Club night"):
    return Device().call("new_set", title=title, links=links)["link"]


def sent_for(device, link):
    return message(device, device.open_set(link)["shares"][0])


def points(device, link=None):
    return [(row["name"], row["points"]) for row in device.standings(link)["players"]]


def test_a_set_shows_progress_and_leads_to_the_next_deal(device):
    link = new_set(*MIXED)
    fresh = device.open_set(link)
    assert (fresh["title"], fresh["progress"], fresh["next"]) == (
        "Club night",
        "0 of 3 finished",
        0,
    )
    assert [one["id"] for one in fresh["shares"]] == ["set"]
    device.sets = [link]
    get_stuck(device, MIXED[0]).open(MIXED[1]).do(*solution(MIXED[1])).settle()
    step = device.after_result()["next_game"]["command"]
    assert (step["link"], step["parent"], device.open_set(link)["next"]) == (MIXED[2], link, 2)
    assert device.home()["sets"] == [
        {"text": "Club night", "detail": "1 of 3 finished", "link": link}
    ]
    device.open(MIXED[0]).do("resign").open(MIXED[2]).place(range(25))
    assert device.after_result(parent=link)["next_game"]["label"] == "See the set"
    assert (device.open_set(link)["next"], device.home()["sets"]) == (None, [])


def test_a_result_that_was_left_before_its_searches_ended_is_completed_for_its_set(device):
    link = new_set("#/classic/424242")
    [due] = device.open("#/classic/424242").place(range(25)).open_set(link)["lacking"]
    assert due["id"] == device.record["id"]
    assert device.settle().open_set(link)["lacking"] == []


def test_a_weeks_set_leads_to_no_future_daily_while_another_is_left(device):
    week = device.wait(days=-4).open_set("#/set/this-week", table="english")
    assert [row["link"] for row in week["rows"][2:4]] == [
        "#/classic/2026-12-28?table=english",
        "#/fourteen/2026-12-29",
    ]
    device.open("#/classic/2026-12-28").place(range(25))
    step = device.after_result(parent=device.route["link"])["next_game"]["command"]
    assert step["link"] == "#/fourteen/2026-12-28"


def test_three_players_see_one_table_and_know_their_own_results():
    link = new_set(*MIXED)
    friends = [player("Ana", *MIXED), player("Bo", *MIXED[:2], seconds=30), player("西", MIXED[2])]
    get_stuck(friends[2], MIXED[0])
    chat = "\n".join(sent_for(one, link) for one in friends)
    assert [one.paste(chat) for one in friends] == [4, 5, 5]
    assert [one.paste(chat) for one in friends] == [0, 0, 0]
    [text] = {one.standings(link)["copy"]["words"] for one in friends}
    assert (
        text == "Face Up solitaire · Club night\n1. Bo: 5 points\n2. Ana: 4 points\n3. 西: 2 points"
    )
    assert points(friends[1], link)[0] == ("Bo (you)", 5)
    assert friends[2].standings(link)["deals"][0]["leader"] == "Bo: First try"
    sets = [one["link"] for one in friends[0].pasted["sets"]]
    assert friends[0].call(
        "standings_for", deals=MIXED, sets=sets, today="2027-01-01"
    ) == link.replace("set", "standings", 1)


@pytest.mark.parametrize("link", DAILIES)
def test_a_result_is_known_whether_it_came_alone_or_in_a_set(device, link):
    ana = player("Ana", link)
    alone, in_set = message(ana, ana.shared()), message(ana, ana.home()["shares"][0])
    assert (device.paste(in_set), device.paste(alone)) == (1, 0)
    assert device.open(alone).opened["received"] is None


def test_a_sets_results_spoil_nothing(device):
    ana = player("Ana", *DAILIES)
    view = device.open_set(message(ana, ana.home()["shares"][0]).split()[-1])
    assert view["rows"][1]["friend"] == "Ana: Target made, 215 points"
    for link in DAILIES:
        assert device.open(link).settle().board == Device().open(link).settle().board
        assert "confirm" in device.deal_results()["rows"][0]["replay"]
        record = device.do(*solution(link)).record
        assert (record["helped"], record["practice"]) == (False, False)
    assert device.statistics() == player("", *DAILIES, seconds=0).statistics()


def test_a_days_results_and_ten_deals_fit_their_limits_however_long_the_games():
    random, device = Random(1), player("Wolfeschlegelsteinha")
    ten = [f"#/{game}/{999_990 + at}" for at, game in enumerate(["puzzle", "fourteen"] * 4)]
    ten += ["#/classic/999999?table=english", "#/double-fourteen/2"]
    for link in (*DAILIES[:2], f"{DAILIES[2]}?table=english", *ten):
        device.open(link).ask()
        moves = solution(link)
        if "puzzle" in link:
            detour = [random.sample(range(25), 2) for _ in range(150)]
            device.run({"do": "moves", "moves": list(map(move_text, detour + detour[::-1]))})
        device.look(36_000).wait(seconds=-36_000).do(*moves).settle()
    assert len(message(device, device.home()["shares"][0])) < 500
    assert len(sent_for(device, new_set(*ten, title="会" * 60))) < 2000

    friend = Device()
    friend.paste(message(device, device.home()["shares"][0]))
    [row] = friend.open(DAILIES[1]).deal_results()["rows"]
    assert row["figures"][:2] == ["215", "309"]
    assert row["replay"]["label"] == "A short way to Wolfeschlegelsteinha's grid"


def test_the_sample_chat_leads_to_its_week_and_home_has_one_line(device):
    assert device.home()["friends"] is None
    assert device.paste(CHAT) == 11 and len(device.pasted["unread"]) == 1
    assert device.home()["friends"]["link"] == "#/standings/2027-w02"
    expected = [("East", 8), ("西", 7), ("North", 6), ("Süd", 5)]
    assert points(device) == points(device, "#/set/2027-w02") == expected
    assert points(device, "#/set/this-week") == []
    assert device.wait(days=16).home()["friends"]["text"] == "East leads with 8 points"
    device.people["nickname"] = " east"
    assert device.home()["friends"]["text"] == "You lead with 8 points"
    assert points(device.wait(days=1), "#/set/last-week")[0] == ("East (you)", 8)


def test_a_pasted_chat_is_no_challenge_even_with_one_friend_in_it(device):
    device.people["nickname"] = "North"
    assert device.paste("\n".join(CHAT.splitlines()[:6])) == 2
    assert device.home()["friends"]["text"] == "See who is ahead"


def test_a_kept_set_that_cannot_be_read_is_passed_over(device):
    device.sets = ["#/set/of-a-later-release"]
    device.paste(CHAT)
    home = device.home()
    assert (home["sets"], home["friends"]["link"]) == ([], "#/standings/2027-w02")


def test_a_hidden_player_is_in_no_table_and_joined_nicknames_are_one(device):
    device.paste(CHAT)
    device.people["hidden"] = ["西"]
    assert points(device) == [("East", 7), ("North", 6), ("Süd", 5)]
    assert device.open("#/classic/2027-01-15").view["contest"]["rival"]["label"] == "Süd"
    device.people["joined"] = {"SÜD": "North"}
    assert points(device) == [("North", 5), ("East", 4)]
    device.people["joined"] |= {"North": "\0"}
    assert points(device) == [("You", 5), ("East", 4)]


def test_results_survive_a_backup_and_are_worked_out_again_if_it_was_edited(device):
    other = Device()
    other.paste(CHAT)
    edited = [one | {"summary": one["summary"] | {"score": 500}} for one in other.stored[:5]]
    assert device.restore(edited + other.stored[5:]) == []
    assert points(device) == points(other) and device.paste(CHAT) == 0


def test_new_game_passes_a_chat_on_and_opens_a_set(device):
    def named(text):
        return device.call("named_deal", text=text, game="puzzle", choices={}, today=device.today)

    link, first = new_set(*MIXED), CHAT.splitlines()[2]
    assert named(CHAT)["is_chat"] and named(f"#/puzzle/1 {first}")["is_chat"]
    assert "is_chat" not in named(f"{first} > {first}")
    assert named(f"Try this: {SITE}{link.upper()}!")["link"] == link


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("1,344", ["#/puzzle/1344"]),
        ("7, 8;#9,10 2027-01-05", [f"#/puzzle/{name}" for name in (7, 8, 9, 10, "2027-01-05")]),
        ("#/fourteen/5♥-9♣", ["#/fourteen/5H-9C" + "-x" * 10]),
        ("25 Dec 2026", ["#/puzzle/2026-12-25"]),
        (f"{SITE}#/fourteen/1?moves=v1n1ag and #/set/2027-01-01", ["#/fourteen/1", *DAILIES]),
    ],
)
def test_deals_are_added_by_number_date_or_link(device, text, links):
    found = device.call("deals_named", text=text, game="puzzle", choices={}, today=device.today)
    assert [one["link"] for one in found] == links


def test_too_many_deals_or_half_a_set_are_refused(device):
    for text, cause in (("1 " * 51, "50 deals"), (new_set(*MIXED)[:-2], "1 deal is missing")):
        with pytest.raises(RefusedError, match=cause):
            device.call("deals_named", text=text, game="puzzle", choices={}, today=device.today)


def test_picked_deals_have_their_level_and_a_rank_that_follows_it(device):
    picks = [
        device.call("pick_deal", game="fourteen", choices={"level": level}, chance=0.1)
        for level in ("easy", "medium", "hard")
    ]
    assert [one["name"].split(", ")[-1] for one in picks] == ["Easy", "Medium", "Hard"]
    assert sorted(picks, key=lambda one: one["rank"]) == picks
    puzzle = device.call("pick_deal", game="puzzle", choices={}, chance=0)
    assert (
        puzzle["name"]
        == f"Deal 1, Par {device.open('#/puzzle/1').settle().record['summary']['par']}"
    )

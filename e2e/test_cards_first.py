"""What a player can see and do before Python has started."""

import json
import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from e2e.answers import challenge, swaps_to_three_stars, win_of
from e2e.shared_engine import with_idle_work
from e2e.sweeps import if_thorough
from pyengine import classic_deal, puzzle_deal
from pyengine.games.fourteen.deals import daily_number

WAITS = "You can play as soon as"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
PLACES = """() => [...document.querySelectorAll(".spot, .bar > *, .controls > *, .in-hand, .rival")]
  .map((part) => [part.dataset.card, part.matches(".rival") || part.innerText,
    Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)])"""


@pytest.mark.parametrize(
    "size", [(320, 568), if_thorough((390, 844)), if_thorough((844, 390)), (1440, 900)], ids=str
)
def test_nothing_jumps_when_the_engine_takes_over(new_player, size):
    player = new_player(viewport={"width": size[0], "height": size[1]})
    for link, rule, judged in (
        ("#/fourteen/2027-01-01?deal=780317", "add to 14", ".level"),
        (challenge("#/fourteen/1", ["af"], "Maximiliana Wolfesch"), "add to 14", ".level"),
        ("#/puzzle/2027-01-01", "Swap any two", "[data-testid=target]"),
        ("#/classic/1344?table=english", "Place each card", "[data-testid=score]"),
    ):
        player.arrive_early(link).page.wait_for_selector(".spot")
        player.sees(rule)
        expect(player.page.get_by_role("progressbar")).to_be_visible()
        before = player.page.evaluate(PLACES)
        player.start_engine().page.wait_for_selector(judged, state="attached")
        assert player.page.evaluate(PLACES) == before


def test_early_swaps_are_drawn_kept_across_a_reload_and_scored(player):
    link, swaps = "#/puzzle/2027-01-01", swaps_to_three_stars()
    player.arrive_early(link).tap_cells(0, 1)
    expect(player.cell(0)).to_have_attribute("data-card", puzzle_deal("2027-01-01")[1])
    player.press("Undo")
    player.tap_cells(*(cell for swap in swaps for cell in swap))
    player.sees_number("swaps", len(swaps))
    drawn_early = player.cards()
    player.arrive_early(link).sees_cards(drawn_early)
    player.start_engine().sees_number("stars", 3)
    player.sees_cards(drawn_early)
    [record] = player.records()
    assert len(record["moves"].split()) == len(swaps) + 2


def test_early_placements_count_though_the_board_was_left_and_two_tabs_know_of_them(player):
    player.arrive_early("#/classic/7").tap_cells(3, 4)
    player.sees_cards(classic_deal(7).cards[:2])
    second = player.new_tab().arrive_early("#/classic/7")
    second.tap_cells(5)
    expect(player.page.locator("[data-card]")).to_have_count(3)
    player.follow("Home")
    player.start_engine().sees("3 cards placed")
    second.start_engine().sees_number("score", 0)
    [record] = second.records()
    assert (record["moves"], record["practice"]) == ("d e f", False)


def test_cards_that_were_seen_early_are_no_longer_a_first_sight(player):
    player.arrive_early("#/puzzle/7").cards()
    player.arrive_early("#/classic/7").sees(WAITS)
    player.tap_cells(0)
    player.start_engine().sees("this is practice")
    assert [record["moves"] for record in player.records()] == ["", ""]


def test_with_the_download_held_back_pairs_an_undo_and_two_challenges_are_all_kept(
    new_player, host
):
    line, link = win_of(1), "#/fourteen/1"
    host.hold("python.bin")
    player = new_player(host.url)
    player.page.goto(host.url + link)
    player.remove(*line[:20])
    player.press("Undo")
    for number, name in enumerate(("Ana", "Bo")):
        player.page.goto(host.url + challenge(link, ["af"], name, tag=number))
        player.sees("To beat")
        player.sees_number("cards-left", 14)
    expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")
    host.release()
    player.ready().sees_number("rival", 2)
    player.press("Redo")
    player.sees_number("cards-left", 12)
    player.page.get_by_test_id("rival").click()
    expect(player.page.get_by_role("rowheader")).to_contain_text(["You", "Bo", "Ana"])
    assert [len(one["moves"].split()) for one in player.records() if one["moves"]] == [22]


def test_todays_fourteen_out_is_won_on_a_first_visit_before_the_engine(new_player):
    player = new_player(timezone_id="UTC")
    # The first deal that this day's hash gives cannot be won.
    player.page.clock.install(time=datetime(2027, 1, 11, 9, tzinfo=UTC))
    line = win_of(daily_number(date(2027, 1, 11)))
    player.arrive_early("#/fourteen/today").remove(line[0])
    expect(player.page).to_have_url(f"{player.site}#/fourteen/2027-01-11")
    player.press("Restart", "Undo")
    player.remove(*line[1:])
    player.sees("Your result comes once")
    player.start_engine().sees("You won!")
    player.open("#/statistics").sees_figure("Streak", "Streak", 1)


def test_a_wrong_pair_gets_the_rule_and_a_hint_gives_a_sign(player):
    player.arrive_early("#/fourteen/1").remove(win_of(1)[0])
    for card in ("9C", "2H"):
        player.card(card).click()
    player.sees("add to 14")
    player.press("Hint")
    player.sees("Your answer comes as soon as")
    player.start_engine().sees_number("cards-left", 50)
    player.sees("Look at the")


def test_a_link_with_moves_shows_the_deal_and_waits_for_the_engine_to_judge_it(player):
    player.arrive_early("#/fourteen/1?moves=v1n1af").sees(WAITS)
    player.sees_number("cards-left", 52)
    player.start_engine().sees_number("cards-left", 50)
    player.remove(win_of(1)[1])
    player.sees("(shared)")

    replay = "#/classic/7?moves=v1n25abcdefghijklmnopqrstuvwxy"
    player.arrive_early(replay).sees(WAITS)
    player.tap_cells(3)
    player.start_engine().press("Play it first")
    player.sees_so_many_cards(0)
    player.tap_cells(12)
    player.sees_so_many_cards(1)
    player.page.get_by_test_id("rival").wait_for()
    assert "Practice" not in player.page.locator("h1").text_content()

    player.arrive_early(replay.replace("/7", "/8")).start_engine().press("Show their game")
    player.sees("Replay")
    player.press("Done")
    player.page.wait_for_selector("[data-cell='24'][data-card]")
    player.sees_cards(classic_deal(8).cards)


@pytest.mark.parametrize("how", ["held", if_thorough("failed")])
def test_home_and_a_backup_have_a_daily_that_was_won_without_the_engine(new_player, how):
    script = "delete window.WebAssembly" if how == "failed" else None
    player = new_player(timezone_id="UTC", script=script)
    player.page.clock.install(time=datetime(2027, 1, 1, 9, tzinfo=UTC))
    player.arrive_early("#/classic/7").tap_cells(3)
    player.page.goto(f"{player.site}#/fourteen/today")
    player.remove(*win_of(daily_number(date(2027, 1, 1))))
    player.sees("You have won")
    player.follow("Home")
    tile = player.page.get_by_role("link", name="Fourteen Out")
    expect(tile).to_contain_text(re.compile("Scored once the game has loaded.*View", re.DOTALL))
    for text in ("Your streak is counted once", "Deal 7"):
        player.sees(text)
    player.follow("Statistics")
    player.sees("Your results show once")
    player.page.goto(f"{player.site}#/settings")
    with player.page.expect_download() as download:
        player.press("Save a backup")
    player.sees("Games in the backup: 2.")

    other = new_player(timezone_id="UTC")
    other.page.clock.install(time=datetime(2027, 1, 1, 10, tzinfo=UTC))
    backup = json.loads(download.value.path().read_bytes())
    other.restore(json.dumps(backup).encode()).sees("Games restored: 2.")
    backup["drafts"] += [5, backup["drafts"][-1] | {"began": 5}, {"link": "?", "steps": []}]
    other.restore(json.dumps(backup).encode()).sees("Games restored: 0. Already here: 2.")
    other.is_alerted("Damaged, and not restored: 3")
    other.open().sees("1-day streak")


def test_time_on_a_board_counts_once_across_a_reload(player):
    player.page.clock.install()
    for _ in range(2):
        player.arrive_early("#/fourteen/1").cards()
        player.page.clock.fast_forward(20_000)
    player.start_engine().hears("52 cards left")
    player.remove(win_of(1)[0])
    [record] = player.records()
    assert 40 <= record["summary"]["seconds"] < 60


def test_what_the_page_cannot_draw_waits_for_the_engine(player):
    player.arrive_early("#/classic/7").tap_cells(3)
    player.press("Restart", "Restart as practice")
    player.sees("That happens as soon as")
    player.start_engine().sees("so this is practice")


def test_moves_in_a_window_that_was_closed_are_found_by_another(player):
    other = player.new_tab().arrive_early("#/puzzle/1")
    dealt = other.cards()
    player.arrive_early("#/puzzle/1").tap_cells(0, 1)
    player.sees("Your moves are kept")
    player.page.close()
    other.page.dispatch_event("body", "visibilitychange")
    expect(other.start_engine().cell(0)).to_have_attribute("data-card", dealt[1])


@pytest.mark.parametrize("script", ["localStorage.clear()", FULL], ids=["killed", "full"])
def test_early_moves_need_no_local_storage(new_player, script):
    """A browser that is killed forgets the last half minute of it."""
    player = new_player(script=f"if (location.hash) {script}")
    player.arrive_early("#/classic/7").tap_cells(0, 1, 2)
    player.sees("Your moves are kept")
    player.page.wait_for_timeout(200)
    player.arrive_early("#/classic/7").sees_so_many_cards(3)
    player.start_engine().page.get_by_test_id("score").wait_for()
    assert [record["moves"] for record in player.records()] == ["a b c"]


def test_with_no_room_anywhere_the_page_does_not_say_that_moves_are_kept(new_player):
    player = new_player(script=f"{FULL}; IDBObjectStore.prototype.put = Storage.prototype.setItem")
    player.arrive_early("#/classic/7").tap_cells(0, 1)
    player.sees("Keep this tab open")
    player.start_engine().page.get_by_test_id("score").wait_for()
    player.sees_so_many_cards(2)


def test_a_game_in_progress_is_never_drawn_as_dealt(player):
    player.open("#/classic/7").tap_cells(3)
    player.hears("Placed")
    player.open("#/puzzle/8").sees_number("score", 10)
    player.arrive_early("#/classic/7").tap_cells(4)
    player.sees_cards(classic_deal(7).cards[:2])
    player.start_engine().hears("Next card")
    player.page.add_init_script("location.hash && localStorage.clear()")
    player.arrive_early("#/classic/7").sees_cards(classic_deal(7).cards[:2])
    player.start_engine().sees_so_many_cards(2)


def test_home_rules_and_a_numbered_deal_need_no_engine_and_a_closed_dialog_deals_nothing(player):
    player.arrive_early("#/help/classic").sees("Royal flush")
    player.follow("Home")
    player.press("Poker Puzzle")
    player.page.get_by_label("Or a deal number").fill("1344")
    player.press("Open", "Rules")
    player.sees("until your score reaches the target")
    player.press("Close", "Menu", "New game", "Deal a new game", "Close", "Rules")
    player.start_engine().page.get_by_test_id("target").wait_for()
    assert player.page.url.endswith("#/puzzle/1344")


def test_tomorrows_dailies_are_worked_out_while_idle_and_open_whole(
    new_player, serve, build, shared_parts
):
    site = serve(build(shared_parts._replace(worker=with_idle_work(shared_parts.worker))))
    player = new_player(site.url, timezone_id="UTC")
    player.page.clock.install(time=datetime(2026, 12, 31, 9, tzinfo=UTC))
    player.open()
    cached_search = "() => localStorage['faceup:dailies']?.includes('#/classic/2027-01-01')"
    player.page.wait_for_function(cached_search)
    assert player.records() == []
    player.page.clock.fast_forward("24:00:00")
    player.arrive_early("").follow("Poker Puzzle")
    player.sees_number("target", 215)
    player.follow("Home")
    player.follow("Fourteen Out")
    expect(player.page.locator(".level")).to_be_visible()
    player.sees_so_many_cards(52)

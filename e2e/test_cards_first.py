"""What a player can see and do before Python has started."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.answers import challenge, swaps_to_three_stars, win_of
from pyengine import classic_deal, puzzle_deal

PLACES = """() => [...document.querySelectorAll(".spot, .bar > *, .controls > *, .in-hand, .rival")]
  .map((part) => [part.dataset.card, part.matches(".rival") || part.innerText,
    Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)])"""


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1440, 900)], ids=str)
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
        player.start_engine().page.wait_for_selector(judged)
        assert player.page.evaluate(PLACES) == before


def test_early_swaps_are_drawn_kept_across_a_reload_and_scored(player):
    link, swaps = "#/puzzle/2027-01-01", swaps_to_three_stars()
    player.arrive_early(link).tap_cells(0, 1)
    expect(player.cell(0)).to_have_attribute("data-card", puzzle_deal("2027-01-01")[1])
    player.press("Undo")
    player.tap_cells(*(cell for swap in swaps for cell in swap))
    pencilled = player.cards()
    assert player.arrive_early(link).cards() == pencilled
    player.start_engine().sees_number("stars", 3)
    assert player.cards() == pencilled
    [record] = player.records()
    assert len(record["moves"].split()) == len(swaps) + 2


def test_early_placements_count_though_the_board_was_left_and_two_tabs_know_of_them(player):
    player.arrive_early("#/classic/7").tap_cells(3, 4)
    assert player.cards() == list(classic_deal(7).cards[:2])
    second = player.new_tab().arrive_early("#/classic/7")
    second.tap_cells(5)
    player.follow("Home")
    player.start_engine().sees("3 cards placed")
    second.start_engine().sees_number("score", 0)
    [record] = second.records()
    assert (record["moves"], record["practice"]) == ("d e f", False)


def test_cards_that_were_seen_early_are_no_longer_a_first_sight(player):
    player.arrive_early("#/puzzle/7").cards()
    player.arrive_early("#/classic/7").start_engine().sees("this is practice")


def test_fourteen_holds_one_pair_and_a_hint_gives_a_sign(player):
    player.arrive_early("#/fourteen/1").cards()
    player.page.keyboard.press("u")
    for card in ("9C", "2H", *win_of(1)[0]):
        player.card(card).click()
    player.sees("Your move is kept")
    player.press("Hint")
    player.sees("Your answer comes as soon as")
    player.start_engine().sees_number("cards-left", 50)
    player.sees("Look at the")


def test_a_game_in_progress_is_never_drawn_as_dealt(player):
    player.open("#/classic/7").tap_cells(3)
    player.hears("Placed")
    player.open("#/puzzle/8").sees_number("score", 10)
    player.arrive_early("#/classic/7").tap_cells(4)
    assert player.cards() == list(classic_deal(7).cards[:2])
    player.start_engine().hears("Placed")
    player.page.add_init_script("location.hash && localStorage.clear()")
    player.arrive_early("#/classic/7").sees("The cards are on their way")
    assert len(player.start_engine().cards()) == 2


def test_home_rules_and_a_numbered_deal_need_no_engine_and_a_closed_dialog_deals_nothing(player):
    player.arrive_early("#/help/classic").sees("Royal flush")
    player.follow("Home")
    player.press("Poker Puzzle")
    player.page.get_by_label("Or a deal number").fill("1344")
    player.press("Open", "Rules")
    player.sees("The target is 90%")
    player.press("Close", "Menu", "New game", "Deal a new game", "Close", "Rules")
    player.start_engine().page.get_by_test_id("target").wait_for()
    assert player.page.url.endswith("#/puzzle/1344")


def test_tomorrows_dailies_are_worked_out_while_idle_and_open_whole(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2026, 12, 31, 9, tzinfo=UTC))
    player.open()
    remembered = "() => localStorage['faceup:dailies']?.includes('#/classic/2027-01-01')"
    while not player.page.evaluate(remembered):
        player.page.wait_for_timeout(200)
    assert player.records() == []
    player.page.clock.fast_forward("24:00:00")
    player.arrive_early("").follow("Poker Puzzle")
    player.sees_number("target", 215)
    player.follow("Home")
    player.follow("Fourteen Out")
    expect(player.page.locator(".level")).to_be_visible()
    assert len(player.cards()) == 52

"""Slips of the finger, Back, keys, and the player's own language."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.answers import FOUR_CARDS, ONE_TRAP, win_of

# As Chromium's translator does, this wraps each text. Firefox's changes the text where it is.
TRANSLATOR = """(wraps) => {
  const translate = () => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ data }) => data.trim() && !data.startsWith("«"))) {
      const foreign = `«${text.data.trim()}»`;
      if (wraps) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: foreign }));
      } else text.data = foreign;
    }
  };
  translate();
  window.translate = translate;
}"""
RUSSIAN_U = """dispatchEvent(new KeyboardEvent("keydown", { key: "г", code: "KeyU" }))"""
NO_WEEK_INFO = "delete Intl.Locale.prototype.getWeekInfo; delete Intl.Locale.prototype.weekInfo"


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(player, locator, until):
    """The second tap comes once the first has changed the page, as a finger's does."""
    mouse = player.page.mouse
    mouse.move(*centre(locator))
    for count in (1, 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        expect(until).to_be_visible()


def test_restart_is_undone_by_one_undo_and_classic_asks_first(player):
    player.open("#/fourteen/1").remove(*win_of(1)[:2])
    player.press("Restart")
    player.sees_number("cards-left", 52)
    player.press("Undo")
    player.sees_number("cards-left", 48)
    player.open("#/classic/1").tap_cells(0)
    player.press("Restart", "Keep playing")
    expect(player.cell(0)).to_have_attribute("data-card", re.compile(".."))


def test_a_dragged_card_lands_on_the_cell_that_it_covers(player):
    cards, mouse = player.open("#/puzzle/1").cards(), player.page.mouse
    start, target = player.cell(0).bounding_box(), player.cell(2).bounding_box()
    mouse.move(start["x"] + 2, start["y"] + 20)
    mouse.down()
    mouse.move(target["x"] + 2 - target["width"] / 4, target["y"] + 20, steps=3)
    mouse.up()
    expect(player.cell(2)).to_have_attribute("data-card", cards[0])


@pytest.mark.parametrize("wraps", [True, False])
def test_a_translated_page_stays_current_and_translated(player, wraps):
    page = player.open("#/fourteen/1").page
    page.wait_for_selector(".level")
    page.evaluate(TRANSLATOR, wraps)
    for made, pair in enumerate(win_of(1)[:4], 1):
        player.remove(pair)
        expect(page.get_by_test_id("cards-left")).to_have_text(str(52 - 2 * made))
        expect(page.locator(".controls")).to_contain_text("«Undo»")
        page.evaluate("translate()")
    expect(page.locator(".left")).to_have_text("«44»«cards left»")
    expect(page.get_by_role("status")).to_have_text("")


def test_shortcuts_work_in_another_alphabet_and_off_means_off(player):
    page = player.open("#/fourteen/1").page
    player.remove(*win_of(1)[:2])
    page.evaluate(RUSSIAN_U)
    player.sees_number("cards-left", 50)
    player.open("#/settings").page.get_by_label("Single-key shortcuts").uncheck()
    player.open("#/fourteen/1").sees_number("cards-left", 50)
    for key in ("?", "u", "Control+y"):
        page.keyboard.press(key)
    player.sees_number("cards-left", 48)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_wrong_tap_is_answered_in_passing_and_the_ending_stays(player):
    player.open("#/fourteen/5H-9C-9D5S-4HTS-x-x-x-x-x-x-x-x").remove(("5H", "9C"))
    player.card("9D").click()
    expect(player.card("9D")).to_have_attribute("aria-pressed", "true")
    expect(player.card("5S")).to_have_attribute("data-match", "partner")
    player.card("5S").click()
    player.card("TS").click()
    player.sees("make 15, not 14")
    expect(player.page.get_by_role("status")).to_contain_text("No moves left")
    expect(player.button("Why not?")).to_be_visible()

    player.open("#/classic/1").tap_cells(*range(25))
    player.cell(3).click(force=True)
    expect(player.page.get_by_role("status")).to_contain_text(re.compile(r"Grade E.*is full"))
    expect(player.button("Share result")).to_be_visible()
    player.sees("The coach, a computer player")


def test_a_double_tap_is_one_action(player):
    page = player.open(FOUR_CARDS).page
    player.remove(("5H", "9C"), ("7D", "7S"))
    # The buttons are hidden, and not yet in their places, until the last of them has come.
    expect(player.button("New game")).to_be_visible()
    double_tap(player, player.button("Review"), until=page.locator(".plot"))
    player.press("Go through every move")
    double_tap(player, player.button("Done"), until=player.button("Share result"))
    double_tap(player, player.button("Menu"), until=page.get_by_role("dialog"))
    player.press("Close")
    player.sees_number("cards-left", 0)
    player.button("Undo").dblclick()
    player.sees_number("cards-left", 4)

    tile = player.open().page.get_by_role("link", name="Poker Classic")
    double_tap(player, tile, until=page.locator(".in-hand .card"))
    player.press("Hint")
    page.wait_for_selector("[data-hint]")
    expect(page.locator("[data-card]")).to_have_count(0)


def test_back_closes_an_explanation_or_a_dialog_and_then_leaves_the_game(player):
    page = player.open().page
    player.open(ONE_TRAP).remove(("5H", "9C"))
    player.press("Why not?")
    page.wait_for_selector(".in-walkthrough")
    player.press("Rules")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".in-walkthrough")).to_be_visible()
    page.go_back()
    player.sees("No moves left")
    # One that was closed by its own button takes no Back.
    player.press("Why not?", "Done")
    player.sees("No moves left")
    page.go_back()
    player.sees("New deals in")


def test_today_is_offered_once_and_home_knows_a_win_before_the_engine_starts(new_player):
    player = new_player(timezone_id="UTC")
    page, banner = player.page, player.page.get_by_text("It is a new day")
    page.clock.install(time=datetime(2027, 1, 1, 22, tzinfo=UTC))
    player.open().follow("Poker Classic")
    player.tap_cells(0)
    player.sees("Cards left24")
    page.goto("about:blank")
    page.clock.set_system_time(datetime(2027, 1, 2, 8, tzinfo=UTC))
    player.open("").sees("Daily, 1 Jan 2027")
    expect(banner).to_be_visible()
    player.follow("Home")
    player.sees("New deals in")
    expect(banner).to_have_count(0)

    player.follow("Poker Classic")
    player.tap_cells(*range(25))
    player.sees("Grade")
    player.sees("Your first full grid")  # It comes with what Home will show before the engine.
    expect(banner).to_have_count(0)
    tile = player.arrive_early("#/").page.get_by_role("link", name="Poker Classic")
    expect(tile).to_contain_text(re.compile(r"\d+ points.*View", re.DOTALL))


def test_the_guides_come_back_in_a_new_game_whatever_is_viewed_first(player):
    player.open("#/fourteen/1").remove(*win_of(1)[:3])
    player.open("#/settings").press("Show the guides again")
    player.open("#/fourteen/1").sees_number("cards-left", 46)
    expect(player.open("#/fourteen/2").button("Skip the guide")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "script", "day", "weekday"),
    [
        ("en-US", None, "Jan 5, 2027", "Sun"),
        ("de-DE", None, "5. Jan. 2027", "Mo"),
        ("ja-JP", NO_WEEK_INFO, "2027年1月5日", "日"),
    ],
)
def test_dates_and_weeks_are_the_players_own(new_player, locale, script, day, weekday):
    player = new_player(locale=locale, script=script)
    page = player.open("#/calendar/puzzle/2027-02").page
    previous = page.locator(".month-head a").first
    previous.press("Enter")
    expect(page).to_have_url(re.compile("2027-01$"))
    expect(previous).to_be_focused()
    expect(page.locator(".weekday").first).to_have_text(weekday)
    friday, first = (
        page.locator(one).bounding_box()["x"] for one in (".weekday >> nth=5", ".day >> nth=0")
    )
    assert (first == friday) == (locale != "de-DE")

    player.open().page.locator(".thirds button").nth(1).click()
    page.locator("#deal").fill(f"Daily, {day}")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("puzzle/2027-01-05$"))
    player.sees(day)


def test_one_tap_takes_a_card_with_a_single_partner(new_player):
    player = new_player(has_touch=True)
    player.open("#/settings").page.get_by_label("Take a pair with one tap").check()
    player.open(FOUR_CARDS).card("7D").tap()
    player.sees_number("cards-left", 2)
    player.open(ONE_TRAP).card("9C").tap()
    expect(player.card("9C")).to_have_attribute("aria-pressed", "true")
    player.card("5S").tap()
    player.sees_number("cards-left", 2)

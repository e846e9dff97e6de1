"""Several players on one device, and erasing one."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from e2e.answers import win_of

LINE = win_of(1)
DAILY = f"#/classic/{date.today()}"
ALL_STORED = """async () => {
  const settled = (request) =>
    new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const found = { ...localStorage };
  for (const { name } of await indexedDB.databases()) {
    const database = await settled(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      const values = database.transaction(store).objectStore(store).getAll();
      found[`${name}/${store}`] = await settled(values);
    }
    database.close();
  }
  return found;
}"""
IS_REMOVED = """(name) => !JSON.parse(localStorage["faceup-players"]).erased.length &&
  !Object.keys(localStorage).some((key) => key.startsWith(`${name}:`))"""


def games_of(player):
    records = json.loads(player.back_up())["records"]
    return [(one["moves"], one["helped"], one["practice"]) for one in records if one["moves"]]


def erase(player, button, storage):
    player.open("#/settings").press(button)
    player.press_and_load("Erase for good")
    player.page.wait_for_function(IS_REMOVED, arg=storage)


def table_of(player):
    player.open("#/standings/today")
    return player.page.locator(".league tbody th")


@pytest.mark.long
@pytest.mark.parametrize("is_early", [False, True], ids=["with the engine", "before it"])
def test_two_play_one_daily_in_turn_in_two_tabs_and_one_is_erased(player, is_early):
    ana, bo = player.open(), player.new_tab()
    expect(ana.page.locator(".whose")).to_have_count(0)
    bo.open("#/settings").add_player("Bo", own="Ana")
    orders = {ana: list(range(25)), bo: list(reversed(range(25)))}
    for tab, name in ((ana, "Ana"), (bo, "Bo")):
        (tab.arrive_early if is_early else tab.open)(DAILY)
        expect(tab.page.locator("h1")).to_contain_text(name)
    for first, last in ((0, 12), (12, 25)):
        for tab, cells in orders.items():
            expect(tab.page.locator(".spot.empty")).to_have_count(25 - first)
            if tab is ana and first and not is_early:
                ana.ask_for_hint()
            tab.tap_cells(*cells[first:last])
            expect(tab.page.locator(".spot.empty")).to_have_count(25 - last)

    # Ana's engine has still not started, if it was held back.
    if is_early:
        bo.start_engine()
    bo.sees("1-day streak")
    expect(table_of(bo)).to_have_count(2)
    bo.page.locator(".group .menu button").click()
    expect(bo.page.locator("dialog tbody tr")).to_have_count(2)
    expect(bo.page.locator("dialog tbody button")).to_have_count(1)  # Only his own replay.
    if is_early:
        ana.start_engine()
    letters = [chr(ord("a") + cell) for cell in range(25)]
    hers = letters if is_early else [*letters[:12], "help", *letters[12:]]
    assert games_of(ana) == [(" ".join(hers), not is_early, False)]
    assert games_of(bo) == [(" ".join(reversed(letters)), False, False)]
    expect(table_of(ana)).to_have_count(2)

    erase(bo, "Erase Bo", "faceup-2")
    expect(ana.page.locator(".league tbody th")).to_have_count(1)
    assert games_of(ana) == [(" ".join(hers), not is_early, False)]
    ana.open().sees("1-day streak")
    stored = ana.page.evaluate(ALL_STORED)
    assert not re.search(r"\bBo\b", json.dumps(stored))
    assert not [key for key in stored if key.startswith("faceup-2")]


def test_a_switch_is_two_taps_and_shows_nothing_of_the_other(player):
    page = player.page
    player.open("#/fourteen/1").remove(LINE[0])
    player.open("#/settings").page.get_by_label("Dark").check()
    hers = player.copy_games()
    player.press("Add a player")
    for field, nickname in (("own", "Ana"), ("theirs", " ANA ")):
        page.locator(f"[name={field}]").fill(nickname)
    player.press("Add and switch")
    player.is_alerted("same nickname")
    player.press("Close")
    player.add_player("Bo", own="Ana").ready()
    expect(page.locator("h1")).to_be_in_viewport()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    for _ in range(2):
        page.go_back()
        player.ready().sees("New deals in")
    expect(page.get_by_text("cards out")).to_have_count(0)
    player.open("#/settings").page.get_by_label("Your nickname").fill("ana")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Your nickname")).to_have_value("Bo")
    player.press("Paste games")
    player.paste_games(hers).sees("Are these Bo's games?")
    player.press("Cancel")
    assert games_of(player) == []
    player.open().switch_to("Ana").sees("2 of 52 cards out")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.new_tab().open().page.locator(".whose")).to_have_text("Ana")


def test_starting_afresh_leaves_no_copy_and_an_open_tab_brings_none_back(player):
    player.open("#/fourteen/1").remove(LINE[0])
    deaf = player.new_tab()
    # As a frozen tab does, it hears nothing of the erasing.
    deaf.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    deaf.open("#/fourteen/1").remove(LINE[1])
    early = player.new_tab().arrive_early("#/puzzle/1")
    early.tap_cells(0, 1)
    player.open("#/settings").press("Start afresh")
    with player.page.expect_download() as download:
        player.press("Back up first")
    player.press("Cancel")
    with early.page.expect_event("load"):
        erase(player, "Start afresh", "faceup")
    deaf.remove(LINE[2])
    with deaf.page.expect_event("load"):
        deaf.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    deaf.ready().page.wait_for_function(IS_REMOVED, arg="faceup")
    stored = json.dumps(player.page.evaluate(ALL_STORED))
    assert not any(trace in stored for trace in ("#/fourteen/1", "#/puzzle/1", '"faceup/'))
    expect(player.page.locator(".whose")).to_have_count(0)
    player.restore(download.value.path().read_bytes()).sees("Games restored: 2.")

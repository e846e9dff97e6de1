from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from e2e.answers import win_of

LINE = win_of(1)
FULL = "() => { throw new DOMException('full', 'QuotaExceededError'); }"
DEAF_TO_OTHER_TABS = "BroadcastChannel.prototype.postMessage = () => {};"
# A transaction that never ends, so that no later write can reach the disk.
JAM_DATABASE = """() => new Promise((resolve) => {
  indexedDB.open("faceup").onsuccess = ({ target }) => {
    const store = target.result.transaction("records", "readwrite").objectStore("records");
    const spin = () => { store.get("").onsuccess = spin; };
    resolve(spin());
  };
})"""


def test_a_killed_tab_loses_no_move_and_no_statistic(player):
    player.open("#/fourteen/1").remove(*LINE[:-2])
    player.page.evaluate(JAM_DATABASE)
    player.remove(*LINE[-2:])
    player.follow("Home")
    player.sees("Today")
    with suppress(Error), player.page.expect_event("crash"):
        player.page.goto("chrome://crash")
    player.outside_requests.clear()
    player.new_tab().open("#/statistics").sees_figure("Fourteen Out", "Won", 1)


def test_the_last_board_shows_before_the_engine_and_takes_an_early_move(player):
    player.open("#/fourteen/1").remove(LINE[0])
    player.page.close()
    player = player.new_tab().arrive_early("")
    player.sees_number("cards-left", 50)
    player.remove(LINE[1])
    player.sees("Your moves are kept")
    player.start_engine().hears("48 cards left")
    player.sees_number("cards-left", 48)
    assert len(player.records()) == 1


def test_no_tap_is_dropped_from_the_moment_the_engine_is_ready(player):
    player.open("#/classic/1").tap_cells(0)
    player.hears("Placed")
    player.page.add_init_script(
        """new MutationObserver(() => {
          for (const cell of [1, 2, 3]) document.querySelector(`[data-cell="${cell}"]`).click();
        }).observe(document, { subtree: true, attributeFilter: ["data-engine"] });"""
    )
    expect(player.reload().page.locator("[data-card]")).to_have_count(4)


def test_a_second_tab_follows_the_first(player):
    player.open("#/fourteen/1").remove(LINE[0])
    other = player.new_tab().open("#/fourteen/1")
    other.remove(LINE[1])
    player.sees_number("cards-left", 48)
    player.hears("went on in another tab")
    player.remove(LINE[2])
    other.sees_number("cards-left", 46)
    assert len(player.records()) == 1


def test_two_tabs_that_diverge_are_both_kept(new_player):
    player = new_player(script=DEAF_TO_OTHER_TABS).open("#/puzzle/1")
    # A search that ended later would save, and so show this tab what the other has done.
    player.page.get_by_test_id("par").wait_for(state="attached")
    player.tap_cells(0, 1)
    expect(player.button("Undo")).to_be_enabled()
    other = player.new_tab().open("#/puzzle/1")
    other.tap_cells(2, 3)
    expect(other.cell(2)).to_have_attribute("data-card", "4H")
    player.tap_cells(4, 5)
    player.sees("Both are kept")
    player.tap_cells(6, 7)
    expect(player.cell(6)).to_have_attribute("data-card", "QD")
    assert sorted(record["moves"] for record in player.records()) == ["ab cd", "ab ef gh"]


def test_a_full_database_loses_nothing_and_catches_up_later(new_player):
    script = f"if (!window.name) IDBObjectStore.prototype.put = {FULL};"
    player = new_player(script=script).open("#/fourteen/1")
    player.remove(*LINE[:2])
    player.is_alerted("Storage is full")
    player.open("#/puzzle/1").sees("Poker Puzzle")
    player.reload().open("#/fourteen/1").sees_number("cards-left", 48)
    player.page.evaluate("window.name = 'space has been freed'")
    player.reload().remove(LINE[2])
    assert sorted(len(record["moves"].split()) for record in player.records()) == [0, 3]


def test_full_local_storage_still_saves_to_the_database(new_player):
    player = new_player(script=f"Storage.prototype.setItem = {FULL};").open("#/fourteen/1")
    player.remove(LINE[0])
    assert len(player.records()) == 1
    player.reload().sees_number("cards-left", 50)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": "zz"}, "damaged"),
        ({"summary": None}, "damaged"),
        ({"v": 3, "moves": {"kept": "another way"}}, "newer version"),
    ],
)
def test_an_unreadable_record_is_reported_and_never_overwritten(player, change, cause):
    player.open("#/fourteen/1").remove(LINE[0])
    player.page.wait_for_selector(".level")
    [unreadable] = player.records(put=[player.records()[0] | change])
    player.reload().is_alerted(cause)
    player.remove(LINE[1])
    player.sees_number("cards-left", 48)
    records = player.records()
    assert any(record == unreadable | {"id": record["id"]} for record in records)
    assert len(records) == 2


def test_a_browser_that_prompts_to_keep_storage_is_asked_once_and_with_a_reason(new_player):
    script = "Object(navigator.storage).persist = async () => { window.name += 'asked '; };"
    player = new_player(script=script, user_agent="Gecko/20100101 Firefox/140.0")
    player.open("#/fourteen/1").remove(LINE[0])
    player.open().sees("may clear your games")
    assert player.page.evaluate("window.name") == ""
    player.press("Keep them")
    player.reload().open("#/fourteen/1").remove(LINE[1])
    player.open().sees("4 of 52 cards out")
    expect(player.button("Keep them")).to_have_count(0)
    assert player.page.evaluate("window.name") == "asked "

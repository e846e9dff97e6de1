import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from e2e.answers import FOUR_CARDS, win_of
from tools.environment import ROOT

LINE = win_of(1)
FULL = "() => { throw new DOMException('full', 'QuotaExceededError'); }"
BLOCKED = "{ get() { throw new DOMException('blocked', 'SecurityError'); } }"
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
    player.open(FOUR_CARDS).page.evaluate(JAM_DATABASE)
    player.remove(("5H", "9C"), ("7D", "7S"))
    player.open("#/")
    with suppress(Error), player.page.expect_event("crash"):
        player.page.goto("chrome://crash")
    player.outside_requests.clear()
    player.new_tab().open("#/statistics").sees_figure("Fourteen Out", "Won", 1)


def test_many_games_stay_in_progress(player):
    player.open("#/fourteen/1").remove(LINE[0])
    player.open("#/classic/5").tap_cells(3)
    player.press("Restart")
    expect(player.page.locator("[data-card]")).to_have_count(0)
    player.tap_cells(0, 1)
    expect(player.cell(1)).not_to_have_class("spot empty")
    player.open().sees("2 of 52 cards out")
    player.sees("2 cards placed")
    player.page.get_by_role("button", name="1 card placed").click()
    expect(player.cell(3)).to_be_disabled()
    expect(player.reload().cell(3)).to_be_disabled()
    expect(player.cell(0)).to_be_enabled()


def test_the_last_board_shows_before_the_engine_and_holds_an_early_move(player):
    player.open("#/fourteen/1").remove(LINE[0])
    player.page.close()
    player = player.new_tab()
    player.page.add_init_script(
        """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (start) {
          Worker.prototype.postMessage = post;
          window.release = () => post.call(this, start);
        };"""
    )
    player.page.goto(player.site)
    player.sees_number("cards-left", 50)
    for card in LINE[1]:
        player.card(card).click()
    player.sees("Your move is kept")
    expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")
    player.page.evaluate("release()")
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
    assert [len(record["moves"].split()) for record in player.records()] == [3]


def test_full_local_storage_still_saves_to_the_database(new_player):
    player = new_player(script=f"Storage.prototype.setItem = {FULL};").open("#/fourteen/1")
    player.remove(LINE[0])
    assert len(player.records()) == 1
    player.reload().sees_number("cards-left", 50)


def test_with_all_storage_blocked_the_game_plays_and_can_be_backed_up(new_player):
    script = "".join(
        f"Object.defineProperty(window, '{name}', {BLOCKED});"
        for name in ("indexedDB", "localStorage")
    )
    player = new_player(script=script).open(FOUR_CARDS)
    player.remove(("5H", "9C"), ("7D", "7S"))
    player.is_alerted("only while this tab is open")
    player.press("Back up")
    with player.page.expect_download() as download:
        player.press("Save a backup")
    assert json.loads(download.value.path().read_bytes())["records"][0]["ended"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": "zz"}, "damaged"),
        ({"summary": None}, "damaged"),
        ({"v": 2, "moves": {"kept": "another way"}}, "newer version"),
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
    assert unreadable in records
    assert len(records) == 2


def restore(player, file):
    player.open("#/settings").page.get_by_label("Restore a backup").set_input_files(file)


def test_a_backup_merges_into_a_fresh_profile(new_player):
    old, new = new_player(), new_player()
    old.open(FOUR_CARDS).remove(("5H", "9C"), ("7D", "7S"))
    old.open("#/fourteen/1").remove(*LINE[:2])
    with old.page.expect_download() as download:
        old.open("#/settings").press("Save a backup")
    new.open("#/classic/1").tap_cells(0)
    restore(new, download.value.path())
    new.sees("Games restored: 2.")
    new.open("#/fourteen/1").remove(LINE[2])
    restore(new, download.value.path())
    new.sees("Games restored: 0. Already here: 2.")
    new.open("#/fourteen/1").sees_number("cards-left", 46)
    new.open("#/statistics").sees_figure("Fourteen Out", "Won", 1)
    new.sees_figure("Poker Classic", "Played", 1)


def test_the_released_format_restores_and_other_files_are_refused(player, tmp_path):
    for content, cause in ((b"\x89PNG\x00\xff", "not a Face Up"), (bytes(21 << 20), "20 MiB")):
        (tmp_path / "file.json").write_bytes(content)
        restore(player, tmp_path / "file.json")
        player.is_alerted(cause)
    restore(player, ROOT / "tests/app/backup-v1.json")
    player.sees("Games restored: 5.")
    player.open("#/calendar/puzzle/2027-01").sees("1 Jan 2027, 242 points")

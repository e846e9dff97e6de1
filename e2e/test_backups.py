import json

import pytest
from playwright.sync_api import expect

from e2e.answers import FOUR_CARDS, win_of
from tools.environment import ROOT

LINE = win_of(1)
RELEASED = (ROOT / "tests/app/backup-v1.json").read_bytes()
FORMAT_2 = (ROOT / "tests/app/backup-v2.json").read_bytes()
BLOCKED = "{ get() { throw new DOMException('blocked', 'SecurityError'); } }"
FRAGILE_DATABASE = """const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...args) {
  window.connection = this;
  if (window.broken) throw new DOMException("lost", "UnknownError");
  return transaction.apply(this, args);
};"""


def games_in(backup):
    return [record for record in json.loads(backup)["records"] if record["moves"]]


def test_a_backup_merges_into_another_profile(new_player):
    old, new = new_player(), new_player()
    old.open("#/fourteen/1").remove(*LINE[:2])
    old.open("#/puzzle/1").tap_cells(0, 1)
    old.hears("Swapped")
    backup = old.back_up()
    old.sees("Games in the backup: 2.")
    new.open("#/classic/2").tap_cells(0)
    new.restore(backup).sees("Games restored: 2.")
    new.open("#/fourteen/1").remove(LINE[2])
    new.restore(backup).sees("Games restored: 0. Already here: 2.")
    new.open("#/fourteen/1").sees_number("cards-left", 46)
    new.open("#/statistics")
    for game in ("Fourteen Out", "Poker Puzzle", "Poker Classic"):
        new.sees_figure(game, "Played", 1)


def test_the_released_format_restores_and_bad_files_are_refused_in_view(new_player):
    player = new_player(viewport={"width": 375, "height": 667})
    first = b'"id": "fixture1",'
    for content, cause in (
        (b"\x89PNG\x00\xff", "not a Face Up"),
        (RELEASED[:500], "cut short"),
        (b"[" * 5000, "not a Face Up"),
        (RELEASED.replace(first, first + b'"extra": 1e999,'), "a number in it is too large"),
        (RELEASED.replace(first, b'"id": ' + b"[" * 5000 + b"]" * 5000 + b","), "nested too deep"),
        (RELEASED.replace(b"bl bd", b"zz bd"), "no card in column 26"),
    ):
        player.restore(content).is_alerted(cause)
        expect(player.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
        player.page.evaluate("scrollTo(0, 0)")
    player.restore(RELEASED).sees("Games restored: 1. Already here: 4.")
    player.open("#/calendar/puzzle/2027-01").sees(
        "1 Jan 2027, Target made, 242 points, kept the streak"
    )


def test_a_backup_brings_the_settings_that_the_player_has_not_changed_here(new_player):
    old, new = new_player().open("#/settings"), new_player().open("#/settings")
    for player, label in ((old, "Dark"), (old, "Four-colour deck"), (new, "Light")):
        player.page.get_by_label(label, exact=label == "Light").check()
    backup = json.loads(old.back_up())
    backup["settings"] |= {"nickname": "Ana", "guided": 5, "vibration": "no"}
    new.restore(json.dumps(backup).encode()).sees("except those that you have changed here")
    for label in ("Light", "Four-colour deck", "Vibration"):
        expect(new.page.get_by_label(label, exact=label == "Light")).to_be_checked()
    new.open(FOUR_CARDS).remove(("5H", "9C"), ("7D", "7S"))
    new.press("Share result")
    expect(new.page.get_by_label("Your nickname")).to_have_value("Ana")
    new.restore(RELEASED).sees("This backup has no settings or nickname.")


def test_a_setting_that_is_changed_back_to_its_usual_value_stays(player):
    backup = json.dumps(json.loads(FORMAT_2) | {"records": [], "settings": {"theme": "dark"}})
    player.restore(backup.encode()).sees("Settings and nickname restored.")
    player.page.get_by_label("System").check()
    player.reload().restore(backup.encode()).sees("except those that you have changed here")
    expect(player.page.get_by_label("System")).to_be_checked()


@pytest.mark.parametrize("link", ["#/statistics", "#/puzzle/2027-01-02", "#/settings"])
def test_a_device_that_holds_a_mistyped_figure_mends_itself(player, link):
    """When it breaks a list, when its board is opened, and otherwise unasked."""
    [good] = (one for one in json.loads(FORMAT_2)["records"] if "to_target" in one["summary"])
    bad = good | {"summary": good["summary"] | {"to_target": str(good["summary"]["to_target"])}}
    player.open().sees("New deals in")
    player.records(put=[bad])
    if link != "#/settings":
        player.page.evaluate("localStorage['faceup:mended'] = true")
    player.page.goto("about:blank")
    player.open(link)
    for _ in range(100):
        if bad not in player.records():
            break
        player.page.wait_for_timeout(100)
    [mended] = player.records()
    assert (mended["summary"]["to_target"], mended["moves"]) == (12, good["moves"])
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_a_lost_connection_is_made_again_and_a_short_backup_says_so(new_player):
    player = new_player(script=FRAGILE_DATABASE).open("#/fourteen/1")
    player.remove(LINE[0])
    player.sees("Expert")  # Or else Home would find the level, and save it while storage is broken.
    player.open().sees("2 of 52 cards out")
    player.page.evaluate("connection.close()")
    assert len(games_in(player.back_up())) == 1

    player.page.evaluate("window.broken = true")
    player.press("Save a backup")
    player.is_alerted("could not be read")
    player.open("#/fourteen/2").remove(win_of(2)[0])
    short = player.back_up()
    player.is_alerted("are left out")
    assert (len(games_in(short)), json.loads(short)["partial"]) == (1, True)

    player.page.evaluate("window.broken = false")
    assert len(games_in(player.back_up())) == 2


def test_with_all_storage_blocked_the_game_plays_and_can_be_backed_up(new_player):
    script = "".join(
        f"Object.defineProperty(window, '{name}', {BLOCKED});"
        for name in ("indexedDB", "localStorage")
    )
    player = new_player(script=script).open(FOUR_CARDS)
    player.remove(("5H", "9C"), ("7D", "7S"))
    player.is_alerted("only while this tab is open")
    player.press("Back up")
    assert games_in(player.back_up())[0]["ended"]

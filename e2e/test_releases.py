"""Each profile was read from a browser in which that release had been played."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.windowed

WRITE_PROFILE = """async ([profile, indexes, stores]) => {
  Object.assign(localStorage, profile.localStorage);
  const opening = indexedDB.open("faceup");
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("records", { keyPath: "id" });
    for (const name of indexes) store.createIndex(name, name);
    for (const name of stores) {
      const other = opening.result.createObjectStore(name);
      for (const [key, value] of Object.entries(profile[name] ?? {})) other.put(value, key);
    }
    for (const record of profile.records) store.put(record);
  };
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  opening.result.close();
}"""


def holding(new_player, release, indexes, stores):
    profile = json.loads(Path(__file__).with_name(f"profile-{release}.json").read_bytes())
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2027, 1, 2, 12, tzinfo=UTC))
    player.open_beside().page.evaluate(WRITE_PROFILE, [profile, indexes, stores])
    return player, profile


def test_a_profile_of_the_first_release_opens_whole(new_player):
    """Its last move had not reached the database, and one more was held for the engine."""
    player, profile = holding(new_player, "4f7d563", ["deal"], [])
    page = player.page
    player.open("").sees_number("cards-left", 46)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("html")).to_have_attribute("data-four-colours", "")
    expect(player.button("Skip the guide")).to_have_count(0)
    player.follow("Home")
    player.sees("2-day streak")
    player.sees("6 of 52 cards out")
    for game, choice in (("Fourteen Out", "Hard"), ("Poker Classic", "English points")):
        player.press(game)
        expect(page.get_by_label(choice)).to_be_checked()
        player.press("Close")
    player.open("#/statistics")
    for figure in (
        ("Fourteen Out", "Won without help", 2),
        ("Fourteen Out", "Fastest win without help", "2:57"),
        ("Poker Puzzle", "Best score without help", 275),
        ("Poker Classic", "Played", 2),
        ("Poker Classic", "Average score", 9),
        ("Streak", "Streak", 2),
    ):
        player.sees_figure(*figure)
    player.sees("Tries per win")
    expect(player.open("#/settings").page.get_by_label("Warn when")).to_be_checked()
    expect(player.open("#/enter/puzzle").page.get_by_label("paste")).to_have_value("AH 3C")
    expect(page.get_by_role("alert")).to_have_count(0)
    upgraded = {record["id"]: record["v"] for record in player.records()}
    assert upgraded == {record["id"]: 2 for record in profile["records"]}


def test_a_profile_of_the_second_release_opens_whole(new_player):
    """It has two drafts: a held pair, and two cards placed under a friend's challenge."""
    player, profile = holding(new_player, "bf53089", ["deal", "cards", "v"], ["ledger"])
    player.arrive_early("#/fourteen/1").sees_number("cards-left", 46)
    player.start_engine().follow("Home")
    for text in ("6 of 52 cards out", "2 cards placed", "1-day streak"):
        player.sees(text)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.open("#/classic/7").sees("Bo")
    [challenge] = (one["shared"] for one in profile["records"] if one["shared"])
    player.open(challenge).sees("ahead of Ana")
    player.press("Share result")
    expect(player.page.get_by_label("Your nickname")).to_have_value("Cy")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert {one["id"] for one in profile["records"]} <= {one["id"] for one in player.records()}


def test_a_profile_of_the_third_release_opens_whole(new_player):
    """Its drafts have a held pair, a whole daily of Classic, and each look more than once."""
    player, profile = holding(new_player, "5e12c59", ["deal", "cards", "v"], ["ledger", "drafts"])
    player.arrive_early("#/fourteen/1").sees_number("cards-left", 46)
    player.start_engine().follow("Home")
    for text in ("6 of 52 cards out", "Ana challenges you", "1-day streak", "Deal 3 (shared)"):
        player.sees(text)
    player.open("#/set/fourteen-first-pairs").sees("Begun")
    player.open("#/classic/7").sees("this is practice")
    player.open("#/statistics").sees_figure("Poker Classic", "Played", 2)
    records = {one["id"]: one for one in player.records()}
    assert all(records[one["id"]]["moves"].startswith(one["moves"]) for one in profile["records"])
    times = {one["deal"]: one["watched"] for one in records.values() if one["status"] != "seen"}
    assert times["#/classic/2027-01-01"] == 1258 + 1474 + 42  # a look, the moves, and the end
    expect(player.page.get_by_role("alert")).to_have_count(0)

    friend = new_player().open(profile["links"]["result"])
    friend.sees("Di challenges you")
    friend.open(profile["links"]["moves"]).press("Show their game")
    friend.sees("Replay")

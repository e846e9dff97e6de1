import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.answers import FOUR_CARDS, win_of
from pyengine.games import GAMES


def test_a_shared_link_gives_the_same_cards_in_a_fresh_profile(new_player):
    sender, friend = new_player(), new_player()
    for link in ("#/fourteen/2027-01-01", "#/puzzle/1344"):
        sender.open(link).sees("1 Jan 2027" if "2027" in link else "Deal 1344")
        sender.press("Share")
        friend.page.goto(sender.clipboard())
        expect(friend.page).to_have_title(sender.page.title())
        friend.sees_cards(sender.cards())
    assert friend.page.title() == "Poker Puzzle · Deal 1344 · Face Up"


def test_a_link_to_today_opens_the_devices_daily_and_becomes_its_dated_link(new_player):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.install(time=datetime(2026, 12, 31, 20, tzinfo=UTC))
    dated = {
        **{f"#/{game}{end}": f"#/{game}/2027-01-01" for game in GAMES for end in ("/today", "")},
        "#/Classic/Today?utm_source=chat&table=english).": "#/classic/2027-01-01?table=english",
    }
    for link, address in dated.items():
        player.open(link).page.wait_for_selector(".spot")
        expect(player.page).to_have_url(player.site + address)
        player.sees("Daily, 1 Jan 2027")
        player.open()
    player.page.go_back()
    expect(player.page).to_have_url(player.site + address)


def test_a_friends_replay_is_no_result_and_erases_nothing(new_player):
    sender, friend = new_player(), new_player()
    sender.open(FOUR_CARDS).remove(("5H", "9C"), ("7D", "7S"))
    friend.open(FOUR_CARDS).remove(("7D", "7S"))
    friend.page.goto(sender.copies("My moves"))
    friend.press("Show their game")
    friend.sees("Removed five of hearts and nine of clubs")
    friend.press("Done")
    friend.sees("does not count as your own result")
    friend.press("Undo", "Redo", "Play it yourself")
    friend.sees_number("cards-left", 2)
    friend.sees_cards(["5H", "9C"])
    friend.remove(("5H", "9C"))
    friend.sees("You won, with help")


def test_a_cut_off_link_opens_the_deal_and_says_where_it_stops(player):
    player.open("#/fourteen/1").remove(*win_of(1)[:3])
    player.page.goto(player.copies("My moves")[:-2])
    player.is_alerted("move 3")
    player.sees_number("cards-left", 48)


def test_back_works_and_a_mangled_link_is_tidied(player):
    player.open().follow("Poker Puzzle")
    player.page.get_by_test_id("target").wait_for()
    player.open("#/Fourteen/1344).?utm_source=chat")
    expect(player.page).to_have_url(f"{player.site}#/fourteen/1344")
    player.page.go_back()
    player.page.get_by_test_id("target").wait_for()
    player.page.go_back()
    player.sees("New deals in")


def test_a_bad_link_names_its_cause_as_text_and_offers_a_way_home(player):
    for link, cause in (
        ("#/fourteen/0", "no deal 0"),
        ("#/puzzle/2027-02-30", "2027-02-30"),
        ("#/chess/1", "not a game"),
        ("#/<b>bold<b>/1", "<b>bold<b>"),
        ("#/classic/" + "A" * 70_000, "64 KiB"),
    ):
        player.open(link).is_alerted(cause)
    player.follow("Home")
    player.sees("New deals in")


def test_copy_is_on_offer_beside_a_share_sheet(new_player):
    script = "navigator.share = async (data) => { window.shared = data };"
    player = new_player(script=script).open("#/puzzle/1")
    assert player.shares("Share") == player.page.url
    player.press("Share", "Send…")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert player.page.evaluate("shared.url") == player.page.url


def test_without_a_share_sheet_the_clipboard_follows_the_nickname(player):
    player.open(FOUR_CARDS).remove(("5H", "9C"), ("7D", "7S"))
    player.press("Share result")
    player.sees("Text copied")
    player.page.get_by_label("Your nickname").press_sequentially("Ana")
    player.sees("Text copied")
    assert "by=416e61&" in player.clipboard()


def test_a_friends_poker_position_waits_behind_the_deal_until_it_is_asked_for(player):
    dealt = player.open("#/puzzle/1").cards()
    player.arrive_early("#/puzzle/1?moves=v1n5abcdefghij").sees("You can play as soon as")
    player.tap_cells(0, 1)
    player.sees_cards(dealt)
    player.start_engine().sees("count as help")
    player.page.get_by_role("dialog").get_by_text("Play it first").click()
    player.sees_cards(dealt)
    assert [record["took_help"] for record in player.records()] == [False]


def test_without_a_clipboard_the_text_is_there_to_select(new_player):
    player = new_player(script="delete Navigator.prototype.clipboard").open("#/puzzle/1")
    player.press("Share")
    player.sees("Select the text")
    expect(player.page.get_by_label("Text to copy")).to_have_value(player.page.url)


@pytest.mark.parametrize(
    ("game", "agreement"), [("fourteen", ["Play them as they are"]), ("puzzle", [])]
)
def test_copied_cards_read_back_as_the_same_game(player, game, agreement):
    player.open(f"#/{game}/1").follow_hint()
    player.hears(re.compile("Removed|Swapped"))
    cards = player.cards()
    text = player.copies("Card list")
    player.open(f"#/enter/{game}").page.get_by_label("paste").fill(text)
    player.press("Play this deal", *agreement)
    player.sees("Your own deal")
    player.sees_cards(cards)
    player.follow_hint()

"""Sets, pasted chats and standings."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.answers import FOUR_CARDS, ONE_TRAP
from tools.environment import ROOT

CHAT = (ROOT / "tests/group/chat.txt").read_text(encoding="utf-8")
TITLE = "<img src=x> Club"


def paste(player, text):
    player.press("Paste the chat")
    player.page.get_by_label("Messages").fill(text)
    player.press("Add results")


def sees_table(player, *rows):
    expect(player.page.locator(".league tbody tr")).to_have_text(list(rows), use_inner_text=True)


def make_set(player):
    player.open().press("Fourteen Out")
    player.follow("Make a set")
    player.page.get_by_label("Title").fill(TITLE)
    player.page.locator("#named").fill(f"{FOUR_CARDS} #/puzzle/1 #/classic/2?table=english")
    player.press("Add")
    expect(player.page.locator(".going")).to_have_count(3)
    player.reload().press("Make the set")
    player.sees("0 of 3 finished")
    return player.shares("Share").splitlines()[-1]


def play_set(player, nickname, undos, cells):
    player.follow("Play")
    for _ in range(undos):
        player.remove(("5H", "9C"))
        player.press("Undo")
    player.remove(("5H", "9C"), ("7D", "7S"))
    player.press("Next deal")
    player.sees("Deal 1")
    player.tap_cells(0, 1)
    player.sees_number("swaps", 1)
    player.follow("Back")
    player.follow("Poker Classic")
    player.sees("English points")
    player.tap_cells(*cells)
    player.sees("Grade")
    player.follow("Back")
    player.press("Share")
    player.sees("Choose a nickname")
    player.page.get_by_label("Your nickname").fill(nickname)
    return player.shares()


@pytest.mark.long
@pytest.mark.windowed
def test_three_players_paste_each_others_messages_and_see_one_table_offline(new_player, server):
    friends = [new_player(offline=True).open() for _ in range(3)]
    for friend in friends:
        friend.sees("Ready to play offline")
    server.stop()
    link = make_set(friends[0]).removeprefix(friends[0].site)
    games = (
        ("Ana", 0, range(25)),
        ("=Bo", 1, range(24, -1, -1)),
        ("西", 2, [*range(0, 25, 2), *range(1, 25, 2)]),
    )
    chat = "\n".join(
        play_set(friend.open(link), *game) for friend, game in zip(friends, games, strict=True)
    )
    tables = set()
    for friend in friends:
        friend.reload().follow("Standings")
        paste(friend, chat)
        friend.sees("Results added: 6. Your own: 3.")
        expect(friend.page.locator(".league tbody tr")).to_have_count(3)
        tables.add(friend.shares("Copy as text"))
        expect(friend.page.locator("img")).to_have_count(0)
    [table] = tables
    assert table.startswith(f"Face Up solitaire · {TITLE}\n1. ") and table.count("points") == 3

    friend.open().press(f"Put away {TITLE}")
    expect(friend.page.locator(".going", has_text=TITLE)).to_have_count(0)


def test_the_sample_chat_gives_its_table_wherever_it_is_pasted(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2027, 1, 17, 9, tzinfo=UTC))
    player.open().press("Poker Puzzle")
    player.page.locator("#deal").fill(CHAT)
    player.press("Open")
    player.is_alerted("Results added: 11. Damaged links: 1.")
    sees_table(player, "1 East 3 8", "2 西 2 7", "3 North 3 6", "4 Süd 3 5")
    player.press("Paste the chat")
    for content, said in (
        (b"x" * 10_000_001, "over 10 MB"),
        (b"PK\3\4\0", "zip file"),
        (b"Hello", "no result in this text"),
        (CHAT.encode("utf-8-sig"), "Results added: 0. Known already: 11."),
    ):
        file = {"name": "chat.txt", "mimeType": "text/plain", "buffer": content}
        player.page.get_by_label("Open an exported chat").set_input_files(file)
        player.is_alerted(said)

    player.press("2 西", "Hide this player", "3 Süd", "North")
    sees_table(player, "1 North 3 5", "2 East 3 4")
    elsewhere = new_player().restore(player.back_up())
    elsewhere.sees("Games restored")
    elsewhere.open("#/standings/all").press("Show 西 again", "Separate “Süd” from “North”")
    sees_table(elsewhere, "1 East 3 8", "2 西 2 7", "3 North 3 6", "4 Süd 3 5")

    player.open().follow("North leads with 5 points")
    player.page.get_by_role("button", name="16 Jan 2027").click()
    player.press("Replay: East's game", "Show their game")
    player.sees("Replay")
    player.press("Done")
    player.follow("Back")
    sees_table(player, "1 North 3 5", "2 East 3 4")


def test_new_deals_rise_in_difficulty_and_a_cut_link_keeps_what_it_can(player, new_player):
    player.open("#/new-set").page.get_by_label("How many").fill("51")
    player.press("Make the set")
    player.is_alerted("50 deals at most")
    player.page.get_by_label("How many").fill("3")
    player.press("Add deals")
    expect(player.page.locator(".going")).to_contain_text(["Easy", "Medium", "Hard"])
    player.page.locator("#named").fill(ONE_TRAP)
    player.press("Make the set")
    player.follow("Your own deal")
    player.remove(("5S", "9C"), ("5H", "9D"))
    player.follow("Back")
    link = player.shares("Share").splitlines()[-1].removeprefix(player.site)

    friend = new_player().open(link[:-4])
    friend.is_alerted("some of its results are missing")
    expect(friend.page.locator(".lesson")).to_have_count(4)
    friend.open(link[:14]).is_alerted("cut off before its first deal")
    # A friend who leaves before the engine starts still gets the results.
    friend.arrive_early(link).follow("Home")
    friend.start_engine().sees("A friend challenges you")

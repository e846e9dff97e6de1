import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.answers import FOUR_CARDS, swaps_to_three_stars, win_of
from e2e.sweeps import if_thorough

MARKUP = "<img src=x>Zoë"
FACES = "[...document.querySelectorAll('.play [data-face]')].map((card) => card.dataset.face)"


def win_fourteen(player, is_slower):
    line = win_of(780317)
    if is_slower:
        player.remove(line[0])
        player.press("Undo")
    player.remove(*line)


def win_puzzle(player, is_slower):
    swaps = [(0, 1), (0, 1)] * is_slower + swaps_to_three_stars()
    player.tap_cells(*(cell for swap in swaps for cell in swap))
    player.sees_number("score", 242)
    player.sees_number("par", 9)  # The shared text changes until the last search has ended.


def fill_classic(player, is_slower):
    player.tap_cells(*(range(25) if is_slower else [*range(0, 25, 2), *range(1, 25, 2)]))
    expect(player.page.locator(".result-card")).to_contain_text("Grade")


def challenge_of(player, nickname):
    player.press("Share result")
    player.page.get_by_label("Your nickname").fill(nickname)
    return player.shares()


@pytest.mark.parametrize(
    ("link", "play", "verdict"),
    [
        if_thorough("#/fourteen/2027-01-01", win_fourteen, "level, but .* Fewer undos"),
        ("#/puzzle/2027-01-01", win_puzzle, "level, but .* Fewer swaps"),
        if_thorough("#/classic/2027-01-01?table=english", fill_classic, r"\d+ ahead of"),
    ],
    ids=["fourteen", "puzzle", "classic"],
)
def test_a_challenge_is_sent_finished_compared_and_answered(new_player, link, play, verdict):
    sender, friend = new_player().open(link), new_player()
    sender.page.wait_for_selector(".spot")
    dealt = sender.page.evaluate(FACES)
    play(sender, is_slower=False)
    *words, address = challenge_of(sender, MARKUP).splitlines()
    assert "no help" in words[-2]
    score = 52 if "fourteen" in link else sender.number("score")

    friend.arrive_early(address.removeprefix(friend.site)).sees("To beat")
    friend.page.wait_for_selector(".spot")
    assert friend.page.evaluate(FACES) == dealt
    friend.start_engine().sees_number("rival", score)
    friend.sees(f"{MARKUP} challenges you")
    expect(friend.page).to_have_url(friend.site + link)
    play(friend, is_slower=True)
    for player in (friend, sender):
        if player is sender:
            sender.page.goto(challenge_of(friend, "Bo").splitlines()[-1])
        player.sees(re.compile(verdict))
        expect(player.page.locator(".rival")).to_contain_text("Bo" if player is sender else MARKUP)
        expect(player.page.locator("img")).to_have_count(0)

    for game in (f"{MARKUP}'s game", "Your game"):
        friend.press("Everyone's results", f"Replay: {game}")
        expect(friend.page.get_by_role("heading", level=1)).to_contain_text(game)
        friend.press("Done")


def test_several_friends_make_a_table_that_a_backup_carries(new_player):
    player = new_player()
    for nickname in ("Ana", ""):
        friend = new_player().open(FOUR_CARDS)
        if nickname:  # Or else the clock would decide which of the two is to be beaten.
            friend.remove(("5H", "9C"))
            friend.press("Undo")
        friend.remove(("5H", "9C"), ("7D", "7S"))
        friend.sees_number("tries", 1)  # A link that is shared sooner lacks them.
        player.page.goto(challenge_of(friend, nickname).splitlines()[-1])
        player.sees(f"{nickname or 'Your friend'} challenges you: won at the first try")
    player.open().follow("A friend challenges you")
    player.sees_number("rival", 4)
    elsewhere = new_player().restore(player.back_up())
    elsewhere.sees("Games restored")
    elsewhere.open(FOUR_CARDS).page.get_by_test_id("rival").click()
    expect(elsewhere.page.get_by_role("rowheader")).to_have_count(2)
    elsewhere.press("Replay: Ana's game")
    elsewhere.sees("Their moves count as help")
    elsewhere.press("Keep playing")
    elsewhere.remove(("5H", "9C"), ("7D", "7S"))
    elsewhere.sees("First try")
    elsewhere.sees_number("tries", 1)


def test_a_damaged_challenge_opens_the_deal_and_says_what_was_lost(new_player):
    sender, friend = new_player().open(FOUR_CARDS), new_player()
    sender.remove(("5H", "9C"), ("7D", "7S"))
    address = challenge_of(sender, "Ana").splitlines()[-1]
    for damaged, cause in ((address[:-9], "cut off"), (address.replace("-k0", "-k1"), "altered")):
        friend.page.goto(damaged)
        friend.is_alerted(f"{cause}, so the result to beat is lost")
        friend.sees_number("cards-left", 4)
        expect(friend.page.get_by_test_id("rival")).to_have_count(0)


def test_a_finished_replay_asks_before_it_spoils_the_deal(player):
    dialog = player.open(f"{FOUR_CARDS}?moves=v1n2abcd").page.get_by_role("dialog")
    dialog.get_by_role("button", name="Play it first").click()
    player.sees_number("rival", 4)
    player.remove(("5H", "9C"), ("7D", "7S"))
    player.sees("You are level with your friend")


def test_home_shares_the_days_results_in_one_text(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.install(time=datetime(2027, 1, 1, 9, tzinfo=UTC))
    fill_classic(player.open("#/classic/2027-01-01"), is_slower=True)
    win_puzzle(player.open("#/puzzle/2027-01-01"), is_slower=False)
    player.sees_number("stars", 3)
    text = player.open().shares("Share today's results")
    heading, *results, streak, address = text.splitlines()
    assert heading == "Face Up solitaire · 1 Jan 2027"
    assert [line.split(":")[0] for line in results] == ["Poker Puzzle", "Poker Classic"]
    assert streak == "🔥 1-day streak"
    friend = new_player().open(address.removeprefix(player.site))
    friend.sees("No nickname: Target made, 242 points")
    expect(friend.page).to_have_url(f"{friend.site}#/set/2027-01-01")

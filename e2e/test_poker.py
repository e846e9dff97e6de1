import pytest
from playwright.sync_api import expect

from e2e.answers import swaps_to_three_stars
from pyengine import coach_game
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.hands import ENGLISH
from tools.environment import DIST

NEW_YEAR = "#/puzzle/2027-01-01"


def test_three_stars_survive_undo_restart_and_reload(player):
    player.open(NEW_YEAR).sees_number("target", 215)
    player.sees_number("score", 18)
    expect(player.page.get_by_test_id("best")).to_have_count(0)
    player.tap_cells(*(cell for swap in swaps_to_three_stars() for cell in swap))
    player.sees_number("score", 242)
    player.sees_number("stars", 3)
    player.sees_number("best", 260)
    player.sees("Target made!")
    player.press("Undo", "Restart")
    player.sees_number("score", 18)
    player.sees("Your win is kept")
    track, fill = (player.page.locator(part).bounding_box() for part in (".track", ".track .fill"))
    assert fill["width"] == track["width"]
    player.reload().sees_number("stars", 3)


@pytest.mark.thorough
def test_hints_lead_to_perfect(player):
    player.open(NEW_YEAR)
    for _ in range(5 * 24):
        player.follow_hint()
        if player.number("score") == 260:
            break
    player.sees("Perfect, with help")
    player.sees_number("best", 260)


def test_the_best_grid_is_compared_line_by_line_and_played(player):
    player.open(NEW_YEAR).ask_for("Show a hand to aim for")
    expect(player.page.locator("[data-hint]")).to_have_count(5)
    player.press("Menu", "Show the best possible score")
    player.sees_number("best", 260)
    player.ask_for("Show the best grid")
    expect(player.page.locator("dialog tbody tr")).to_have_count(10)
    expect(player.page.locator(".small-grid .marked").first).to_be_visible()
    player.press("Watch the swaps")
    player.sees("The best grid")
    player.page.keyboard.press("End")
    player.sees_number("score", 260)
    player.press("Done")
    player.sees_number("score", 18)
    player.sees_number("stars", 0)


def test_a_drag_swaps_two_cards(player):
    before = player.open(NEW_YEAR).cards()
    player.cell(0).drag_to(player.cell(24))
    expect(player.cell(0)).to_have_attribute("data-card", before[24])
    expect(player.page.locator("[aria-pressed=true]")).to_have_count(0)


def test_classic_is_finished_on_the_english_table_and_becomes_a_puzzle(player):
    cards = numbered_deal(7).cards
    player.open().press("Poker Classic")
    player.page.get_by_label("English points").check()
    player.page.get_by_label("deal number").fill("7")
    player.press("Open")
    player.tap_cells(*range(12))
    player.sees_number("score", grid_score([*cards[:12], *[None] * 13], ENGLISH))
    expect(player.page).to_have_url(f"{player.site}#/classic/7?table=english")
    expect(player.button("Undo")).to_have_count(0)
    player.tap_cells(*range(12, 25))
    player.sees_number("score", grid_score(cards, ENGLISH))
    player.press("Menu", "Play these cards as a puzzle")
    expect(player.page).to_have_url(f"{player.site}#/puzzle/7?table=english")
    player.sees("Poker Puzzle")
    player.sees_cards(cards)


def test_classic_is_played_by_hints_offline_and_reviewed(new_player, server):
    server.folder = DIST
    coached = coach_game(1)
    player = new_player(offline=True).open()
    player.sees("Ready to play offline")
    server.stop()
    player.reload().open("#/classic/1").press("Hint", "Compare the cells")
    expect(player.page.locator(".loss")).to_have_count(25)
    player.page.keyboard.press("Escape")
    for card in numbered_deal(1).cards:
        if card in coached.grid[:3]:
            player.follow_hint()
        else:
            player.tap_cells(coached.grid.index(card))
    player.sees_cards(coached.grid)
    player.sees("Grade A+")
    player.sees(f"scored {coached.score} with the same cards")
    player.press("Review")
    expect(player.page.locator(".sum dd").nth(2)).to_have_text("0")


def test_the_costliest_moves_open_with_the_better_cell(player):
    player.open("#/classic/1").tap_cells(*range(25))
    player.press("Review")
    player.page.get_by_text("Costliest moves").click()
    costliest = player.page.locator("dialog details button")
    expect(costliest).to_have_count(3)
    costliest.first.click()
    player.sees("is better by about")
    expect(player.page.locator(".cell-label")).to_have_count(2)
    expect(player.page.locator(".band").first).to_be_visible()
    expect(player.page.locator("[data-hint].empty")).to_have_count(1)

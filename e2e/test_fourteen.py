import re

import pytest
from playwright.sync_api import expect

from e2e.answers import ONE_TRAP, TWO_QUEENS, moves_to_a_loss, win_of
from pyengine.games.fourteen.deals import numbered_deal


def dealt(number):
    return [card for column in numbered_deal(number).columns for card in column]


def test_a_deal_is_won_by_clicks(player):
    player.open("#/fourteen/1")
    player.sees_cards(dealt(1))
    expect(player.card("5D")).to_have_accessible_name(re.compile("^five of diamonds"))
    player.remove(*win_of(1))
    player.sees_number("cards-left", 0)
    player.sees("You won!")
    player.sees("Random play wins this deal once in 1,700 games.")
    player.press("Share result")
    result = player.clipboard()
    assert "all 52 cards" in result
    assert f"{player.site}#/fourteen/1?beat=" in result


def test_undo_redo_and_restart_keep_the_same_cards_after_a_resume(player):
    player.open("#/fourteen/1").remove(*win_of(1)[:3])
    player.press("Undo")
    player.sees_number("cards-left", 48)
    player.reload().press("Redo")
    player.sees_number("cards-left", 46)
    player.press("Restart")
    player.sees_number("cards-left", 52)
    player.sees_cards(dealt(1))
    player.reload().press("Undo")
    player.sees_number("cards-left", 46)


def test_a_drag_is_a_move_and_a_cancelled_one_is_not(player):
    first, second = win_of(1)[0]
    player.open("#/fourteen/1")
    face = player.card(first).locator(".card")
    at_rest = face.bounding_box()
    for ending in ("pointercancel", "off the board"):
        player.card(first).hover()
        player.page.mouse.down()
        player.page.mouse.move(5, 700, steps=3)
        assert face.bounding_box() != at_rest
        if ending == "pointercancel":
            player.page.dispatch_event("body", "pointercancel")
        player.page.mouse.up()
        expect(face).to_have_css("translate", "none")
        assert face.bounding_box() == at_rest
    player.card(first).drag_to(player.card(second))
    player.sees_number("cards-left", 50)


def test_taps_faster_than_the_animations_all_count(player):
    line = win_of(1)[:8]
    player.open("#/fourteen/1").page.evaluate(
        "cards => cards.forEach(card => document.querySelector(`[data-card='${card}']`).click())",
        [card for pair in line for card in pair],
    )
    player.sees_number("cards-left", 36)
    expect(player.page.locator(".ghost")).to_have_count(0)
    player.sees_cards([card for card in dealt(1) if not any(card in pair for pair in line)])


def test_a_wrong_pair_is_explained_and_a_dead_end_is_named(player):
    player.open(ONE_TRAP)
    player.card("5S").click()
    player.card("5H").click()
    player.sees("make 10, not 14")
    expect(player.page.get_by_text("No moves left")).to_have_count(0)
    player.card("9C").click()
    player.sees("No moves left")
    player.press("Go back to the mistake")
    player.sees_number("cards-left", 4)
    player.sees("Move 1 was the mistake")


@pytest.mark.thorough
def test_following_hints_wins_and_is_marked_as_helped(player):
    player.open("#/fourteen/1344")
    for _ in range(26):
        player.follow_hint()
    player.sees("You won, with help")


def test_the_review_finds_the_losing_move_and_play_goes_on_to_a_win(player):
    played, rest = moves_to_a_loss(1)
    player.open("#/fourteen/1").remove(*played)
    expect(player.page.get_by_text("can no longer be won")).to_have_count(0)
    player.press("Hint")
    player.sees(f"move {len(played)} lost it")
    player.ask_for("Review the moves")
    player.sees(f"Move {len(played)} of {len(played)} lost the game")
    expect(player.page.locator(".plot polyline")).to_be_visible()
    player.press(f"See why move {len(played)} lost")
    player.sees("You took")
    expect(player.page.locator("[data-mark=played]")).to_have_count(2)
    player.press("Go back to the mistake")
    expect(player.button("Undo")).to_be_visible()
    player.remove(*rest)
    player.sees("You won, with help")


def test_a_partner_is_tapped_and_played_out_until_the_player_takes_over(player):
    page = player.open(TWO_QUEENS).page
    player.press("Hint", "Why not?")
    player.card("2C").click()
    player.sees("Dashed cards add to 14")
    player.press("Why not another?")
    player.sees("still needs a queen")
    player.card("QD").click(position={"x": 12, "y": 8})
    player.sees_number("cards-left", 30)
    player.card("2C").click()
    expect(player.button("Autoplay")).to_be_enabled()
    player.press("To the end")
    player.sees("never gets")
    player.press("Restart")
    player.sees_number("cards-left", 32)
    player.card("QC").click(position={"x": 12, "y": 8})
    player.press("To the end")
    page.get_by_role("button", name="And queen of diamonds").click()
    player.press("To the end", "See the proof")
    player.button("Next").wait_for()
    for go_up, title in (
        (page.go_back, "Why not another?"),
        (player.button("Back").click, "Why it was lost"),
        (page.go_back, "Fourteen Out"),
    ):
        go_up()
        expect(page.locator("h1")).to_contain_text(title)


def test_the_optional_warning_comes_as_soon_as_a_move_loses(player):
    player.open("#/settings").page.get_by_label("Warn when a move loses").check()
    player.open("#/fourteen/1").remove(*moves_to_a_loss(1)[0])
    player.sees("The game can no longer be won")


def test_the_solution_plays_by_itself_and_leaves_the_game_alone(player):
    player.open(ONE_TRAP).ask_for("Watch the solution")
    player.sees_number("cards-left", 0)
    player.press("Done")
    player.sees_number("cards-left", 4)


def test_a_search_that_is_overtaken_shows_nothing(player):
    """Deal 88 is impossible, and takes long to explain."""
    first, second = numbered_deal(88).legal_moves()[0]
    player.open("#/fourteen/88").button("Why not?").wait_for()
    overtake = """async ([pair, link]) => {
      document.querySelector(".note button").click();
      await new Promise((resolve) => setTimeout(resolve, 5));
      if (link) location.hash = link;
      else for (const card of pair) document.querySelector(`[data-card="${card}"]`).click();
    }"""
    player.page.evaluate(overtake, [[first, second], None])
    player.sees_number("cards-left", 50)
    player.page.evaluate(overtake, [[], "#/fourteen/1"])
    player.sees("Deal 1")
    player.follow_hint()
    player.sees_number("cards-left", 50)
    expect(player.page.get_by_text(re.compile("cannot|impossible"))).to_have_count(0)
    expect(player.page.locator(".in-walkthrough")).to_have_count(0)


def test_new_games_come_by_level_number_or_date(player):
    player.open().press("Fourteen Out")
    player.page.get_by_label("Hard").check()
    player.press("Deal a new game")
    expect(player.page.locator(".level")).to_contain_text("Hard")
    for typed, link in (("#1,344", "1344"), ("2027-01-01", "2027-01-01")):
        player.press("Menu", "New game")
        player.page.get_by_label("deal number").fill(typed)
        player.press("Open")
        expect(player.page).to_have_url(f"{player.site}#/fourteen/{link}")
    expect(player.page.locator("h1")).to_contain_text("1 Jan 2027")
    player.sees_cards(dealt(780317))

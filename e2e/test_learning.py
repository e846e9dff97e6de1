"""Proofs, lessons and drills, by touch and by keyboard."""

import re

from playwright.sync_api import expect

from pyengine.api import best_within, fourteen_deal, winning_moves

TOP_EDGE = {"x": 12, "y": 8}


def lit(player, selector):
    return sorted(player.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.card)"))


def is_at(player, place):
    expect(player.page.locator("h1 small")).to_have_text(place)


def enter(player, locator):
    """Reach it by Tab or by the arrows, and press Enter."""
    is_card = locator.get_attribute("data-card") is not None
    for _ in range(40):
        if locator.evaluate("target => target === document.activeElement"):
            return player.page.keyboard.press("Enter")
        is_on_board = player.page.locator(".spot:focus").count()
        player.page.keyboard.press("ArrowRight" if is_card and is_on_board else "Tab")
    raise AssertionError("the keyboard does not reach it")


def remove_by_keys(player, *pairs):
    for pair in pairs:
        for card in pair:
            enter(player, player.card(card))
        expect(player.card(pair[0])).to_have_count(0)


def test_a_proof_is_read_to_its_conclusion_by_the_main_button_alone(player):
    page = player.open("#/fourteen/21").page
    player.sees("At most 46 cards")
    player.press("Why not?")
    player.sees("each choice leaves other cards blocked")
    player.press("See the proof")
    player.sees("eight of spades must pair with six of clubs or six of diamonds")
    assert lit(player, "[data-mark=needy]") == ["8S"]
    assert lit(player, "[data-mark=partner]") == ["6C", "6D"]

    main, read = page.locator(".note .primary"), []
    first_place = main.bounding_box()
    while main.count():
        assert main.bounding_box() == first_place
        main.click()
        is_at(player, re.compile(f"^{len(read) + 2} of "))
        crosses = page.locator(".cases [data-failed]").count()
        read.append((page.get_by_role("status").text_content(), crosses))
    assert [crosses for text, crosses in read if text.endswith("fails.")] == [1, 2]
    assert read[-1][0].endswith("So the game cannot be won.")
    page.keyboard.press("Home")
    player.sees("must pair with")


def test_the_scratch_board_is_played_on_and_leaves_the_game_alone(player):
    page = player.open("#/fourteen/21").page
    player.remove(("4S", "TS"))
    player.press("Why not?", "Try it yourself")
    player.sees("to see why it will not do")
    player.card("3S").click()
    player.card("6D").click()
    player.sees("make 9, not 14")
    player.remove(("6H", "8H"))
    player.sees("block each other")
    assert lit(player, "[data-never]") == ["6C", "6S"]
    remove_by_keys(player, ("4S", "TS"))
    page.keyboard.press("u")
    player.sees_number("cards-left", 50)
    player.press("Restart")
    player.sees_number("cards-left", 52)
    page.keyboard.press("r")
    page.go_back()
    player.sees("Why it cannot be won")
    page.go_back()
    player.sees("At most 46 cards")
    player.sees_number("cards-left", 50)
    assert [(one["moves"], one["took_help"]) for one in player.records()] == [("ch", False)]


def test_any_card_lights_its_partners_and_rivals_and_that_is_no_help(player):
    player.open("#/fourteen/1").card("9H").click(position=TOP_EDGE)
    player.hears("Its partners: five of clubs")
    player.sees("is covered, so it cannot be taken yet")
    assert lit(player, "[data-match=partner]") == ["5C", "5D", "5H", "5S"]
    assert lit(player, "[data-match=rival]") == ["9C", "9D", "9S"]
    player.remove(("6S", "8S"))
    assert lit(player, "[data-match]") == []
    player.reload()
    assert [record["took_help"] for record in player.records()] == [False]


def test_hint_again_gives_the_move_and_finish_ends_a_safe_game(player):
    player.open("#/fourteen/9C5H-5D-9S-x-x-x-x-x-x-x-x-x").press("Hint")
    player.sees("Look at the fives and nines")
    for _ in range(2):
        player.press("Hint")
        player.sees("has no choice")
    player.remove(lit(player, "[data-hint]"))
    player.press("Finish")
    player.sees("You won")


def test_a_lesson_is_resumed_and_finished(player):
    player.open().follow("Learn")
    player.follow("Scarce partners")
    player.follow("Keep a partner")
    player.remove(("4D", "TD"))
    player.sees("loses")
    player.sees("It used up")
    player.press("Why not another?", "See the proof")
    player.sees("The proof")
    player.press("Done", "Try again")
    player.remove(("TC", "4D"))
    player.follow("Back")
    enter(player, player.page.get_by_role("link", name=re.compile("Keep a partner.*Begun")))
    player.sees_number("cards-left", 6)
    remove_by_keys(player, ("4S", "TD"), ("4H", "TH"), ("3C", "JS"))
    enter(player, player.button("First puzzle"))
    player.sees("Scarce partners, puzzle 1")
    player.open().sees("Next: Scarce partners, puzzle 1")


def test_a_chapter_stars_a_first_try_and_new_game_deals_more(player):
    page = player.open("#/set/puzzle-two-swaps").page
    player.follow("Puzzle 8")
    player.sees("in 2 swaps")
    for swap in best_within(page.url, 2).swaps:
        player.tap_cells(*swap)
    player.press("See the chapter")
    player.sees("1 of 8 solved, 1 at the first try")
    expect(page.locator(".lesson:has(.star)")).to_contain_text("Puzzle 8")
    player.follow("Back")
    player.press("New game")
    page.get_by_label("Three swaps").check()
    player.press("Deal a new game")
    player.sees("in 3 swaps")


def test_house_rules_are_remembered_for_new_games_and_for_no_daily(player):
    page = player.open().page
    player.press("Poker Puzzle")
    page.get_by_label("English points").check()
    page.locator("#deal").fill("1")
    player.press("Open")
    player.sees_number("target", 60)
    player.press("Rules")
    expect(page.locator("dialog tr", has_text="Royal flush")).to_contain_text("30")
    player.open()
    expect(page.locator(".daily")).to_have_count(3)
    expect(page.locator(".daily[href*=table]")).to_have_count(0)


def test_drills_are_answered_and_counted(player):
    player.open("#/learn").follow("Next drill")
    player.sees("Find a move that keeps it winnable")
    link = player.page.url
    winning = winning_moves(link)
    wrong = next(move for move in fourteen_deal(link).legal_moves() if move not in winning)
    player.remove(wrong)
    player.sees("loses")
    player.sees("You stay at level 1")

    enter(player, player.button("Next drill"))
    player.sees("Find a move that keeps it winnable")
    remove_by_keys(player, winning_moves(player.page.url)[0])
    player.sees("Right.")
    player.page.go_back()
    expect(player.page).to_have_url(link)
    player.follow("Back")
    player.sees("Drills to try again")
    expect(player.page.locator(".figures dd")).to_have_text(["1 of 5", "2", "1"])

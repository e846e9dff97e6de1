"""The tools at the poker table, and its lessons, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from e2e.sweeps import if_thorough
from pyengine.api import puzzle_deal, score, swap

NEW_YEAR = "#/puzzle/2027-01-01"


class Touch:
    def __init__(self, player):
        self.player = player

    def use(self, *targets):
        for target in targets:
            target.tap()
            self.player.waits_for_answer()

    def aim(self, first, second):
        """Drag one card over another, with the finger still down."""
        screen = self.player.context.new_cdp_session(self.player.page)
        for kind, cell in (("touchStart", first), ("touchMove", second)):
            box = self.player.cell(cell).bounding_box()
            point = {"x": box["x"] + 20, "y": box["y"] + 20}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        return lambda: screen.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
        )


class Keys:
    def __init__(self, player):
        self.player, self.keyboard = player, player.page.keyboard

    def reach(self, target):
        element = target.element_handle()
        key = "ArrowRight" if element.get_attribute("data-key") else "Tab"
        for _ in range(60):
            if element.evaluate("target => target === document.activeElement"):
                return
            self.keyboard.press(key)
        raise AssertionError("the keyboard does not reach it")

    def use(self, *targets):
        for target in targets:
            self.reach(target)
            self.keyboard.press("Enter")
            self.player.waits_for_answer()

    def aim(self, first, second):
        self.use(self.player.cell(first))
        self.reach(self.player.cell(second))
        return lambda: self.keyboard.press("Enter")


@pytest.fixture(params=[Touch, Keys])
def hand(request, new_player):
    return request.param(new_player(has_touch=True))


def line_end(player, line):
    return player.page.locator(f"[data-key=line-{line}]")


def test_the_puzzles_tools(hand):
    player, cards = hand.player.open(NEW_YEAR), puzzle_deal(NEW_YEAR)
    page, after = player.page, score(swap(NEW_YEAR, 6, 18))
    player.sees_number("par", 9)

    let_go = hand.aim(6, 18)
    expect(page.locator(".gain")).to_have_attribute("data-gain", f"−{18 - after.total}")
    expect(page.locator(".line-end b")).to_have_text([str(line.points) for line in after.lines])
    lit = page.eval_on_selector_all("[data-match]", "all => all.map(spot => spot.dataset.card)")
    assert lit == [card for card in cards if len({*card} & {*cards[6]}) == 1]
    player.sees_number("score", 18)
    let_go()
    player.sees_number("score", after.total)
    player.sees_number("swaps", 1)
    expect(page.locator(".gain, [data-match]")).to_have_count(0)

    hand.use(page.get_by_role("button", name="Back to your highest, 18"))
    player.sees_number("score", 18)
    hand.use(player.button("Undo"))
    player.sees_number("score", after.total)
    hand.use(page.get_by_role("button", name="Back to your highest, 18"))
    player.sees_number("score", 18)

    hand.aim(6, 18)()  # A flick must not swallow the tap after it.
    player.sees_number("swaps", 1)
    hand.use(player.button("Undo"))
    player.sees_number("swaps", 0)

    hand.use(line_end(player, 0), player.cell(0), player.cell(5))
    player.sees("Row 1 is locked")
    hand.use(player.cell(0), player.cell(1))
    expect(player.cell(0)).to_have_attribute("data-card", cards[1])
    expect(line_end(player.reload(), 0)).to_have_attribute("aria-pressed", "true")
    hand.use(line_end(player, 0), player.cell(0), player.cell(5))
    player.sees_number("swaps", 2)

    hand.use(player.button("Cards"))
    expect(page.get_by_role("dialog").locator(".chip")).to_have_count(25)
    assert [record["took_help"] for record in player.records()] == [False]


@pytest.mark.parametrize("hand", [Touch, if_thorough(Keys)], indirect=True)
def test_classics_tools_and_a_drill(hand):
    player = hand.player.open("#/classic/1")
    page = player.page
    hand.use(player.cell(0), player.cell(5), line_end(player, 5))
    player.sees(", column 1 needs ")
    expect(page.locator("[data-mark=look]")).to_have_count(5)
    hand.use(line_end(player, 5))
    expect(page.locator("[data-mark]")).to_have_count(0)
    hand.use(player.button("Cards"))
    expect(page.get_by_role("dialog").locator(".chip")).to_have_count(49)
    assert [record["took_help"] for record in player.records()] == [False]

    player.open("#/learn/classic").follow("Suits down the columns")
    hand.use(player.cell(24))
    player.sees("Not there")
    hand.use(player.button("Try again"))
    player.sees("Column 1 lacks one heart")
    hand.use(*map(player.cell, (20, 11, 17)), player.button("Next lesson"))
    player.sees("Lesson 2")
    player.open("#/drill/classic").sees("Where does")
    hand.use(player.button("Hint"), page.locator("[data-hint]"))
    player.sees("Right. It")
    page.locator(".spot.empty").first.dispatch_event("click")
    hand.use(player.button("Hint"), player.button("Next drill"))
    player.sees("Where does")


def test_a_wide_screen_has_the_inventory_and_hover_and_plays_both_routes(new_player, thorough):
    player = new_player(viewport={"width": 1440, "height": 900}).open(NEW_YEAR)
    expect(player.page.locator(".aside .chip")).to_have_count(25)
    player.sees("royal flush")
    player.tap_cells(6)
    player.cell(18).hover()
    player.sees("→ 14")
    player.ask_for("Watch a way to the target")
    expect(player.page.get_by_test_id("swaps")).to_have_text(re.compile("[1-9]"))  # It moves on.
    player.page.keyboard.press("End")
    player.sees("215 makes the target in 9 swaps")
    player.press("Done")
    player.ask_for("See how the target was set")
    player.sees("random swaps")
    if not thorough:
        player.page.keyboard.press("End")  # By itself it takes eight seconds.
    player.sees("The target is 90% of 242")
    player.press("Done")
    player.sees_number("peak", 18)

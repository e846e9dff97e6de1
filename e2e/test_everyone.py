import re
from datetime import date
from itertools import chain, cycle, islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.answers import ONE_TRAP, challenge, swaps_to_three_stars, win_of
from pyengine.games.fourteen.deals import daily_number
from tools.environment import NODE_MODULES, ROOT

SIZES = ((320, 568), (360, 640), (390, 844), (844, 390), (1280, 720), (1440, 900))
ZOOMED = ((195, 422), (720, 450))
AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async (runOnly) =>
  (await axe.run({ preload: false, resultTypes: ["violations"], ...(runOnly && { runOnly }) }))
  .violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))"""
# The themes differ only in colour, so the other rules need be run in just one.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
MISFITS = (Path(__file__).parent / "misfits.js").read_text(encoding="utf-8")


def every_screen(player):
    """Visits each screen and state in turn, and yields its name."""
    page = player.page
    player.restore((ROOT / "tests/app/backup-v1.json").read_bytes()).sees("Games restored")
    yield "settings"
    for link, landmark in (
        ("#/", ".menu"),
        ("#/calendar/puzzle/2027-01", ".day.done"),
        ("#/statistics", ".figures"),
        ("#/help/classic", ".hands"),
        ("#/help/fourteen", ".habits"),
        ("#/learn", ".lesson"),
        ("#/drill", ".level"),
        ("#/enter/puzzle", ".picker"),
        ("#/fourteen/0", "[role=alert]"),
        ("#/fourteen/2", ".level"),
    ):
        player.open(link).page.wait_for_selector(landmark)
        yield link
    for buttons, landmark in (
        (["Rules"], ".pairs"),
        (["Close", "Menu"], "dialog .menu"),
        (["New game"], "#deal"),
    ):
        player.press(*buttons)
        page.wait_for_selector(landmark)
        yield landmark
    player.open("#/enter/fourteen").page.get_by_label("paste").fill("5H 5H zz")
    page.wait_for_selector(".slot[data-mark=wrong]")
    yield "mistakes"
    page.get_by_label("paste").fill("5H\n9C")
    player.press("Play this deal")
    page.wait_for_selector(".absent")
    yield "no full deal"
    player.open("#/fourteen/21").press("Why not?")
    page.wait_for_selector("[data-never]")
    yield "one look"
    player.press("Try it yourself", "See the proof", "To the end")
    page.wait_for_selector(".cases [data-failed]")
    yield "proof"
    player.open(ONE_TRAP).remove(("5H", "9C"))
    player.button("Go back to the mistake").wait_for()
    yield "stuck"
    player.card("9D").click(position={"x": 12, "y": 8})
    yield "a covered card"
    player.ask_for("Review the moves")
    page.wait_for_selector(".plot")
    yield "review"
    player.press("See why move 1 lost")
    page.wait_for_selector(".gone")
    yield "the move that lost"
    player.press("Done")
    player.press("Undo")
    player.remove(("5S", "9C"), ("5H", "9D"))
    page.wait_for_selector(".next-game")
    yield "won"
    player.open("#/fourteen/2020-01-01").remove(*win_of(daily_number(date(2020, 1, 1))))
    page.wait_for_selector(".to-calendar")
    yield "won in the archive"
    player.press("Calendar")
    page.wait_for_selector(".totals .pill")
    yield "a month with days to play"
    player.open("#/puzzle/2027-01-01").sees_number("best", 260)
    page.wait_for_selector(".next-game")
    yield "target made"
    player.ask_for("Show the best grid")
    page.get_by_text("Line by line").click()
    yield "comparison"
    player.press("Close")
    player.ask_for("Watch the computer search")
    page.wait_for_selector(".traces")
    page.keyboard.press("End")
    player.sees("The highest that it found was")
    yield "the search"
    player.press("Done")
    page.locator("[data-key=line-0]").click()
    player.tap_cells(7)
    player.cell(8).hover()
    page.wait_for_selector(".gain")
    yield "a lock and a preview"
    player.open("#/classic/2020-01-03").press("Hint", "Compare the cells")
    page.wait_for_selector(".loss")
    yield "coach"
    player.tap_cells(*range(12))
    page.locator("[data-key=line-2]").click()
    page.get_by_role("button", name=re.compile("All . hands")).click()
    page.wait_for_selector("dialog table")
    yield "a line's hands"
    player.press("Close")
    player.tap_cells(*range(12, 25))
    player.sees("The coach, a computer player")
    page.wait_for_selector(".to-calendar")
    yield "classic over"
    player.press("Review")
    page.get_by_text("Costliest moves").click()
    yield "luck and skill"
    player.press("Close", "Restart")
    yield "restart"
    player.press("Restart as practice")
    player.sees("so this is practice")
    yield "practice"
    player.open().press("Give up Fourteen Out, Deal 1344")
    yield "giving up"
    player.open(challenge("#/puzzle/2027-01-01", ["ab"], "Maximiliana Wolfesch"))
    page.wait_for_selector(".next-game")
    yield "a verdict"
    player.press("Everyone's results")
    yield "everyone's results"
    player.press("Close", "Share result")
    yield "sharing"
    player.arrive_early(challenge("#/fourteen/1", ["af"], "Maximiliana Wolfesch")).cards()
    yield "before the engine"
    player.start_engine().sees_number("rival", 2)
    yield "a result to beat"
    player.open().sees("challenges you")
    yield "a challenge that waits"
    player.open("#/statistics").page.get_by_text("More").last.click()
    yield "more statistics"


def violations(page):
    for theme, rules in (("dark", COLOUR_RULES), ("light", None)):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        yield theme, page.evaluate(VIOLATIONS, rules)


def misfits(page, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        is_zoomed = (width, height) in ZOOMED
        for text_size in (100,) if is_zoomed or width in (360, 1280) else (200, 100):
            page.evaluate(f"document.documentElement.style.fontSize = '{text_size}%'")
            yield (width, text_size), page.evaluate(MISFITS, is_zoomed or text_size > 100)
    page.set_viewport_size({"width": 390, "height": 844})


@pytest.mark.long
def test_every_screen_passes_axe_fits_and_can_be_reached_when_doubled(new_player, thorough):
    """Unless it is thorough, a screen is tried on the smallest phone and at two sizes in turn."""
    player, found = new_player(script=AXE), []
    smallest, *larger = (*SIZES, *ZOOMED)
    in_turn = cycle(larger)
    for name in every_screen(player):
        sizes = [smallest, *(larger if thorough else islice(in_turn, 2))]
        for where, faults in chain(violations(player.page), misfits(player.page, sizes)):
            if faults:
                found.append(f"{name}, {where}: {faults[:3]}")
    assert not found, "\n".join(found)


def reach(player, card):
    """Move the focus by the keyboard alone, and pick what is there."""
    for _ in range(60):
        if player.page.evaluate("document.activeElement.dataset.card") == card:
            return player.page.keyboard.press("Enter")
        player.page.keyboard.press("ArrowRight")
    raise AssertionError("the arrow keys never got there")


def walk_to(player, cells):
    here = 0
    player.page.keyboard.press("ArrowDown")
    for cell in cells:
        down, right = cell // 5 - here // 5, cell % 5 - here % 5
        keys = ["ArrowDown"] * down + ["ArrowUp"] * -down + ["ArrowRight"] * right
        for key in [*keys, *["ArrowLeft"] * -right, "Enter"]:
            player.page.keyboard.press(key)
        here = cell


def test_fourteen_out_is_won_and_reviewed_by_keyboard(player):
    keyboard = player.open("#/fourteen/1").page.keyboard
    for number, pair in enumerate(win_of(1), 1):
        for card in pair:
            reach(player, card)
        player.hears(f"{52 - 2 * number} cards left")
        if number == 1:
            player.hears("Removed the")
            keyboard.press("u")
            player.hears("Move undone. 52 cards left")
            keyboard.press("Control+y")
            player.hears("Redone")
    expect(player.button("Share result")).to_be_focused()
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(player.page.get_by_role("dialog")).to_contain_text("Won in 26 moves")
    player.button("Go through every move").press("Enter")
    player.sees("Move 1 of 26")
    keyboard.press("ArrowRight")
    player.sees("Move 2 of 26")
    keyboard.press("Escape")
    player.sees("You won")
    keyboard.press("?")
    expect(player.page.get_by_role("dialog")).to_contain_text("Undo")


def test_the_puzzle_is_won_by_keyboard(player):
    player.open("#/puzzle/2027-01-01")
    walk_to(player, [cell for swap in swaps_to_three_stars() for cell in swap])
    player.hears("Score 242")
    player.hears("Swapped the")
    player.sees_number("stars", 3)


def test_classic_is_finished_by_keyboard(player):
    player.open("#/classic/1")
    walk_to(player, range(25))
    player.hears("Placed the nine of hearts in row 5, column 5")
    player.sees("Grade E")


def test_selection_and_hints_show_without_colour(new_player):
    player = new_player(forced_colors="active").open("#/puzzle/1")
    face = player.cell(12).locator(".card")
    resting = face.bounding_box()
    player.tap_cells(12)
    expect(player.cell(12)).to_have_attribute("aria-pressed", "true")
    assert face.bounding_box()["y"] < resting["y"] - 2
    player.press("Hint")
    hinted = player.page.locator("[data-hint]").first
    assert hinted.evaluate("spot => getComputedStyle(spot, '::after').borderStyle") == "dashed"
    player.follow_hint()
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_the_four_colour_deck_and_the_theme_are_kept(player):
    player.open("#/settings").page.get_by_label("Four-colour deck").check()
    player.page.get_by_label("Dark").check()
    player.reload().open("#/fourteen/1").cards()
    colours = player.page.eval_on_selector_all(
        ".card", "cards => cards.map(card => getComputedStyle(card).color)"
    )
    assert len(set(colours)) == 4
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_each_game_has_a_guide_until_it_is_skipped_or_played_through(player):
    player.open("#/fourteen/1")
    expect(player.page.locator("[data-mark=guide]")).to_have_count(2)
    player.remove(*win_of(1)[:3])
    for game, number in (("puzzle", 1), ("classic", 3)):
        player.open(f"#/{game}/{number}").sees(f"Poker {game.capitalize()}")
        player.press("Skip the guide")
    for number, game in enumerate(("fourteen", "puzzle", "classic"), 4):
        player.open(f"#/{game}/{number}").sees(f"Deal {number}")
        expect(player.button("Skip the guide")).to_have_count(0)

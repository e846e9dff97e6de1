from itertools import chain, cycle

import pytest
from playwright.sync_api import expect

from e2e.answers import swaps_to_three_stars, win_of
from e2e.screens import MISFITS, every_screen, moving_screens
from tools.environment import NODE_MODULES

SIZES = ((320, 568), (360, 640), (390, 844), (844, 390), (1280, 720), (1440, 900))
ZOOMED = ((195, 422), (720, 450))
AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async (runOnly) =>
  (await axe.run({ preload: false, resultTypes: ["violations"], ...(runOnly && { runOnly }) }))
  .violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`))"""
# The themes differ only in colour, so the other rules need be run in just one.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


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
@pytest.mark.windowed
def test_every_screen_passes_axe_fits_and_can_be_reached_when_doubled(new_player, thorough):
    """Unless it is thorough, a screen is tried on the smallest phone and at one other size."""
    player, found = new_player(script=AXE), []
    smallest, *larger = (*SIZES, *ZOOMED)
    in_turn = cycle(larger)
    for name in chain(every_screen(player), moving_screens(player)):
        sizes = [smallest, *(larger if thorough else [next(in_turn)])]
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
    keyboard, line = player.open("#/fourteen/1").page.keyboard, win_of(1)

    def take(*pairs):
        for pair in pairs:
            for card in pair:
                reach(player, card)
            player.hears(f"{50 - 2 * line.index(pair)} cards left")

    take(line[0])
    player.hears("Removed")
    keyboard.press("u")
    player.hears("Move undone. 52 cards left")
    keyboard.press("Control+y")
    player.hears("Redone")
    take(*line[1:3])
    player.remove(*line[3:-3])
    take(*line[-3:])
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
    player.hears("Swapped")
    player.sees_number("stars", 3)


def test_classic_is_finished_by_keyboard(player):
    player.open("#/classic/1")
    walk_to(player, range(25))
    player.hears("Placed nine of hearts in row 5, column 5")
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

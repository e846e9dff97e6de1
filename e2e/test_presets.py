"""Two decks on a phone."""

from playwright.sync_api import expect

import pyengine
from e2e.test_everyone import MISFITS

# The solver's line for this deal pairs two sevens of one suit.
NUMBER = next(
    number
    for number in range(1, 100)
    if any(a[:2] == b[:2] for a, b in pyengine.solve(f"#/double-fourteen/{number}").moves[:20])
)


def remove(player, moves):
    for move in moves:
        first, second = (player.page.locator(f'[data-key="{card}"]') for card in move)
        first.tap()
        second.tap()
        expect(first).to_have_count(0)


def test_double_fourteen_is_chosen_resumed_and_won(new_player, thorough):
    player, deal = new_player(has_touch=True), pyengine.fourteen_deal(NUMBER, "double-fourteen")
    moves = pyengine.solve(deal).moves
    player.open().press("Fourteen Out")
    player.page.get_by_role("radio", name="Double Fourteen").check()
    player.page.get_by_label("Or a deal number").fill(str(NUMBER))
    player.press("Open")
    player.sees_number("cards-left", 104)
    assert player.page.url.endswith(f"#/double-fourteen/{NUMBER}")
    player.sees_cards([card[:2] for card in deal.cards])
    assert player.page.evaluate(MISFITS, False) == []

    remove(player, moves[:20])
    left = player.cards()
    player.reload().sees_number("cards-left", 64)
    player.sees_cards(left)
    if thorough:
        remove(player, moves[20:])
        player.sees("You won!")

    label = "Won" if thorough else "Played"
    player.open("#/statistics").sees_figure("Double Fourteen", label, 1)
    player.sees_figure("Fourteen Out", label, 0)
    expect(player.page.get_by_role("region", name="Juvenile")).to_have_count(0)


def test_juvenile_and_its_scratch_board_fit_every_screen(player):
    page = player.open("#/juvenile/14341").page

    def misfits():
        for width, height in ((320, 568), (844, 390), (1440, 900), (390, 844)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(MISFITS, False)  # The stage takes a frame to follow.
            # Seventeen columns cannot have full-size cards on the smallest phone.
            faults = page.evaluate(MISFITS, False)
            yield from (one for one in faults if width > 320 or not one.startswith("small"))

    player.sees("This deal cannot be won")
    assert list(misfits()) == []
    player.press("Why not?")
    player.button("Try it yourself").wait_for()
    assert list(misfits()) == []
    player.press("Try it yourself")
    player.button("Autoplay").wait_for()
    assert list(misfits()) == []

"""The entry screen's wiring and layout. What each step means is in tests/app/test_entry.py."""

from itertools import cycle

from playwright.sync_api import expect

from e2e.test_everyone import AXE, MISFITS, VIOLATIONS
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.notation import position_text

DEAL = numbered_deal(21)
COLUMNS = position_text(DEAL)
MARKUP = "<img/src=x/onerror=alert(1)>"
SIZES = ((320, 568), (390, 844), (844, 390), (1440, 900))
PARTS = ".slot, .key, .bar :is(a, button), .prompt p, .choice label, textarea, .start"
OUT_OF_VIEW = """(parts) => {
  const boxes = [...document.querySelectorAll(parts)].map((part) =>
    [part.outerHTML.slice(0, 70), part.getBoundingClientRect()]);
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return boxes.filter(([, box], at) =>
    box.top < 0 || box.left < 0 || box.right > innerWidth || box.bottom > innerHeight ||
    boxes.slice(0, at).some(([, other]) => overlap(box, other))).map(([name]) => name);
}"""
TAP_AT_ONCE = """(selectors) => {
  for (const selector of selectors) document.querySelector(selector).click();
}"""


def text_box(player):
    return player.page.get_by_label("paste")


def slot(player, place):
    return player.page.locator(f'[data-slot="{place}"]')


def paste(player, text):
    text_box(player).fill(text)
    text_box(player).blur()


def holds(player, text):
    player.waits_for_answer()
    expect(text_box(player)).to_have_value(text)


def test_cards_are_tapped_in_and_every_step_is_undone_after_a_reload(player):
    player.open("#/enter/fourteen").press("five", "hearts")
    slot(player, "1-0").click()
    expect(slot(player, "1-0")).to_have_attribute("aria-current", "true")
    player.press("nine", "clubs", "two", "spades", "Erase")
    player.hears("Erased. Column 2, card 2.")
    player.sees_number("entered", "2 of 52")
    paste(player, COLUMNS)
    player.sees_number("entered", "52 of 52")
    player.press("Clear")
    player.sees_number("entered", "0 of 52")
    player.reload()
    for text in (COLUMNS, "5H\n9C", "5H\n9C 2S", "5H\n9C"):
        player.press("Undo")
        holds(player, text)
    player.press("Play this deal", "Play them as they are")
    player.remove(("5H", "9C"))
    player.sees("You won")


def test_quick_taps_keep_their_order(player):
    player.open("#/enter/fourteen")
    taps = [key for rank, suit in DEAL.cards for key in (f".rank-{rank}", f".key.suit-{suit}")]
    detour = ['[data-slot="9-0"]', ".rank-2", ".key.suit-C", ".bar .tool", '[data-slot="1-0"]']
    player.page.evaluate(TAP_AT_ONCE, [*taps[:10], *detour, *taps[10:], ".start"])
    player.sees("Your own deal")
    player.sees_cards(DEAL.cards)


def test_a_suit_tapped_twice_is_not_carried_to_the_next_card(player):
    player.open("#/enter/fourteen").press("ace", "spades", "king", "hearts", "hearts")
    player.is_alerted("first, then the suit")
    player.press("five", "clubs", "nine", "diamonds")
    holds(player, "AS KH 5C 9D")


def test_a_mended_deal_is_asked_about_even_after_a_reload(player):
    paste(player.open("#/enter/fourteen"), COLUMNS.replace("8C", "8S"))
    slot(player, "1-1").click()
    player.press("eight", "clubs")
    holds(player, COLUMNS)
    player.reload()
    player.press("Play this deal")
    player.sees("Is every card in the right place?")
    player.press("Yes, play")
    player.sees("Your own deal")
    player.sees_cards(DEAL.cards)


def test_a_link_of_another_game_opens_that_game(player):
    player.open("#/fourteen/1").press("Menu", "New game")
    player.page.get_by_label("deal number").fill("#/puzzle/7 sent 29 Dec 2026")
    player.press("Open")
    expect(player.page).to_have_url(f"{player.site}#/puzzle/7")


def test_a_deal_is_entered_by_keyboard_on_the_chosen_table(player):
    keyboard = player.open("#/enter/classic").page.keyboard
    slot(player, "0-0").focus()
    keyboard.type("10h1s")
    for key in ("ArrowDown", "k", "d", "Backspace", "Control+z"):
        keyboard.press(key)
    holds(player, "TH AS ? ? ?\n? ? KD")
    expect(slot(player, "1-3")).to_be_focused()
    text_box(player).focus()
    keyboard.type(" 2c 3c")
    player.sees_number("entered", "5 of 25")
    player.press("Done", "Undo")
    player.sees_number("entered", "3 of 25")
    player.page.evaluate("text => navigator.clipboard.writeText(text)", " ".join(DEAL.cards[:25]))
    keyboard.press("Control+v")
    player.page.get_by_label("English").check()
    player.press("Play this deal")
    player.sees("Your own deal")
    assert player.page.url.endswith("".join(DEAL.cards[:25]) + "?table=english")


def test_mistakes_are_on_their_slots_as_text(player):
    paste(player.open("#/enter/fourteen"), f"5h 9c\n5♥ 7d\n7s {MARKUP}")
    player.is_alerted("twice. See columns 1 and 2")
    expect(player.page.locator(".slot[data-mark=wrong]")).to_have_count(3)
    slot(player, "2-1").click()
    player.press("Play this deal")
    player.is_alerted(MARKUP)
    expect(player.page.locator("img")).to_have_count(0)


def test_a_short_layout_takes_a_deliberate_step_by_either_route(player):
    page = player.page
    paste(player.open("#/enter/fourteen"), COLUMNS.replace("8C 6S ", ""))
    player.press("Play this deal")
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(2)
    player.press("Check the cards")
    player.sees_number("entered", "50 of 52")
    player.open("#/fourteen/1").press("Menu", "New game")
    page.get_by_label("deal number").fill("#/fourteen/5H-9C")
    player.press("Open")
    player.sees("This is not a full deal: 50 cards are missing.")
    player.press("Check the cards")
    expect(page.get_by_label("deal number")).to_have_value("#/fourteen/5H-9C")
    page.get_by_label("deal number").fill("Deal 21")
    player.press("Open")
    expect(page).to_have_url(f"{player.site}#/fourteen/21")
    player.sees("Deal 21")
    player.press("Menu", "New game")
    page.get_by_label("deal number").fill(f"Try this one\n{COLUMNS.replace('8C ', '')} (edited)")
    player.press("Open", "Check the cards")
    player.sees_number("entered", "51 of 52")
    text_box(player).focus()
    page.keyboard.insert_text(COLUMNS)
    holds(player, COLUMNS)


STATES = (
    ("fourteen", COLUMNS.replace("8C ", "") + " 8C", "From the left, a deal has"),
    ("fourteen", COLUMNS.replace("8C", "2X 3D").replace("QS", "KS"), "is not a card"),
    ("classic", "AS KC zz JH KC", "is there twice"),
    ("classic", " ".join(DEAL.cards[:26]), "There are 26 cards"),
    ("classic", "w" * 60, "is not a deal number"),
)


def test_all_is_in_view_at_every_size_and_within_reach_at_double_size(player, thorough):
    """Unless it is thorough, a state is tried on the smallest phone and at one size in turn."""
    page, found, (smallest, *larger) = player.page, {}, SIZES
    for (game, text, landmark), other in zip(STATES, cycle(larger)):
        paste(player.open(f"#/enter/{game}"), text)
        player.sees(landmark)
        for width, height in SIZES if thorough else (smallest, other):
            page.set_viewport_size({"width": width // 2, "height": height // 2})
            faults = page.evaluate(MISFITS, True)
            page.set_viewport_size({"width": width, "height": height})
            faults += page.evaluate(MISFITS, False) + page.evaluate(OUT_OF_VIEW, PARTS)
            page.evaluate("document.documentElement.style.fontSize = '200%'")
            faults += page.evaluate(MISFITS, True)
            page.evaluate("document.documentElement.style.fontSize = ''")
            if faults:
                found[game, landmark, width] = faults[:3]
    assert found == {}


def violations(page):
    found = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        found += page.evaluate(VIOLATIONS)
    return found


def test_axe_finds_no_violation(new_player):
    player = new_player(script=AXE)
    paste(player.open("#/enter/classic"), "AS KC zz JH KC")
    player.press("king")
    assert violations(player.page) == []
    text_box(player.open("#/enter/fourteen")).fill(COLUMNS.replace("8C 6S ", ""))
    player.sees("are missing")
    assert violations(player.page) == []
    player.press("Play this deal")
    player.sees("Any verdict")
    assert violations(player.page) == []

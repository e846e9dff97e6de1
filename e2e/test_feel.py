"""Motion, sound, the card of a result and the archive."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.answers import NEW_YEAR, swaps_to_three_stars, win_of
from pyengine.games.fourteen.deals import daily_number

LISTENING = """{
  window.felt = { notes: 0, buzzes: 0, motions: 0 };
  const count = (owner, method, what) => {
    const original = owner[method];
    owner[method] = function (...args) {
      felt[what]++;
      return original.apply(this, args);
    };
  };
  count(AudioScheduledSourceNode.prototype, "start", "notes");
  count(Navigator.prototype, "vibrate", "buzzes");
  count(Element.prototype, "animate", "motions");
}"""
FRAMES = """async (count) => {
  while (count--) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""
# No effect ever ends, so whatever waited for one would never happen.
FROZEN = """{
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...args) {
    const motion = animate.apply(this, args);
    motion.pause();
    return motion;
  };
}"""
# Its first five cards make a royal flush, and the next five a flush.
ROYAL = "#/classic/TSJSQSKSAS2D6D9DJDKD2C3H4C5H7C8H9CTHJC3D4D5C6H7S8C"


def felt(player):
    """What has been heard, felt and seen since the last time."""
    player.page.evaluate(FRAMES, 3)  # A move is answered a frame after it is drawn.
    return player.page.evaluate(
        "() => { const all = { ...felt }; for (const key in felt) felt[key] = 0; return all; }"
    )


def at_new_year(new_player, **options):
    player = new_player(timezone_id="UTC", has_touch=True, **options)
    player.page.clock.install(time=datetime(2027, 1, 1, 9, tzinfo=UTC))
    return player


def place(player, cells):
    for cell in cells:
        player.cell(cell).tap()
        expect(player.cell(cell)).to_have_attribute("data-card", re.compile(".."))


def test_sound_is_off_until_asked_for_and_a_rarer_hand_gets_more_of_everything(new_player):
    player = new_player(script=LISTENING, has_touch=True, reduced_motion="no-preference")
    place(player.open("#/classic/1"), [0])
    silent = felt(player)
    assert (silent["notes"], silent["buzzes"]) == (0, 1)

    player.open("#/settings").page.get_by_label("Sound").check()
    player.page.get_by_label("Vibration").uncheck()
    player.open(ROYAL)
    answers = []
    for cells in (range(3), [3], [4], range(5, 9), [9]):
        place(player, cells)
        answers.append(felt(player))
    _, plain, royal, _, flush = answers
    for kind in ("notes", "motions"):
        assert 0 < plain[kind] < flush[kind] < royal[kind]
    assert royal["buzzes"] == 0
    badges = player.page.eval_on_selector_all(
        "[data-tier] b", "all => all.map(one => getComputedStyle(one).backgroundColor)"
    )
    assert len(set(badges)) == 2


def test_a_new_deal_is_dealt_once_and_input_waits_for_no_effect(new_player):
    player = new_player(script=FROZEN + LISTENING, reduced_motion="no-preference")
    player.open("#/fourteen/1").cards()
    assert felt(player)["motions"] == 52
    player.remove(*win_of(1)[:2])
    expect(player.page.locator(".ghost")).to_have_count(4)
    player.reload().sees_number("cards-left", 48)
    assert felt(player)["motions"] == 0


def test_the_days_games_are_played_through_by_touch_from_card_to_card(new_player):
    player = at_new_year(new_player).open()
    card = player.page.get_by_role("region", name="Result")
    player.follow("Fourteen Out")
    status = player.page.wait_for_selector("[role=status]")
    for pair in win_of(daily_number(NEW_YEAR)):
        for face in pair:
            player.card(face).tap()
        expect(player.card(pair[0])).to_have_count(0)
    expect(card).to_contain_text(
        re.compile(r"You won.*\d:\d\d.*1-day streak.*first win", re.DOTALL)
    )
    assert status.evaluate("live => live.isConnected && live.textContent.includes('You won')")
    expect(card.locator(".primary")).to_have_accessible_name("Next daily: Poker Puzzle")
    card.locator(".primary").tap()

    player.sees_number("target", 215)
    player.page.wait_for_timeout(400)
    resting = player.cell(24).bounding_box()
    for cell in (cell for swap in swaps_to_three_stars() for cell in swap):
        player.cell(cell).tap()
    expect(card).to_contain_text("Your first target")
    assert player.cell(24).bounding_box() == resting
    player.button("Next daily: Poker Classic").tap()

    player.page.wait_for_timeout(400)
    place(player, range(25))
    expect(card).to_contain_text("Your first full grid")
    expect(card.locator(".primary")).to_have_accessible_name("Share result")


def test_an_archive_game_leads_on_and_back_to_the_calendar(new_player):
    player = at_new_year(new_player).open("#/calendar/classic/2026-12")
    player.follow("29 Dec 2026, not played")
    player.tap_cells(*range(25))
    player.press("Next day: 30 Dec 2026")
    player.sees("Daily, 30 Dec 2026")
    player.reload().follow("Back")
    expect(player.page.locator(".day.done")).to_contain_text(re.compile(r"29 Dec 2026, \d+ points"))
    player.sees_figure("The month's totals", "Finished", 1)
    player.follow("29 Dec 2026")
    player.press("Calendar")
    player.follow("Play 31 Dec 2026")
    player.sees("Daily, 31 Dec 2026")

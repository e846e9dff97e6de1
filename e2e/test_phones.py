"""What phones and their browsers do differently."""

import pytest
from playwright.sync_api import expect

from e2e.answers import FOUR_CARDS
from e2e.sweeps import if_thorough

pytestmark = pytest.mark.windowed

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = (
    f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {WEBKIT} CriOS/137.0 Mobile/15E148"
)
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.5 Safari/605.1.15"
# Goes before the worker's own code, and notes the exports of each module that is compiled.
SPY = b"""{
  self.compiled = new Set();
  const { compile, Module } = WebAssembly;
  const noted = (module) => {
    compiled.add(Module.exports(module).map(({ name }) => name).join());
    return module;
  };
  WebAssembly.compile = async (code) => noted(await compile(code));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [code]) => noted(new Module(code)) });
}"""
# The empty module, and Emscripten's wrapper of a function.
WITHOUT_GC = {"", "f"}
WITH_GC = {"trampoline_call", "Jsv_GetError_import,JsvError_Check"}
WAKE_LOCK = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  const lock = { released: false, release() { lock.released = true; } };
  return locks.push(lock), lock;
} } });"""


@pytest.mark.parametrize(
    "agent", [IPHONE, if_thorough(IPAD), if_thorough(None)], ids=["iPhone", "iPad", "Chromium"]
)
def test_webkit_compiles_no_gc_module(new_player, serve, build, parts, agent):
    server = serve(build(parts._replace(worker=SPY + parts.worker)))
    player = new_player(server.url, user_agent=agent, has_touch=True).open("#/fourteen/1")
    player.follow_hint()
    compiled = set(player.page.workers[0].evaluate("[...compiled]"))
    assert compiled - WITHOUT_GC == (set() if agent else WITH_GC)


def test_a_pinch_on_two_cards_zooms_and_makes_no_move(new_player):
    player = new_player(has_touch=True, is_mobile=True).open("#/puzzle/1")
    cards = player.cards()
    first, second = (player.cell(cell).bounding_box() for cell in (11, 12))
    screen = player.context.new_cdp_session(player.page)
    for step in range(12):
        ends = ((first, -6 * step), (second, 6 * step))
        fingers = [{"x": box["x"] + 25 + way, "y": box["y"] + 25} for box, way in ends]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.wait_for_function("() => visualViewport.scale > 1.5")
    player.sees_cards(cards)
    expect(player.page.locator("[data-dragged], .spot[aria-pressed=true]")).to_have_count(0)


def test_the_light_theme_keeps_its_colours_under_automatic_dark_mode(new_player):
    player = new_player(color_scheme="dark")
    player.open("#/settings").page.get_by_label("Light", exact=True).check()
    player.arrive_early("#/puzzle/1").cards()
    grid = player.page.locator(".grid")
    true = grid.screenshot()
    emulation = player.context.new_cdp_session(player.page)
    emulation.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert grid.screenshot() == true


def test_the_screen_stays_on_for_a_while_over_a_board_in_play(new_player):
    player = new_player(script=WAKE_LOCK)
    page = player.page

    def is_on(wanted):
        page.wait_for_function(
            "(n) => locks.filter((one) => !one.released).length === n", arg=wanted
        )

    page.clock.install()
    player.open().sees("New deals in")
    is_on(0)
    player.open(FOUR_CARDS).cards()
    page.clock.fast_forward("05:00")
    is_on(1)
    page.clock.fast_forward("06:00")
    is_on(0)
    player.remove(("5H", "9C"))
    is_on(1)
    player.remove(("7D", "7S"))
    is_on(0)

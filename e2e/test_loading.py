"""It always loads, or says why."""

import pytest
from playwright.sync_api import expect

from e2e.answers import win_of
from e2e.host import CUT_SHORT, DROPPED, NOT_FOUND, WEB_PAGE
from e2e.sweeps import if_thorough
from tools.browsers import chromium_options
from tools.environment import DIST

LINE = win_of(1)
WHEEL = "engine.bin"
# Only the engine's own start asks for these.
OF_THE_ENGINE = (".bin", "pyodide.js")
WATCHED_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
  constructor(...args) { super(...args); workers.push(this); }
};"""


def has_state(player, state):
    expect(player.page.locator("html")).to_have_attribute("data-engine", state)


@pytest.mark.parametrize(
    ("name", "answer", "cause"),
    [
        ("main.js", WEB_PAGE, "a web page in place of main.js"),
        ("main.css", NOT_FOUND, "404 for main.css"),
        ("worker.js", WEB_PAGE, "could not be loaded"),
        if_thorough("pyodide.js", WEB_PAGE, "a web page in place of pyodide.js"),
        if_thorough("python.bin", DROPPED, "could not be downloaded (python.bin)"),
        ("library.bin", CUT_SHORT, "library.bin cut short"),
        if_thorough(WHEEL, NOT_FOUND, f"404 for {WHEEL}"),
    ],
)
def test_a_wrong_answer_is_named_and_mends_itself_with_the_host(
    new_player, host, shared_site, name, answer, cause
):
    host.folder = DIST if name.endswith(OF_THE_ENGINE) else shared_site
    host.answer(name, answer)
    player = new_player(host.url)
    player.page.goto(f"{host.url}#/fourteen/1")
    player.is_alerted(cause)
    host.mend(player)
    expect(player.page.get_by_role("alert")).to_have_count(0)
    player.ready().remove(LINE[0])
    player.errors.clear()


@pytest.mark.parametrize("name", ["main.js", WHEEL, "american.bin"])
def test_one_wrong_answer_in_the_browsers_cache_costs_the_player_nothing(
    new_player, host, shared_site, name
):
    host.folder = DIST if name.endswith(OF_THE_ENGINE) else shared_site
    host.answer(name, WEB_PAGE, once=True)
    player = new_player(host.url)
    player.page.goto(f"{host.url}#/classic/1")
    player.ready().follow_hint()
    assert (host.answers, player.page.get_by_role("alert").count()) == ({}, 0)
    player.errors.clear()


def test_the_cards_stay_in_play_while_the_engine_fails_and_retry_keeps_the_moves(new_player, host):
    host.answer("python.bin", NOT_FOUND)
    player = new_player(host.url)
    player.page.clock.install()  # Stopped below, so that only the button tries again.
    player.page.goto(f"{host.url}#/classic/1")
    player.cell(0).wait_for()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 1"))
    has_state(player, "failed")
    player.cell(12).dispatch_event("click")
    host.answers.clear()
    player.button("Retry").dispatch_event("click")
    has_state(player, "ready")
    player.sees_number("score", 0)
    player.sees_cards(["8C"])
    player.errors.clear()


def test_the_coach_comes_when_the_network_does_and_the_banner_leaves(new_player, host):
    host.answer("american.bin", DROPPED)
    player = new_player(host.url).open("#/classic/1")
    player.tap_cells(*range(25))
    player.is_alerted("could not be downloaded (american.bin)")
    host.mend(player)
    player.sees("Grade E")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    player.errors.clear()


@pytest.mark.parametrize("end", ["terminated", "crashed", "hung"])
def test_a_worker_that_ends_in_mid_game_is_replaced_and_no_move_is_lost(new_player, serve, end):
    # Only a real worker holds the lock that tells of a silent end.
    site = serve(DIST).url if end == "terminated" else None
    player = new_player(site, script=WATCHED_WORKERS)
    player.page.clock.install()
    player.open("#/classic/1").tap_cells(0)
    player.hears("Placed")
    if end == "crashed":
        player.page.workers[0].evaluate(
            "void (self.onmessage = () => { throw new Error('fatal') })"
        )
    elif end == "hung":
        player.page.workers[0].evaluate("void (self.onmessage = () => {})")
    else:
        player.page.evaluate("workers[0].terminate()")
        has_state(player, "loading")
    player.tap_cells(1, 2)
    player.press("Hint")
    if end == "hung":
        player.page.clock.run_for(7000)
    player.page.wait_for_selector("[data-hint]")
    assert (len(player.cards()), player.page.evaluate("workers.length")) == (3, 2)
    assert [record["moves"] for record in player.reload().records()] == ["a b c help"]
    player.errors.clear()


def test_an_engine_that_keeps_ending_says_that_it_stopped(new_player):
    player = new_player(script=WATCHED_WORKERS).open("#/fourteen/1")
    for _ in range(2):
        has_state(player, "ready")
        player.page.evaluate("workers.at(-1).dispatchEvent(new ErrorEvent('error'))")
    player.is_alerted("Face Up stopped")
    player.press("Retry")
    player.ready().remove(LINE[0])


def test_without_webassembly_it_says_what_to_switch_on(playwright, server):
    with playwright.chromium.launch(**chromium_options("--js-flags=--jitless")) as browser:
        page = browser.new_page()
        page.goto(f"{server.url}#/puzzle/1")
        expect(page.get_by_role("alert")).to_contain_text("Lockdown Mode")
        expect(page.locator("[data-card]")).to_have_count(25)


@pytest.mark.parametrize(
    "pages",  # Of 64 kB: too few for Python's instance, and too few to unpack it.
    [300, if_thorough(100)],
)
def test_short_of_memory_it_says_what_to_do_and_waits_to_be_asked(playwright, serve, pages):
    options = chromium_options(f"--js-flags=--liftoff-only --wasm-max-mem-pages={pages}")
    with playwright.chromium.launch(**options) as browser:
        page = browser.new_page()
        page.add_init_script(WATCHED_WORKERS)
        page.clock.install()
        page.goto(f"{serve(DIST).url}#/puzzle/1")
        expect(page.get_by_role("alert")).to_contain_text("Close other tabs and apps")
        expect(page.locator("[data-card]")).to_have_count(25)
        page.clock.fast_forward(60_000)
        assert page.evaluate("workers.length") == 2
        page.get_by_role("button", name="Retry").click()
        page.wait_for_function("() => workers.length === 3")


def test_a_silent_download_does_not_hang(new_player):
    player = new_player(script="Worker.prototype.postMessage = () => {};")
    player.page.clock.install()
    player.page.goto(f"{player.site}#/fourteen/1")
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.page.clock.fast_forward(31_000)
    player.is_alerted("stopped answering")

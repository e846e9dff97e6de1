"""The main journeys, through Firefox by Playwright and through WebKitGTK by Selenium."""

import json
import subprocess
import zlib
from base64 import b32decode
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from e2e.answers import swaps_to_three_stars, win_of
from e2e.nginx import NEEDS_NGINX, Nginx
from e2e.player import PATIENCE_MS
from e2e.veteran import DAYS, RESTORED, year_as_text, year_of_dailies
from pyengine import puzzle_deal
from tools import browsers
from tools.bench.veteran import oversized_text
from tools.environment import DIST

pytestmark = pytest.mark.long

START_MS = 2 * PATIENCE_MS
NOTE_CLICK = """window.clicked = false;
  arguments[0].addEventListener("click", () => { window.clicked = true; }, { once: true });"""

# Neither driver can reach the system's clipboard.
PASTE = """document.querySelector("dialog textarea")
  .dispatchEvent(new InputEvent("beforeinput", { data: text, cancelable: true }));"""
CATCH_COPY = "navigator.clipboard.writeText = async (copied) => { window.copied = copied; };"


class Firefox:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(START_MS)
        self.visit = page.goto

    def click(self, selector):
        # Playwright's own checks before a click take several frames, which are slow here.
        self.page.click(selector, force=True)

    def reload(self):
        self.page.evaluate("document.documentElement.dataset.engine = 'leaving'")
        self.page.evaluate("setTimeout(() => location.reload())")

    def run(self, script, text):
        return self.page.evaluate(f"(text) => {{ {script} }}", text)

    def wait_for(self, selector, text=""):
        self.page.locator(selector).filter(has_text=text).first.wait_for(state="attached")


class WebKit:
    def __init__(self, driver):
        self.driver = driver
        self.visit, self.reload = driver.get, driver.refresh

    def run(self, script, text):
        return self.driver.execute_script(f"const [text] = arguments; {script}", text)

    def wait_for(self, selector, text=""):
        def found(driver):
            matches = driver.find_elements("css selector", selector)
            return next((one for one in matches if text in one.get_property("textContent")), None)

        stale = [StaleElementReferenceException]
        try:
            return WebDriverWait(self.driver, START_MS / 1000, 0.05, stale).until(found)
        except TimeoutException:
            shown = self.driver.execute_script("return document.body.innerText")
            pytest.fail(f"no {selector} with {text!r} in: {shown}")

    def click(self, selector):
        """Click again only if the first never reached the element, so a lost move still fails."""
        target = self.wait_for(selector)
        self.driver.execute_script(NOTE_CLICK, target)
        target.click()
        try:
            WebDriverWait(self.driver, 3, 0.02).until(
                lambda it: it.execute_script("return clicked")
            )
        except TimeoutException:
            target.click()


@contextmanager
def firefox(playwright, _monkeypatch):
    with playwright.firefox.launch(**browsers.firefox_options()) as browser:
        yield Firefox(browser.new_page(viewport={"width": 500, "height": 800}))


@contextmanager
def webkit(_playwright, monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "500x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            monkeypatch.setenv("SE_OFFLINE", "true")
            monkeypatch.setenv("JSC_useOMGJIT", "false")  # Optimising costs more than it saves.
            options = webdriver.WebKitGTKOptions()
            options.binary_location = browsers.webkit()
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(browsers.webkit_driver())
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                driver.set_window_size(500, 900)
                yield WebKit(driver)
        finally:
            screen.terminate()


def needing(start, found):
    absent = pytest.mark.skipif(not found, reason=f"{start.__name__} is not installed")
    return pytest.param(start, marks=absent, id=start.__name__)


BROWSERS = [needing(firefox, browsers.firefox()), needing(webkit, browsers.webkit())]


def win_the_puzzle(browser):
    for swap in swaps_to_three_stars():
        for cell in swap:
            browser.click(f'[data-cell="{cell}"]')
    browser.wait_for("[data-testid=score]", "242")
    browser.wait_for("[data-testid=stars]", "3")


def paste_games(browser, text):
    browser.run(PASTE, text)
    browser.click("dialog .primary")


def take_in_a_year_and_copy_it_out(browser, site, thorough):
    browser.visit(f"{site}#/move")
    browser.click(".part.in button")
    if thorough:
        paste_games(browser, oversized_text())
        browser.wait_for("[role=alert]", "larger than a backup")
    paste_games(browser, year_as_text())
    browser.wait_for("[role=status]", RESTORED)
    browser.run(CATCH_COPY, "")
    browser.click(".part.out .primary")
    browser.wait_for("[role=status]", "Copied.")
    *_, letters, _ = "".join(browser.run("return copied", "").split()).split("-")
    copied = json.loads(zlib.decompress(b32decode(letters + "=" * (-len(letters) % 8))))
    assert {one["id"]: one for one in copied["records"]} == {
        one["id"]: one for one in json.loads(year_of_dailies())["records"]
    }
    browser.visit(f"{site}#/")
    browser.wait_for(".streak", f"{DAYS}-day streak")
    browser.visit(f"{site}#/statistics")
    browser.wait_for(".figures div", f"Won{DAYS}")


@pytest.mark.parametrize("start", BROWSERS)
def test_a_year_of_dailies_moves_by_text(start, playwright, monkeypatch, server, thorough):
    server.folder = DIST
    with start(playwright, monkeypatch) as browser:
        take_in_a_year_and_copy_it_out(browser, server.url, thorough)


@NEEDS_NGINX
@pytest.mark.parametrize("start", BROWSERS)
def test_a_link_from_nginx_is_won_and_then_each_game_offline(
    start, playwright, monkeypatch, thorough
):
    with Nginx(DIST) as server, start(playwright, monkeypatch) as browser:
        browser.visit(f"{server.url}#/puzzle/2027-01-01")
        win_the_puzzle(browser)
        browser.click("[aria-label=Home]")
        browser.wait_for(".offline", "Ready to play offline")
        browser.visit(f"{server.url}#/puzzle/2?moves=v1n1ab")
        browser.wait_for(".note", "A shared game")
        browser.wait_for(f'[data-cell="0"][data-card="{puzzle_deal(2)[1]}"]')

        browser.visit(f"{server.url}#/puzzle/2027-01-01")
        browser.wait_for("[data-testid=best]", "260")
        server.stop()
        browser.reload()
        browser.wait_for("html[data-engine=ready]")
        browser.click("[data-purpose=restart]")
        browser.wait_for("[data-testid=score]", "18")
        if thorough:
            win_the_puzzle(browser)

        browser.visit(f"{server.url}#/fourteen/1")
        for pair in win_of(1)[: 26 if thorough else 1]:
            for card in pair:
                browser.click(f'[data-card="{card}"]:not([data-covered])')
        browser.wait_for("#app", "You won" if thorough else "50 cards left")

        browser.visit(f"{server.url}#/classic/1")
        for cell in range(25 if thorough else 1):
            browser.click(f'[data-board=placings] [data-cell="{cell}"]')
        browser.wait_for('[data-board=placings] [data-card="8C"]')
        if thorough:
            browser.wait_for(".note", "Grade E")
            browser.wait_for("[data-testid=score]", "12")
        else:
            browser.click("[data-purpose=hint]")
            browser.click("dialog .primary")
            browser.wait_for("[data-hint]")


@pytest.mark.skipif(not browsers.firefox(), reason="firefox is not installed")
def test_firefox_with_cookies_blocked_plays_and_says_that_nothing_is_kept(playwright, server):
    server.folder = DIST
    options = browsers.firefox_options()
    options["firefox_user_prefs"] = options["firefox_user_prefs"] | {
        "network.cookie.cookieBehavior": 2
    }
    with playwright.firefox.launch(**options) as launched:
        browser = Firefox(launched.new_page())
        browser.visit(f"{server.url}#/fourteen/1")
        for card in win_of(1)[0]:
            browser.click(f'[data-card="{card}"]')
        browser.wait_for("[data-testid=cards-left]", "50")
        browser.wait_for("[role=alert]", "nothing is kept")
        browser.click("[aria-label=Home]")
        browser.wait_for(".going", "2 of 52 cards out")
        browser.wait_for("[role=alert]", "nothing is kept")

"""Moving years of dailies by text to a fresh profile, in Chromium. The baseline is the file."""

from datetime import date
from statistics import median
from time import perf_counter
from typing import Any

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.bench.page import fresh_profile, visit
from tools.bench.veteran import oversized_text, upgraded, veteran_backup
from tools.environment import DIST
from tools.server import SiteServer

YEARS = (1, 10)
GAMES_A_YEAR = 3 * 365
RUNS = 3


def _open_settings(page: Page, site: str) -> None:
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, f"{site}#/fourteen/1")
    page.goto(f"{site}#/")
    page.get_by_text("Ready to play offline").wait_for()
    page.goto(f"{site}#/settings")


def _seconds_until(page: Page, words: str, began: float) -> float:
    page.locator("#app").get_by_text(words).wait_for()
    return perf_counter() - began


def _paste(page: Page, text: str, outcome: str) -> float:
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.get_by_role("button", name="Paste games").click()
    page.locator("dialog textarea").focus()
    began = perf_counter()
    page.keyboard.press("ControlOrMeta+V")
    page.get_by_role("button", name="Add these games").click()
    return _seconds_until(page, outcome, began)


def _move(driver: Playwright, site: str, backup: str, games: int) -> dict[str, float]:
    restored = f"Games restored: {games:,}."
    file: Any = {"name": "backup.json", "mimeType": "application/json", "buffer": backup.encode()}
    with fresh_profile(driver) as old:
        _open_settings(old, site)
        began = perf_counter()
        old.get_by_label("Restore a backup").set_input_files(file)
        by_file = _seconds_until(old, restored, began)
        began = perf_counter()
        old.get_by_role("button", name="Copy my games").click()
        copying = _seconds_until(old, "Copied.", began)
        text = old.evaluate("navigator.clipboard.readText()")
    with fresh_profile(driver) as new:
        _open_settings(new, site)
        by_text = _paste(new, text, restored)
        refusing = _paste(new, oversized_text(), "larger than a backup")
    return {
        "kB of text": len(text) / 1000,
        "of the file's size": len(text) / len(backup),
        "s to copy": copying,
        "s to paste and add": by_text,
        "of the file's time": by_text / by_file,
        "s to refuse a text of 1 GiB": refusing,
    }


def run() -> None:
    with SiteServer(DIST) as server, sync_playwright() as driver:
        for years in YEARS:
            games = years * GAMES_A_YEAR
            backup = upgraded(veteran_backup(games, date.today()))
            runs = [_move(driver, server.url, backup, games) for _ in range(RUNS)]
            print(f"{games:,} dailies:")
            for name in runs[0]:
                print(f"  {median(one[name] for one in runs):.2f} {name}", flush=True)

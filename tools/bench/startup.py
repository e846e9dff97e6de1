"""Start-up, download size, years of stored games and memory, in Chromium beside stock Pyodide."""

import gzip
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import ClassVar

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.bench.line import SlowServer
from tools.bench.page import Isolated, fresh_profile, visit
from tools.bench.veteran import veteran_backup
from tools.environment import DIST, NODE_MODULES
from tools.server import SiteHandler, SiteServer

VISITS = 15
FIRST_VISITS = 3
MEGABITS = (1.6, 9)
SHARED_GAME = "#/puzzle/2027-03-05"
STORED_GAMES = 10_000
GAME = "#/puzzle/1"
STOCK = "stock loadPyodide() alone"
PYODIDE = NODE_MODULES / "pyodide"
STOCK_LOAD = """() => new Promise((resolve) => {
  const source = `import { loadPyodide } from "${location.href}pyodide.mjs";
    const began = performance.now();
    await loadPyodide({ indexURL: "${location.href}" });
    postMessage(performance.now() - began);`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  new Worker(url, { type: "module" }).onmessage = ({ data }) => resolve(data);
})"""


class Counting(SiteHandler):
    served: ClassVar[list[Path]] = []

    def end_headers(self) -> None:
        path = Path(self.translate_path(self.path))
        self.served.append(path / "index.html" if path.is_dir() else path)
        super().end_headers()


def settle_in(page: Page, site: str) -> None:
    visit(page, site + GAME)
    page.evaluate("probe.swaps(3)")
    page.goto(f"{site}#/")
    page.get_by_text("Ready to play offline").wait_for()
    page.goto(site + GAME)
    page.get_by_test_id("target").wait_for()


def restore(page: Page, site: str, backup: str) -> float:
    """How many seconds it took."""
    page.goto(f"{site}#/settings")
    began = perf_counter()
    page.get_by_label("Restore a backup").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": backup.encode()}
    )
    page.get_by_text(f"Games restored: {STORED_GAMES:,}.").wait_for()
    return perf_counter() - began


def stock_load(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.evaluate(STOCK_LOAD))


def return_visit(site: str, new: Page, veteran: Page, number: int) -> dict[str, float]:
    """One player has a single game, and the other years of them."""
    unseen = visit(new, f"{site}#/puzzle/{1000 + number}")
    moments = visit(new, site + GAME)
    new.get_by_test_id("target").wait_for()
    new.goto("about:blank")
    loaded = visit(veteran, site + GAME)["playable"]
    veteran.get_by_test_id("target").wait_for()
    statistics = veteran.evaluate("probe.statistics()")
    veteran.goto("about:blank")
    return {
        "a deal not seen before, first card": unseen["board"],
        "a deal not seen before, ready to play": unseen["playable"],
        "a saved game, first card": moments["board"],
        "a saved game, ready to play": moments["playable"],
        f"with {STORED_GAMES:,} games, ready to play": loaded,
        f"with {STORED_GAMES:,} games, statistics drawn": statistics,
    }


def report(title: str, rounds: list[dict[str, float]]) -> None:
    print(f"Medians of {len(rounds)} {title}, in ms and as a share of stock Pyodide's:")
    medians = {name: median(times[name] for times in rounds) for name in rounds[0]}
    for name, ms in medians.items():
        print(f"  {name}: {ms:.0f} ({ms / medians[STOCK]:.2f})", flush=True)


def first_visits(driver: Playwright, megabits: float) -> None:
    rounds = []
    for _ in range(FIRST_VISITS):
        with SlowServer(PYODIDE, megabits) as stock, fresh_profile(driver) as page:
            baseline = stock_load(page, stock.url)
        with SlowServer(DIST, megabits) as server, fresh_profile(driver) as page:
            moments = visit(page, server.url + SHARED_GAME)
            sent = server.sent
        rounds.append(
            {STOCK: baseline, "first card": moments["board"], "ready to play": moments["playable"]}
        )
    report(f"first visits at {megabits} Mbit/s", rounds)
    print(f"  waited for: {sent / 1e6:.2f} MB ({sent / stock.sent:.2f} of {stock.sent / 1e6:.2f})")


def memory(page: Page, site: str) -> None:
    settle_in(page, site)
    sizes = []
    for _ in range(5):
        page.evaluate("probe.swaps(500)")
        sizes.append(page.evaluate("performance.measureUserAgentSpecificMemory()")["bytes"])
    steps = ", ".join(f"{size / 1e6:.1f}" for size in sizes)
    print(f"Memory of page and worker, every 500 moves: {steps} MB")


def run() -> None:
    with sync_playwright() as driver:
        for megabits in MEGABITS:
            first_visits(driver, megabits)
    backup = veteran_backup(STORED_GAMES)
    with (
        SiteServer(DIST, handler=Counting) as server,
        SiteServer(DIST, handler=Isolated) as isolated,
        # Under /assets/ the browser may cache it, as it does the site's own copy.
        SiteServer(PYODIDE, "/assets/") as stock,
        sync_playwright() as driver,
        fresh_profile(driver) as new,
        fresh_profile(driver) as veteran,
    ):
        settle_in(new, server.url)
        size = sum(len(gzip.compress(path.read_bytes())) for path in Counting.served)
        print(f"First visit, with all that it keeps for offline use: {size / 1e6:.2f} MB gzipped")
        new.goto("about:blank")
        settle_in(veteran, server.url)
        seconds = restore(veteran, server.url, backup)
        print(f"Restoring {STORED_GAMES:,} games of format 1: {seconds:.1f} s")
        veteran.goto("about:blank")
        # Stock Pyodide takes turns with the site, so that a busy moment falls on both alike.
        rounds = [
            {STOCK: stock_load(new, stock.url), **return_visit(server.url, new, veteran, number)}
            for number in range(VISITS)
        ]
        report("return visits", rounds)
        memory(new, isolated.url)

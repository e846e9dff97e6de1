"""Start-up, download size, years of stored games and memory, in Chromium."""

import gzip
import json
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import ClassVar

from playwright.sync_api import Page, sync_playwright

from tools.bench.page import fresh_profile, visit
from tools.environment import DIST, NODE_MODULES, ROOT
from tools.server import SiteHandler, SiteServer

VISITS = 7
STORED_GAMES = 10_000
GAME = "#/puzzle/1"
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


class Isolated(SiteHandler):
    """Chromium measures memory only for a page with these headers."""

    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


def settle_in(page: Page, site: str) -> None:
    visit(page, site + GAME)
    page.evaluate("navigator.serviceWorker.ready")
    page.evaluate("probe.swaps(3)")


def restore_years_of_games(page: Page, site: str) -> None:
    """Copies of the test fixture's three finished games, one of each a day."""
    backup = json.loads((ROOT / "tests/app/backup-v1.json").read_bytes())
    samples, backup["records"] = [json.dumps(record) for record in backup["records"][:3]], []
    for index in range(STORED_GAMES):
        day = date(2026, 1, 1) - timedelta(days=index // 3)
        record = json.loads(samples[index % 3].replace("2027-01-01", str(day)))
        backup["records"].append(record | {"id": f"stored{index}"})
    with TemporaryDirectory() as folder:
        (file := Path(folder, "backup.json")).write_text(json.dumps(backup))
        page.goto(f"{site}#/settings")
        page.get_by_label("Restore a backup").set_input_files(file)
        page.get_by_text(f"Games restored: {STORED_GAMES}.").wait_for()


def stock_load(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.evaluate(STOCK_LOAD))


def return_visits(new: Page, veteran: Page, site: str, stock_site: str) -> None:
    """The three kinds take turns, so that a busy moment on the machine falls on all alike."""
    stock, fresh, loaded, statistics = [], [], [], []
    for _ in range(VISITS):
        stock.append(stock_load(new, stock_site))
        fresh.append(visit(new, site + GAME))
        new.goto("about:blank")
        loaded.append(visit(veteran, site + GAME)["playable"])
        veteran.get_by_test_id("target").wait_for()
        statistics.append(veteran.evaluate("probe.statistics()"))
        veteran.goto("about:blank")
    playable, board = (median(moments[name] for moments in fresh) for name in ("playable", "board"))
    print(f"Medians of {VISITS} return visits:")
    print(f"  stock loadPyodide() alone: {median(stock):.0f} ms")
    print(f"  ready to play: {playable:.0f} ms, {playable / median(stock):.2f} of stock")
    print(f"  saved board drawn: {board:.0f} ms")
    print(f"  with {STORED_GAMES:,} games: ready in {median(loaded) / playable:.2f} of that time")
    print(f"  with {STORED_GAMES:,} games: statistics in {median(statistics):.0f} ms", flush=True)


def memory(page: Page, site: str) -> None:
    settle_in(page, site)
    sizes = []
    for _ in range(5):
        page.evaluate("probe.swaps(500)")
        sizes.append(page.evaluate("performance.measureUserAgentSpecificMemory()")["bytes"])
    steps = ", ".join(f"{size / 1e6:.1f}" for size in sizes)
    print(f"Memory of page and worker, every 500 moves: {steps} MB")


def run() -> None:
    with (
        SiteServer(DIST, handler=Counting) as server,
        SiteServer(DIST, handler=Isolated) as isolated,
        # Under /assets/ the browser may cache it, as it does the site's own copy.
        SiteServer(NODE_MODULES / "pyodide", "/assets/") as stock,
        sync_playwright() as driver,
        fresh_profile(driver) as new,
        fresh_profile(driver) as veteran,
    ):
        settle_in(new, server.url)
        size = sum(len(gzip.compress(path.read_bytes())) for path in Counting.served)
        print(f"First visit, with all that it keeps for offline use: {size / 1e6:.2f} MB gzipped")
        new.goto("about:blank")
        settle_in(veteran, server.url)
        restore_years_of_games(veteran, server.url)
        veteran.goto("about:blank")
        return_visits(new, veteran, server.url, stock.url)
        memory(new, isolated.url)

"""Start-up, download size, years of stored games and memory, in Chromium."""

import gzip
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import ClassVar, NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.bench.line import SlowServer
from tools.bench.page import fresh_profile, visit
from tools.bench.release import RELEASE, released_site
from tools.bench.veteran import veteran_backup
from tools.environment import DIST, NODE_MODULES
from tools.server import SiteHandler, SiteServer

VISITS = 15
FIRST_VISITS = 3
MEGABITS = (1.6, 9)
SHARED_GAME = "#/puzzle/2027-03-05"
STORED_GAMES = 10_000
GAME = "#/puzzle/1"
READY = "ready to play"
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
    page.get_by_text(f"Games restored: {STORED_GAMES}.").wait_for()
    return perf_counter() - began


def stock_load(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.evaluate(STOCK_LOAD))


class Profiles(NamedTuple):
    """A site, with a player who has one game there and a player who has years of them."""

    site: str
    new: Page
    veteran: Page


def one_round(profiles: Profiles, number: int) -> dict[str, float]:
    site, new, veteran = profiles
    unseen = visit(new, f"{site}#/puzzle/{1000 + number}")
    visit(new, site + GAME)  # The release remembers only the last board.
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
        READY: moments["playable"],
        "saved board drawn": moments["board"],
        f"with {STORED_GAMES:,} games, ready to play": loaded,
        f"with {STORED_GAMES:,} games, statistics drawn": statistics,
    }


def report(title: str, now: list[dict[str, float]], then: list[dict[str, float]]) -> None:
    print(f"Medians of {title}, in ms, beside release {RELEASE}:")
    for name in now[0]:
        ms, before = (median(times[name] for times in rounds) for rounds in (now, then))
        print(f"  {name}: {ms:.1f}, {ms / before:.2f} of {before:.1f}", flush=True)


def first_visit(driver: Playwright, folder: Path, megabits: float) -> tuple[dict[str, float], int]:
    """Its times, and the bytes that it waited for."""
    with SlowServer(folder, megabits) as server, fresh_profile(driver) as page:
        moments = visit(page, server.url + SHARED_GAME)
        return {"first card": moments["board"], READY: moments["playable"]}, server.sent


def first_visits(driver: Playwright, megabits: float) -> None:
    sites = (DIST, released_site())
    rounds = [[first_visit(driver, site, megabits) for site in sites] for _ in range(FIRST_VISITS)]
    now, then = ([times for times, _ in visits] for visits in zip(*rounds, strict=True))
    report(f"{FIRST_VISITS} first visits at {megabits} Mbit/s", now, then)
    share = median(times["first card"] / times[READY] for times in now)
    (_, sent), (_, sent_before) = rounds[0]
    print(f"  the first card comes in {share:.2f} of the time to ready")
    print(f"  waited for: {sent / 1e6:.2f} MB, {sent / sent_before:.2f} of {sent_before / 1e6:.2f}")


def return_visits(ours: Profiles, released: Profiles, stock_site: str) -> None:
    """The sites take turns, so that a busy moment on the machine falls on all alike."""
    stock = []
    now: list[dict[str, float]] = []
    then: list[dict[str, float]] = []
    for number in range(VISITS):
        stock.append(stock_load(ours.new, stock_site))
        ours.new.goto("about:blank")
        for profiles, rounds in [(ours, now), (released, then)][:: -1 if number % 2 else 1]:
            rounds.append(one_round(profiles, number))
    report(f"{VISITS} return visits", now, then)
    share = median(times[READY] for times in now) / median(stock)
    print(f"  {READY}: {share:.2f} of the {median(stock):.0f} ms of stock loadPyodide() alone")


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
        SiteServer(released_site()) as release,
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
        settle_in(new, release.url)
        new.goto("about:blank")
        for name, site in (("this site", server.url), (RELEASE, release.url)):
            settle_in(veteran, site)
            seconds = restore(veteran, site, backup)
            print(f"Restoring {STORED_GAMES:,} games of format 1, {name}: {seconds:.1f} s")
        veteran.goto("about:blank")
        ours, released = (Profiles(site.url, new, veteran) for site in (server, release))
        return_visits(ours, released, stock.url)
        memory(new, isolated.url)

"""How soon a move is drawn, and what art and sound weigh, in Chromium beside the last release."""

import gzip
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.solver import winning_line
from tools.bench.page import fresh_profile, visit
from tools.bench.release import RELEASE, released_site
from tools.environment import DIST
from tools.server import SiteServer
from tools.site.bundle import bundle

ROUNDS = 6
SEARCHES_END_MS = 5000
PAUSE_MS = 400  # between the moves of a quick player
ART_AND_SOUND = (
    "boards/kit/card.js",
    "boards/kit/hands.js",
    "shell/cues.js",
    "styles/faces.css",
    "styles/effects.css",
)


def one_round(page: Page, site: str) -> dict[str, list[float]]:
    line = finish(winning_line(numbered_deal(1))) or []
    games = {
        "Puzzle": ("#/puzzle/1", f"() => probe.swaps(25, {PAUSE_MS})"),
        "Fourteen Out": ("#/fourteen/1", f"(line) => probe.pairs(line, {PAUSE_MS})"),
    }
    times = {}
    for game, (link, play) in games.items():
        visit(page, site + link)
        page.wait_for_timeout(SEARCHES_END_MS)
        times[game] = page.evaluate(play, [list(pair) for pair in line[:25]])
    page.goto("about:blank")
    return times


def kilobytes(*files: bytes) -> float:
    return sum(len(gzip.compress(file)) for file in files) / 1000


def page_size(site: Path) -> float:
    files = (*site.glob("**/main*.js"), *site.glob("**/*.css"))
    return kilobytes(*map(Path.read_bytes, files))


def run() -> None:
    folders = (DIST, released_site())
    art = kilobytes(*map(bundle, ART_AND_SOUND))
    now, then = map(page_size, folders)
    print(f"Art, motion and sound, with all that they import: {art:.1f} kB gzipped")
    print(f"The page's whole script and style: {now:.1f} kB, and {then:.1f} in {RELEASE}")
    with (
        SiteServer(folders[0]) as ours,
        SiteServer(folders[1]) as released,
        sync_playwright() as driver,
        fresh_profile(driver) as page,
    ):
        times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        # The sites take turns, so that a busy moment on the machine falls on both alike.
        for number in range(ROUNDS):
            for site in (ours.url, released.url)[:: -1 if number % 2 else 1]:
                for game, taken in one_round(page, site).items():
                    times[game][site] += taken
        for game, by_site in times.items():
            now, then = (median(by_site[site]) for site in (ours.url, released.url))
            print(
                f"{game}, from the tap to its frame: {now:.1f} ms, {now / then:.2f} of {then:.1f}"
            )

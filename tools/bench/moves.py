"""How soon a move is drawn, and what art and sound weigh, in Chromium."""

import gzip
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.solver import winning_line
from tools.bench.page import fresh_profile, visit
from tools.environment import DIST
from tools.server import SiteServer
from tools.site.bundle import bundle

ROUNDS = 6
SEARCHES_END_MS = 5000
PAUSE_MS = 400  # between the moves of a quick player
BASELINE = "A bare button"
ART_AND_SOUND = (
    "boards/kit/card.js",
    "boards/kit/hands.js",
    "ui/cues.js",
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
    return {**times, BASELINE: page.evaluate(f"probe.bareButton(25, {PAUSE_MS})")}


def kilobytes(*files: bytes) -> float:
    return sum(len(gzip.compress(file)) for file in files) / 1000


def run() -> None:
    art = kilobytes(*map(bundle, ART_AND_SOUND))
    whole = kilobytes(*map(Path.read_bytes, (*DIST.glob("**/main*.js"), *DIST.glob("**/*.css"))))
    print(f"Art, motion and sound, with all that they import: {art:.1f} kB gzipped")
    print(f"The page's whole script and style: {whole:.1f} kB")
    times: dict[str, list[float]] = defaultdict(list)
    with SiteServer(DIST) as server, sync_playwright() as driver, fresh_profile(driver) as page:
        for _ in range(ROUNDS):
            for name, taken in one_round(page, server.url).items():
                times[name] += taken
    for name, taken in times.items():
        ms, ratio = median(taken), median(taken) / median(times[BASELINE])
        print(f"{name}, from the tap to its frame: {ms:.1f} ms, {ratio:.2f} of a bare button's")

"""The longest that each search keeps the worker from its messages, in Chromium.

A heartbeat in the worker times the gaps, so they include first imports and drawing the answer.
"""

from playwright.sync_api import sync_playwright

from pyengine.games.poker.short.game import GAME as SHORT
from tools.bench.page import fresh_profile, visit
from tools.environment import DIST
from tools.server import SiteServer

HEARTBEAT = """() => {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  self.gaps = [];
  port1.onmessage = () => {
    const now = performance.now();
    if (now - last > 1) gaps.push(now - last);
    last = now;
    port2.postMessage(null);
  };
  port2.postMessage(null);
}"""
HARD_POKER = "3DQC9HKD6C9D7H4HAC4CJD7DQHQD6H4D2C7CAH2H9CJC6DADJH"
IN_ORDER = [[cell] for cell in range(25)]
WALKTHROUGHS = ["best", "compare", "par", "search"]
JOBS = {
    "Target, best grid and par": [f"puzzle('{deal}')" for deal in (*range(1, 21), HARD_POKER)],
    "Puzzle hints": [f"hints({deal}, 20)" for deal in range(21, 26)],
    "Puzzle walkthroughs": [
        f"answers('#/puzzle/{deal}', [], {WALKTHROUGHS})" for deal in range(1, 11)
    ],
    "Short puzzles": [f"shortPuzzle('{SHORT.id}', '{2 + n % 2}', {n / 40})" for n in range(40)],
    "The coach": [f"coach({deal})" for deal in range(1, 6)],
    "Classic reviews": [
        f"answers('#/classic/{deal}', {IN_ORDER}, ['report', 'review'])" for deal in range(1, 11)
    ],
    "Classic drills": [f"classicDrill({chance / 20})" for chance in range(20)],
    "Verdicts and their causes": [f"fourteen({deal})" for deal in (*range(1, 200), 876, 1223)],
    "Whole games": [f"wholeGame('#/fourteen/{deal}')" for deal in range(1, 31)],
    # Enough of them that any garbage they left would bring on a collection.
    "Fourteen Out drills": [f"drill({n % 15}, {n / 300})" for n in range(300)],
}


def run() -> None:
    with SiteServer(DIST) as server, sync_playwright() as driver, fresh_profile(driver) as page:
        visit(page, f"{server.url}#/classic/1")
        page.evaluate("navigator.serviceWorker.ready")
        [worker] = page.workers
        worker.evaluate(HEARTBEAT)
        for name, jobs in JOBS.items():
            for job in jobs:
                page.evaluate(f"probe.{job}")
            gaps = sorted(worker.evaluate("gaps.splice(0)"))
            high = gaps[len(gaps) * 99 // 100]
            print(f"{name:28}longest {gaps[-1]:3.0f} ms, 99th percentile {high:3.0f}")


if __name__ == "__main__":
    run()

"""The visit to every position: against the plain count, and its time and memory in Chromium."""

from collections.abc import Sequence
from statistics import median
from time import process_time

from playwright.sync_api import Page

from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.fourteen.solve.wins import count_wins
from tools.bench.page import run_python, site_and_stock, spread, visit
from tools.bench.plain_count import plain_count

DEALS = range(1, 301)
LARGEST = 12  # of those deals. Their searches last for all of a few quick moves
QUICK_MOVES = 6
PAUSE_MS = 60
SEARCH_ENDS_MS = 3000

TRACE = """
import tracemalloc
from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.wins import count_wins
from pyengine.games.fourteen.spreads import SPREADS

def trace(number, decks, width):
    spread = next(one for one in SPREADS if (one.decks, one.width) == (decks, width))
    tracemalloc.start()
    finish(count_wins(numbered_deal(number, spread)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6

trace
"""


def _against_the_plain_count() -> dict[int, int]:
    """Both are timed deal by deal, so that they share any load. Returns each deal's positions."""
    plain, fast, sizes = 0.0, 0.0, {}
    for number in DEALS:
        deal, start = numbered_deal(number), process_time()
        _, lines, sizes[number] = plain_count(deal)
        middle, counts = process_time(), finish(count_wins(deal))
        plain, fast = plain + middle - start, fast + process_time() - middle
        if not counts or (counts.of(deal).lines, len(counts.values)) != (lines, sizes[number]):
            raise AssertionError(f"the counts disagree on deal {number}")
    print(f"Deals {DEALS[0]} to {DEALS[-1]}: a median of {median(sizes.values()):,.0f} positions")
    print(
        f"  {fast / len(DEALS):.2f} s a deal, {plain / fast:.1f} times as fast as the plain count"
    )
    return sizes


def _times(page: Page) -> None:
    times = [page.evaluate(f"probe.wholeGame('#/fourteen/{number}')") for number in DEALS]
    spread("In Chromium", times, 95)
    print(f"  within two seconds: {sum(ms <= 2000 for ms in times) / len(times):.1%}")


def _moves(page: Page, site: str, numbers: Sequence[int]) -> None:
    during, after = [], []
    for number in numbers:
        line = [list(pair) for pair in finish(winning_line(numbered_deal(number))) or []]
        play = f"probe.pairs({line[:QUICK_MOVES]}, {PAUSE_MS})"
        visit(page, f"{site}#/fourteen/{number}")
        during += page.evaluate(play)[1:]  # The first move starts the search.
        page.wait_for_timeout(SEARCH_ENDS_MS)
        after += page.evaluate(play)[1:]
    spread("A move drawn, during the search", during, 95)
    spread("A move drawn, after it", after, 95)


def _memory(page: Page) -> None:
    run_python(page, TRACE)
    peaks = sorted(page.evaluate(f"python({number}, 1, 12)") for number in DEALS)
    high = peaks[len(peaks) * 95 // 100]
    print(
        f"Memory: median {median(peaks):.1f} MB, 95th percentile {high:.1f}, most {peaks[-1]:.1f}"
    )
    for name, decks, width in (("two decks", 2, 18), ("one deck in 15 columns", 1, 15)):
        most = max(page.evaluate(f"python({number}, {decks}, {width})") for number in DEALS[:5])
        print(f"  with {name}, which is given up: {most:.1f} MB")


def run() -> None:
    sizes = _against_the_plain_count()
    winnable = (number for number in DEALS if finish(winning_line(numbered_deal(number))))
    with site_and_stock() as (page, site, stock):
        _times(page)
        _moves(page, site, sorted(winnable, key=sizes.__getitem__)[-LARGEST:])
        page.goto(stock)
        _memory(page)


if __name__ == "__main__":
    run()

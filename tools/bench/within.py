"""The best within a few swaps: against trying every swap, in Chromium, and as it deals puzzles."""

from collections.abc import Callable
from time import process_time

from playwright.sync_api import Page

from pyengine.core.search import finish
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.search.line_sums import LineSums, climbed
from pyengine.games.poker.search.within import best_within
from pyengine.games.poker.short.game import GAME as SHORT
from tools.bench.page import run_python, site_and_stock, spread
from tools.bench.plain_swaps import best_of_every_route, plain_scores

COMPARED = 8
TIMED = {2: 100, 3: 100, 4: 40}  # how many grids of each kind, for each number of swaps
DEALT_PUZZLES = 100
MOVES = 200

TIME = """
from time import perf_counter
from pyengine.games.poker.search.within import best_within

def slices(cards, most):
    moments = [perf_counter(), *(perf_counter() for _ in best_within(tuple(cards), most))]
    moments.append(perf_counter())
    return [1000 * (end - start) for start, end in zip(moments, moments[1:])]

slices
"""


def _grids(count: int) -> dict[str, list[Grid]]:
    dealt = [numbered_deal(number).cards for number in range(1, count + 1)]
    return {"as dealt": dealt, "that no swap improves": [*map(climbed, dealt)]}


def _against_every_swap() -> None:
    """All are timed grid by grid, so that they share any load."""
    searches: list[Callable[[Grid], int]] = [
        lambda grid: finish(best_within(grid, 3)).score,
        lambda grid: best_of_every_route(LineSums(grid), 3),
        lambda grid: plain_scores(grid, 3)[-1],
    ]
    for kind, grids in _grids(COMPARED).items():
        seconds = [0.0] * len(searches)
        for grid in grids:
            scores = set()
            for which, search in enumerate(searches):
                start = process_time()
                scores.add(search(grid))
                seconds[which] += process_time() - start
            if len(scores) > 1:
                raise AssertionError(f"the searches disagree on {grid}")
        fast, every_route, every_grid = seconds
        print(
            f"3 swaps, on grids {kind}: {1000 * fast / len(grids):.0f} ms, "
            f"{every_route / fast:.0f} times as fast as trying every swap, "
            f"and {every_grid / fast:.0f} times as fast as trying each grid once",
            flush=True,
        )


def _times(page: Page) -> None:
    run_python(page, TIME)
    for most, count in TIMED.items():
        for kind, grids in _grids(count).items():
            runs = [page.evaluate(f"python({list(grid)}, {most}).toJs()") for grid in grids]
            times = [sum(slices) for slices in runs]
            spread(f"In Chromium, {most} swaps, on grids {kind}", times, 95)
            print(
                f"  within two seconds: {sum(ms <= 2000 for ms in times) / count:.0%}, "
                f"longest slice {max(map(max, runs)):.0f} ms"
            )


def _dealing(page: Page) -> None:
    for swaps in SHORT.about["choices"][0]["labels"]:
        wishes = [[SHORT.id, swaps, (n + 0.5) / DEALT_PUZZLES] for n in range(DEALT_PUZZLES)]
        times = [page.evaluate("wish => probe.shortPuzzle(...wish)", wish) for wish in wishes]
        spread(f"A new short puzzle of {swaps} swaps", times, 95)
    spread("A move drawn, with no search", page.evaluate(f"probe.swaps({MOVES})"), 95)
    during = page.evaluate(f"probe.swapsWhileDealing({MOVES}, '{SHORT.id}')")
    spread("A move drawn, while short puzzles are dealt", during, 95)


def run() -> None:
    _against_every_swap()
    with site_and_stock() as (page, _, stock):
        page.evaluate("probe.puzzle('1')")  # Or the page's own searches would delay the first.
        _dealing(page)
        page.goto(stock)
        _times(page)


if __name__ == "__main__":
    run()

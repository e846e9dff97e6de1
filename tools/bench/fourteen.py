"""Fourteen Out: the solver against the baseline, and the cost of all that is built on it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median, quantiles
from time import process_time
from typing import TypeVar

from pyengine.core.search import Search, finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain.steps import steps_for
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.baseline import baseline_line
from pyengine.games.fourteen.solve.difficulty import difficulty
from pyengine.games.fourteen.solve.furthest import furthest_line
from pyengine.games.fourteen.solve.solver import winning_line

Found = TypeVar("Found")

DEALS = 8000
RATED_DEALS = 1000


def run() -> None:
    deals = [numbered_deal(number) for number in range(1, DEALS + 1)]
    print(f"Fourteen Out, deals 1 to {DEALS:,}, in milliseconds of processor time")
    print(f"{'':16}{'deals':>7}{'total':>10}{'median':>9}{'90%':>9}{'99%':>9}{'slowest':>9}")
    impossible = _verdicts(deals)
    _measure("furthest line", furthest_line, impossible)
    _measure("proof", steps_for, impossible)
    levels = Counter(rating.level for rating in _measure("level", difficulty, deals[:RATED_DEALS]))
    print("Levels:", ", ".join(f"{n / RATED_DEALS:.0%} {level}" for level, n in levels.items()))


def _verdicts(deals: Sequence[Position]) -> list[Position]:
    """Time both solvers deal by deal, so that they share any load. Returns the impossible deals."""
    slow, fast, impossible = [], [], []
    for deal in deals:
        expected, baseline_time = _timed(partial(baseline_line, deal))
        line, solver_time = _timed(partial(finish, winning_line(deal)))
        if (line is None) != (expected is None):
            raise AssertionError(f"the solvers disagree on {deal}")
        slow.append(baseline_time)
        fast.append(solver_time)
        if line is None:
            impossible.append(deal)
    _print_row("baseline verdict", slow)
    _print_row("solver verdict", fast)
    total, slowest = sum(slow) / sum(fast), max(slow) / max(fast)
    print(f"  speed over the baseline: {total:.1f} times in total, {slowest:.1f} at the slowest")
    return impossible


def _measure(
    name: str, search: Callable[[Position], Search[Found]], deals: Sequence[Position]
) -> list[Found]:
    results = [_timed(partial(finish, search(deal))) for deal in deals]
    _print_row(name, [time for _, time in results])
    return [answer for answer, _ in results]


def _timed(job: Callable[[], Found]) -> tuple[Found, float]:
    start = process_time()
    answer = job()
    return answer, 1000 * (process_time() - start)


def _print_row(name: str, times: Sequence[float]) -> None:
    percentile = quantiles(times, n=100, method="inclusive")
    spread = (median(times), percentile[89], percentile[98], max(times))
    print(f"{name:16}{len(times):7,}{sum(times):10,.0f}" + "".join(f"{t:9.1f}" for t in spread))


if __name__ == "__main__":
    run()

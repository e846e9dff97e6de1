"""The census: which deals of Fourteen Out in a range can be won."""

import csv
from argparse import Namespace
from array import array
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from textwrap import fill
from typing import NamedTuple

from pyengine.core.cards import DECK
from pyengine.core.console import Console, Printout
from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.difficulty import difficulty
from pyengine.games.fourteen.solve.furthest import furthest_line
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.text.options import deal_range

MOST_DEALS_LISTED = 20


class Row(NamedTuple):
    deal: int
    winnable: bool
    most_cards: int
    difficulty: str
    random_wins: float


def run(options: Namespace, console: Console) -> Printout:
    numbers = deal_range(options)
    if options.csv:
        verdicts = _write_rows(numbers, options.csv, options.jobs, console)
    else:
        verdicts = console.each_result(
            is_winnable, numbers, jobs=options.jobs, unit="deal", batch=200
        )
    impossible = array("i", (n for n, won in zip(numbers, verdicts, strict=True) if not won))
    winnable = len(numbers) - len(impossible)
    low, high = wilson_interval(winnable, len(numbers))
    share = winnable / len(numbers)
    listed = " ".join(map(str, impossible[:MOST_DEALS_LISTED])) or "none"
    unlisted = len(impossible) - MOST_DEALS_LISTED
    more = f" and {unlisted:,} more, which --json lists" if unlisted > 0 else ""
    return Printout(
        {
            "deals": len(numbers),
            "winnable": winnable,
            "share": share,
            "interval": (low, high),
            "impossible": impossible,
        },
        f"Deals {numbers[0]:,} to {numbers[-1]:,}: {winnable:,} of {len(numbers):,} can be won.\n"
        f"Winnable share: {share:.2%} (95% interval {low:.2%} to {high:.2%})\n"
        + fill(f"Impossible: {listed}{more}", 78),
    )


def is_winnable(number: int) -> bool:
    return finish(winning_line(numbered_deal(number))) is not None


def measure(number: int) -> Row:
    position = numbered_deal(number)
    level, random_wins = finish(difficulty(position))
    winnable = level != "impossible"
    most_cards = len(DECK) if winnable else 2 * len(finish(furthest_line(position)))
    return Row(number, winnable, most_cards, level, random_wins)


def _write_rows(numbers: range, path: Path, jobs: int | None, console: Console) -> Iterator[bool]:
    """Write each deal's row, and pass on its verdict."""
    with console.draft_of(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(Row._fields)
        for row in console.each_result(measure, numbers, jobs=jobs, unit="deal", batch=20):
            writer.writerow(str(value).lower() for value in row)
            yield row.winnable


def wilson_interval(wins: int, trials: int) -> tuple[float, float]:
    """The 95% interval for a share. Wilson's stays sound for few trials, or all wins.

    >>> [round(end, 4) for end in wilson_interval(81, 263)]
    [0.2553, 0.3662]
    """
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z**2 / 2) / (trials + z**2)
    reach = z * sqrt(wins * (trials - wins) / trials + z**2 / 4) / (trials + z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)

"""The census on every core, with a row for each deal if asked."""

import csv
import re
from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pyengine.api.files import FileKind, start_of
from pyengine.api.fourteen.answers import in_time
from pyengine.api.fourteen.census import summary, tallied, verdict_on
from pyengine.api.fourteen.reading import chosen_spread
from pyengine.cli.arguments import deal_range
from pyengine.cli.command import Printout
from pyengine.cli.jobs import each_result
from pyengine.cli.streams import temporary_file_for
from pyengine.errors import NotKnownError
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.scoring import NOT_KNOWN
from pyengine.games.fourteen.solve.difficulty import difficulty
from pyengine.games.fourteen.solve.furthest import furthest_line
from pyengine.games.fourteen.spreads import USUAL, Spread

LONGEST_HEADING = 200


class Row(NamedTuple):
    """What a search did not settle in time is None."""

    deal: int
    winnable: bool | None = None
    most_cards: int | None = None
    difficulty: str = NOT_KNOWN
    random_wins: float | None = None


def _is_census(path: Path) -> bool:
    """A spreadsheet may have saved it again, with quotes or semicolons."""
    heading = start_of(path, LONGEST_HEADING).partition(b"\n")[0].decode("utf-8", "replace")
    return tuple(re.findall(r"\w+", heading)) == Row._fields


CENSUS_FILE = FileKind("a census", _is_census)


def run(options: Namespace) -> Printout:
    numbers, jobs = deal_range(options), options.jobs
    spread = chosen_spread(options.variant, options.columns) or USUAL
    with ExitStack() as stack:
        if options.csv:
            work = partial(measure, spread=spread, seconds=options.seconds)
            rows = each_result(work, numbers, jobs=jobs, unit="deal", batch=20)
            stack.callback(rows.close)
            path = stack.enter_context(temporary_file_for(options.csv, CENSUS_FILE))
            verdicts = _written(rows, path)
        else:
            settle = partial(verdict_on, spread=spread, seconds=options.seconds)
            verdicts = each_result(settle, numbers, jobs=jobs, unit="deal", batch=200)
        with closing(verdicts):
            found = tallied(zip(numbers, verdicts, strict=True))
    figures = {"winnable": found.winnable, "share": found.share, "interval": found.interval}
    name = "Deals" if spread == USUAL else f"{spread.title}, deals"
    lines = "\n".join(summary(found, ", which --json lists"))
    return Printout(
        {**found._asdict(), **figures}, f"{name} {numbers[0]:,} to {numbers[-1]:,}: {lines}"
    )


def measure(number: int, spread: Spread, seconds: float) -> Row:
    position, row = numbered_deal(number, spread), Row(number)
    with suppress(NotKnownError):
        level, random_wins = in_time(difficulty, position, seconds)
        if level != "impossible":
            return Row(number, True, position.cards_left, level, random_wins)
        row = Row(number, False, None, level, random_wins)
        return row._replace(most_cards=2 * len(in_time(furthest_line, position, seconds)))
    return row


def _written(rows: Iterator[Row], path: Path) -> Generator[bool | None, None, None]:
    """Write each deal's row, and pass on its verdict."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(Row._fields)
        for row in rows:
            writer.writerow("" if value is None else str(value).lower() for value in row)
            yield row.winnable

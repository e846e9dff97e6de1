"""The census on every core, with a row for each deal if asked."""

from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from pyengine.api.fourteen.census import Measured, measure, summary, tallied, verdict_on
from pyengine.api.fourteen.reading import chosen_spread
from pyengine.cli.arguments import deal_range
from pyengine.cli.command import Printout
from pyengine.cli.jobs import each_result
from pyengine.cli.sheets import Sheet
from pyengine.cli.streams import temporary_file_for
from pyengine.games.fourteen.spreads import USUAL

CENSUS = Sheet("a census", Measured._fields)


def run(options: Namespace) -> Printout:
    numbers, jobs = deal_range(options), options.jobs
    spread = chosen_spread(options.variant, options.columns) or USUAL
    with ExitStack() as stack:
        if options.csv:
            work = partial(measure, spread=spread, seconds=options.seconds)
            rows = each_result(work, numbers, jobs=jobs, unit="deal", batch=20)
            stack.callback(rows.close)
            path = stack.enter_context(temporary_file_for(options.csv, CENSUS.kind))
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


def _written(rows: Iterator[Measured], path: Path) -> Generator[bool | None, None, None]:
    """Write each deal's row as it comes, and pass on its verdict."""
    with CENSUS.writing(path) as write:
        for row in rows:
            write(row._asdict())
            yield row.winnable

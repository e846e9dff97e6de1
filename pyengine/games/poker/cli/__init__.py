"""The commands under `faceup poker`, for both poker games."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from pyengine.core.console import AddCommand, CommandGroup
from pyengine.core.seeds import FIRST_YEAR, LAST_YEAR
from pyengine.games.poker.cli import one_deal, study, trial
from pyengine.games.poker.hands import POINTS
from pyengine.games.poker.search.best import DEFAULT_SECONDS
from pyengine.text.limits import quoted
from pyengine.text.options import DEAL, DEAL_RANGE, JOBS


def _read_year(text: str) -> int:
    if not (text.isdecimal() and FIRST_YEAR <= int(text) <= LAST_YEAR):
        raise ArgumentTypeError(f"{quoted(text)} is not a year from {FIRST_YEAR} to {LAST_YEAR}")
    return int(text)


TABLE = ArgumentParser(add_help=False)
TABLE.add_argument(
    "--table",
    type=str.lower,
    choices=POINTS.keys(),
    help="how hands score (default: american, unless a link names a table)",
)


def _add_commands(add: AddCommand) -> None:
    add("score", "score a grid as it lies", one_deal.score, DEAL, TABLE, example="grid.txt")
    add("puzzle", "find a puzzle's target and stars", one_deal.puzzle, DEAL, example="2027-01-01")
    add("par", "find few swaps to a puzzle's target", one_deal.par, DEAL, example="2027-01-01")

    command = add(
        "best",
        "find and prove the best grid for 25 cards",
        one_deal.best,
        DEAL,
        TABLE,
        example="1344 --table english",
    )
    command.add_argument(
        "--seconds",
        type=float,
        default=DEFAULT_SECONDS,
        help="give up on the proof after this long (default: %(default)g)",
    )

    command = add(
        "study",
        "compare annealing with the best grid on a year of Daily puzzles",
        study.run,
        JOBS,
        example="2027 --plot 2027.svg",
    )
    command.add_argument(
        "year", metavar="YEAR", type=_read_year, help=f"from {FIRST_YEAR} to {LAST_YEAR}"
    )
    command.add_argument(
        "--plot",
        metavar="FILE",
        type=Path,
        help="draw the year as .svg, .png or .pdf (needs matplotlib)",
    )

    add("coach", "watch the coach play Classic", one_deal.coach, DEAL, TABLE, example="today")
    add(
        "coach-trial",
        "measure the coach on a range of deals",
        trial.run,
        DEAL_RANGE,
        TABLE,
        JOBS,
        example="1 1000",
    )


COMMANDS = CommandGroup(
    "poker",
    _add_commands,
    [
        ("best today", "the best grid for today's puzzle"),
        ("coach 7 --json", "where the coach puts each card"),
    ],
)

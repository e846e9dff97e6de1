"""The commands under `faceup poker`, for both poker games."""

from pathlib import Path

from pyengine.core.console import CommandGroup, Option, Subcommand
from pyengine.core.seeds import FIRST_YEAR, LAST_YEAR
from pyengine.errors import UnreadableError
from pyengine.games.poker.cli import one_deal, study, trial
from pyengine.games.poker.hands import POINTS
from pyengine.games.poker.search.best import DEFAULT_SECONDS
from pyengine.text.limits import quoted
from pyengine.text.options import DEAL, FIRST, JOBS, LAST


def _read_year(text: str) -> int:
    if not (text.isdecimal() and FIRST_YEAR <= int(text) <= LAST_YEAR):
        raise UnreadableError(f"{quoted(text)} is not a year from {FIRST_YEAR} to {LAST_YEAR}")
    return int(text)


def _svg_path(text: str) -> Path:
    if not text.lower().endswith(".svg"):
        raise UnreadableError(f"the picture is SVG, so {quoted(text)} must end in .svg")
    return Path(text)


YEAR = Option("year", f"from {FIRST_YEAR} to {LAST_YEAR}", "YEAR", _read_year)
PLOT = Option("--plot", "draw the year", "FILE.svg", _svg_path)
TABLE = Option(
    "--table",
    "how hands score (default: american, unless a link names a table)",
    read=str.lower,
    choices=POINTS.keys(),
)
SECONDS = Option(
    "--seconds",
    "give up on the proof after this long (default: %(default)g)",
    read=float,
    default=DEFAULT_SECONDS,
)

COMMANDS = CommandGroup(
    "poker",
    [
        Subcommand("score", "score a grid as it lies", one_deal.score, [DEAL, TABLE], "grid.txt"),
        Subcommand(
            "puzzle", "find a puzzle's target and stars", one_deal.puzzle, [DEAL], "2027-01-01"
        ),
        Subcommand(
            "par", "find few swaps to a puzzle's target", one_deal.par, [DEAL], "2027-01-01"
        ),
        Subcommand(
            "best",
            "find and prove the best grid for 25 cards",
            one_deal.best,
            [DEAL, TABLE, SECONDS],
            "1344 --table english",
        ),
        Subcommand(
            "study",
            "compare annealing with the best grid on a year of Daily puzzles",
            study.run,
            [YEAR, PLOT, JOBS],
            "2027 --plot 2027.svg",
        ),
        Subcommand("coach", "watch the coach play Classic", one_deal.coach, [DEAL, TABLE], "today"),
        Subcommand(
            "coach-trial",
            "measure the coach on a range of deals",
            trial.run,
            [FIRST, LAST, TABLE, JOBS],
            "1 1000",
        ),
    ],
    [
        ("best today", "the best grid for today's puzzle"),
        ("coach 7 --json", "where the coach puts each card"),
    ],
)

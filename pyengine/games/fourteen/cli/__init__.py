"""The commands under `faceup fourteen`."""

from pathlib import Path

from pyengine.core.console import CommandGroup, Option, Subcommand
from pyengine.games.fourteen.cli import census, one_deal
from pyengine.text.names import read_number
from pyengine.text.options import DEAL, FIRST, JOBS, LAST

NUMBER = Option("number", "which drill", "NUMBER", read_number)
CSV = Option("--csv", "write each deal's most cards and difficulty", "FILE", Path)

COMMANDS = CommandGroup(
    "fourteen",
    [
        Subcommand("deal", "show a deal", one_deal.deal, [DEAL], "today"),
        Subcommand(
            "solve", "win a deal, or get as far as possible", one_deal.solve, [DEAL], "1344"
        ),
        Subcommand("explain", "prove that a deal cannot be won", one_deal.explain, [DEAL], "3"),
        Subcommand("drill", "make a drill, with its answers", one_deal.drill, [NUMBER], "7"),
        Subcommand(
            "census",
            "count the winnable deals in a range",
            census.run,
            [FIRST, LAST, CSV, JOBS],
            "1 32000 --csv deals.csv",
        ),
    ],
    [
        ("solve 1344", "win a numbered deal"),
        ("explain table.txt", "why a typed deal cannot be won"),
    ],
)

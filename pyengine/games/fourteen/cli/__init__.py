"""The commands under `faceup fourteen`."""

from argparse import ArgumentParser
from pathlib import Path

from pyengine.core.console import AddCommand, CommandGroup
from pyengine.games.fourteen.api.answers import DEFAULT_SECONDS
from pyengine.games.fourteen.cli import census, one_deal
from pyengine.games.fourteen.spreads import PRESETS, WIDTHS
from pyengine.text.names import read_number
from pyengine.text.options import DEAL, DEAL_RANGE, JOBS, argument_type

SPREAD = ArgumentParser(add_help=False)
SPREAD.add_argument(
    "--variant", type=str.lower, choices=PRESETS, help="which game: the last two have two decks"
)
SPREAD.add_argument(
    "--columns", metavar="N", type=int, help=f"deal one deck in {WIDTHS[0]} to {WIDTHS[-1]} columns"
)

SEARCH = ArgumentParser(add_help=False, parents=[SPREAD])
SEARCH.add_argument(
    "--seconds",
    type=float,
    default=DEFAULT_SECONDS,
    help="with two decks, give each search up after this long (default: %(default)g)",
)


def _add_commands(add: AddCommand) -> None:
    add("deal", "show a deal", one_deal.deal, DEAL, SPREAD, example="today")
    add(
        "solve",
        "win a deal, or get as far as possible",
        one_deal.solve,
        DEAL,
        SEARCH,
        example="1344",
    )
    add("explain", "prove that a deal cannot be won", one_deal.explain, DEAL, SEARCH, example="3")

    command = add("drill", "make a drill, with its answers", one_deal.drill, example="7")
    command.add_argument(
        "number", metavar="NUMBER", type=argument_type(read_number), help="which drill"
    )

    command = add(
        "census",
        "count the winnable deals in a range",
        census.run,
        DEAL_RANGE,
        SEARCH,
        JOBS,
        example="1 32000 --csv deals.csv",
    )
    command.add_argument(
        "--csv", metavar="FILE", type=Path, help="write each deal's most cards and difficulty"
    )


COMMANDS = CommandGroup(
    "fourteen",
    _add_commands,
    [
        ("solve 1344", "win a numbered deal"),
        ("explain table.txt", "why a typed deal cannot be won"),
    ],
)

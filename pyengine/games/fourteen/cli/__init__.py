"""The commands under `faceup fourteen`."""

from pathlib import Path

from pyengine.core.console import AddCommand, CommandGroup
from pyengine.games.fourteen.cli import census, one_deal
from pyengine.text.names import read_number
from pyengine.text.options import DEAL, DEAL_RANGE, JOBS, argument_type


def _add_commands(add: AddCommand) -> None:
    add("deal", "show a deal", one_deal.deal, DEAL, example="today")
    add("solve", "win a deal, or get as far as possible", one_deal.solve, DEAL, example="1344")
    add("explain", "prove that a deal cannot be won", one_deal.explain, DEAL, example="3")

    command = add("drill", "make a drill, with its answers", one_deal.drill, example="7")
    command.add_argument(
        "number", metavar="NUMBER", type=argument_type(read_number), help="which drill"
    )

    command = add(
        "census",
        "count the winnable deals in a range",
        census.run,
        DEAL_RANGE,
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

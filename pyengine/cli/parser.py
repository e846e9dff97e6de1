"""Every command, with its options and its help."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from pyengine import __version__
from pyengine.cli import census, fourteen, inputs, poker, study, trial
from pyengine.cli.drawing import Report
from pyengine.errors import UnreadableError
from pyengine.games.poker.hands import POINTS
from pyengine.games.poker.search.best import DEFAULT_SECONDS
from pyengine.reading.names import read_number

EXAMPLES = """examples:
  faceup fourteen solve 1344           win a numbered deal
  faceup fourteen explain table.txt    why a typed deal cannot be won
  faceup poker best today              the best grid for today's puzzle
  faceup poker coach 7 --json          where the coach puts each card

Every command has its own --help."""

OPTIONS: dict[str, Callable[[ArgumentParser], object]] = {
    "deal": lambda parser: parser.add_argument(
        "deal",
        metavar="DEAL",
        help="a number, YYYY-MM-DD, today, a link, a text file, or - for standard input",
    ),
    "first": lambda parser: parser.add_argument(
        "first", metavar="FIRST", type=inputs.checked(read_number), help="the first deal number"
    ),
    "last": lambda parser: parser.add_argument(
        "last", metavar="LAST", type=inputs.checked(read_number), help="the last deal number"
    ),
    "year": lambda parser: parser.add_argument(
        "year", metavar="YEAR", type=inputs.checked(inputs.read_year), help="from 1900 to 2999"
    ),
    "table": lambda parser: parser.add_argument(
        "--table",
        type=str.lower,
        choices=POINTS,
        help="how hands score (default: american, unless a link names a table)",
    ),
    "seconds": lambda parser: parser.add_argument(
        "--seconds",
        type=float,
        default=DEFAULT_SECONDS,
        help="give up on the proof after this long (default: %(default)g)",
    ),
    "csv": lambda parser: parser.add_argument(
        "--csv", metavar="FILE", type=Path, help="write each deal's most cards and difficulty"
    ),
    "plot": lambda parser: parser.add_argument(
        "--plot", metavar="FILE.svg", type=inputs.checked(inputs.svg_path), help="draw the year"
    ),
    "jobs": lambda parser: parser.add_argument(
        "--jobs",
        metavar="N",
        type=inputs.checked(inputs.read_jobs),
        help="how many processes to use (default: all cores)",
    ),
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Refuse in one line, as for any other bad input."""
        raise UnreadableError(f"{message} (see {self.prog} --help)")


def build_parser() -> ArgumentParser:
    parser = Parser(
        prog="faceup",
        description="Deal, solve and study Fourteen Out and Poker Solitaire.",
        epilog=EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"faceup {__version__}")
    games = parser.add_subparsers(title="games", metavar="GAME", required=True)
    _add_fourteen(games.add_parser("fourteen", help="deal, solve, explain, census"))
    _add_poker(games.add_parser("poker", help="score, puzzle, best, study, coach, coach-trial"))
    return parser


def _add_fourteen(game: ArgumentParser) -> None:
    add = _command_adder(game)
    add("deal", fourteen.deal, "show a deal", "deal", example="today")
    add("solve", fourteen.solve, "win a deal, or get as far as possible", "deal", example="1344")
    add("explain", fourteen.explain, "say why a deal cannot be won", "deal", example="3")
    add(
        "census",
        census.run,
        "count the winnable deals in a range",
        "first last csv jobs",
        example="1 32000 --csv deals.csv",
    )


def _add_poker(game: ArgumentParser) -> None:
    add = _command_adder(game)
    add("score", poker.score, "score a grid as it lies", "deal table", example="grid.txt")
    add("puzzle", poker.puzzle, "find a puzzle's target and stars", "deal", example="2027-01-01")
    add(
        "best",
        poker.best,
        "find and prove the best grid for 25 cards",
        "deal table seconds",
        example="1344 --table english",
    )
    add(
        "study",
        study.run,
        "compare annealing with the best grid on a year of Daily puzzles",
        "year plot jobs",
        example="2027 --plot 2027.svg",
    )
    add("coach", poker.coach, "watch the coach play Classic", "deal table", example="today")
    add(
        "coach-trial",
        trial.run,
        "measure the coach on a range of deals",
        "first last table jobs",
        example="1 1000",
    )


def _command_adder(game: ArgumentParser) -> Callable[..., None]:
    commands = game.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(
        name: str, run: Callable[[Namespace], Report], purpose: str, options: str, example: str
    ) -> None:
        command = commands.add_parser(
            name,
            help=purpose,
            description=f"{purpose[0].upper()}{purpose[1:]}.",
            epilog=f"example: {game.prog} {name} {example}",
        )
        for option in options.split():
            OPTIONS[option](command)
        command.add_argument("--json", action="store_true", help="print one JSON object")
        command.set_defaults(run=run)

    return add

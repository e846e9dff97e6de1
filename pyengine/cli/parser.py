"""The parser, made from the commands that each game describes."""

import re
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from pyengine import __version__
from pyengine.api.english import sentence
from pyengine.cli.command import Command
from pyengine.cli.commands import GAMES, SETS, STANDINGS
from pyengine.errors import UnreadableError
from pyengine.language import listed


class Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        # Otherwise a list such as -41,96 may be taken for an unknown option.
        self._negative_number_matcher = re.compile(r"-\.?\d")

    def error(self, message: str) -> NoReturn:
        """Refuse in one line, as for any other bad input."""
        raise UnreadableError(f"{message} (see {self.prog} --help)")


def build_parser() -> ArgumentParser:
    examples = "".join(
        f"  {f'faceup {group.name} {arguments}':<37}{effect}\n"
        for group in (*GAMES, SETS)
        for arguments, effect in group.highlights
    )
    examples += f"  {f'faceup {STANDINGS.name} chat.txt':<37}who is ahead in a chat\n"
    parser: ArgumentParser = Parser(
        prog="faceup",
        description=f"Deal, solve and study {listed(group.title for group in GAMES)}.",
        epilog=f"examples:\n{examples}\nEvery command has its own --help.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"faceup {__version__}")
    first = parser.add_subparsers(title="commands", metavar="GAME|set|standings", required=True)
    for group in (*GAMES, SETS):
        names = ", ".join(command.name for command in group.commands)
        under = first.add_parser(group.name, help=names)
        second = under.add_subparsers(title="commands", metavar="COMMAND", required=True)
        for command in group.commands:
            _add_command(second.add_parser, command)
    _add_command(first.add_parser, STANDINGS)
    return parser


def _add_command(add_parser: Callable[..., ArgumentParser], command: Command) -> None:
    name, purpose, _, arguments, example, sheet = command
    parser = add_parser(name, parents=arguments, help=purpose, description=sentence(purpose))
    parser.epilog = f"example: {parser.prog} {example}"
    if sheet:
        columns = listed(sheet.headings)
        parser.add_argument("--csv", metavar="FILE", type=Path, help=f"write rows of {columns}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=command.answer)

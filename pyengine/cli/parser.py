"""The parser, made from the commands that each game describes."""

import re
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import Any, NoReturn

from pyengine import __version__
from pyengine.api.english import sentence
from pyengine.cli.command import Command
from pyengine.cli.commands import GROUPS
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
        for group in GROUPS
        for arguments, effect in group.highlights
    )
    parser: ArgumentParser = Parser(
        prog="faceup",
        description=f"Deal, solve and study {listed(group.title for group in GROUPS)}.",
        epilog=f"examples:\n{examples}\nEvery command has its own --help.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"faceup {__version__}")
    games = parser.add_subparsers(title="games", metavar="GAME", required=True)
    for group in GROUPS:
        names = ", ".join(command.name for command in group.commands)
        _add_commands(games.add_parser(group.name, help=names), group.commands)
    return parser


def _add_commands(parser: ArgumentParser, commands: Sequence[Command]) -> None:
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose, run, arguments, example in commands:
        command = choices.add_parser(
            name,
            parents=arguments,
            help=purpose,
            description=sentence(purpose),
            epilog=f"example: {parser.prog} {name} {example}",
        )
        command.add_argument("--json", action="store_true", help="print one JSON object")
        command.set_defaults(run=run)

"""The parser, made from the commands that each game describes."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from functools import wraps
from typing import NoReturn

from pyengine import __version__
from pyengine.cli.inputs import read_argument
from pyengine.cli.jobs import each_result
from pyengine.core.console import CommandGroup, Console
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.games import every_game
from pyengine.text.words import listed, sentence


class Terminal:
    read_deal = staticmethod(read_argument)
    each_result = staticmethod(each_result)


CONSOLE: Console = Terminal()


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Refuse in one line, as for any other bad input."""
        raise UnreadableError(f"{message} (see {self.prog} --help)")


def build_parser() -> ArgumentParser:
    games = every_game()
    groups = {group.name: group for game in games if (group := game.commands())}.values()
    examples = "".join(
        f"  {f'faceup {group.name} {arguments}':<37}{effect}\n"
        for group in groups
        for arguments, effect in group.highlights
    )
    titles = dict.fromkeys(game.notation.title for game in games)
    parser = Parser(
        prog="faceup",
        description=f"Deal, solve and study {listed(titles)}.",
        epilog=f"examples:\n{examples}\nEvery command has its own --help.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"faceup {__version__}")
    choices = parser.add_subparsers(title="games", metavar="GAME", required=True)
    for group in groups:
        names = ", ".join(command.name for command in group.commands)
        _add_commands(choices.add_parser(group.name, help=names), group)
    return parser


def _add_commands(parent: ArgumentParser, group: CommandGroup) -> None:
    choices = parent.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in group.commands:
        parser = choices.add_parser(
            command.name,
            help=command.purpose,
            description=sentence(command.purpose),
            epilog=f"example: {parent.prog} {command.name} {command.example}",
        )
        for option in command.options:
            parser.add_argument(
                option.name,
                help=option.help,
                metavar=option.metavar,
                type=_keeping_message(option.read),
                default=option.default,
                choices=option.choices,
            )
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        parser.set_defaults(run=command.run)


def _keeping_message(read: Callable[[str], object]) -> Callable[[str], object]:
    """An argparse type that keeps the reader's message, which argparse would replace."""

    @wraps(read, updated=())
    def convert(text: str) -> object:
        try:
            return read(text)
        except FaceUpError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert

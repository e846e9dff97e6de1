"""The parser, made from the commands that each game describes."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from typing import NoReturn

from pyengine import __version__
from pyengine.core.console import CommandGroup, Console, Printout
from pyengine.errors import UnreadableError
from pyengine.games import every_game
from pyengine.text.words import listed, sentence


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
    parser: ArgumentParser = Parser(
        prog="faceup",
        description=f"Deal, solve and study {listed(titles)}.",
        epilog=f"examples:\n{examples}\nEvery command has its own --help.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"faceup {__version__}")
    choices = parser.add_subparsers(title="games", metavar="GAME", required=True)
    for group in groups:
        commands, names = _commands_of(group)
        choices.add_parser(group.name, parents=[commands], help=", ".join(names))
    return parser


def _commands_of(group: CommandGroup) -> tuple[ArgumentParser, list[str]]:
    """A parent parser that holds the group's commands, and their names."""
    parent: ArgumentParser = Parser(prog=f"faceup {group.name}", add_help=False)
    commands = parent.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add_command(
        name: str,
        purpose: str,
        run: Callable[[Namespace, Console], Printout],
        *parents: ArgumentParser,
        example: str,
    ) -> ArgumentParser:
        command = commands.add_parser(
            name,
            parents=parents,
            help=purpose,
            description=sentence(purpose),
            epilog=f"example: {parent.prog} {name} {example}",
        )
        command.add_argument("--json", action="store_true", help="print one JSON object")
        command.set_defaults(run=run)
        return command

    group.add_commands(add_command)
    return parent, list(commands.choices)

"""How a game describes its part of the command line, and what the command line lends it."""

from argparse import Namespace
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from pyengine.core.deal import Link
from pyengine.core.game import AnyGame

Value = TypeVar("Value")


class Console(Protocol):
    def read_deal(self, argument: str, game: AnyGame) -> Link:
        """The deal that an argument stands for, be it text, a file or standard input."""

    def each_result(
        self,
        work: Callable[[int], Value],
        numbers: range,
        *,
        jobs: int | None,
        unit: str,
        batch: int = 1,
    ) -> Iterator[Value]:
        """work(number) for each number, in order, on several cores and with a progress bar."""


class Printout(NamedTuple):
    """A command's answer, for --json and for people."""

    data: dict[str, object]
    text: str


class Option(NamedTuple):
    name: str
    help: str
    metavar: str | None = None
    read: Callable[[str], object] = str
    default: object = None
    choices: Collection[str] | None = None


class Subcommand(NamedTuple):
    name: str
    purpose: str
    run: Callable[[Namespace, Console], Printout]
    options: Sequence[Option]
    example: str  # its arguments


class CommandGroup(NamedTuple):
    """The commands under one word. Several games may share a group."""

    name: str
    commands: Sequence[Subcommand]
    highlights: Sequence[tuple[str, str]]  # examples for the top help, and what each does

"""How a game describes its part of the command line, and what the command line lends it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from pyengine.core.deal import Link
from pyengine.core.game import AnyGame

Value = TypeVar("Value")


class Console(Protocol):
    def text_of(self, argument: str) -> str:
        """The text that an argument stands for, be it itself, a file or standard input."""

    def deal_in(self, text: str, game: AnyGame) -> Link:
        """The deal that the text stands for, with a warning if it may be a slip."""

    def draft_of(self, path: Path) -> Path:
        """A file to write, which takes the place of `path` only if the command ends well.

        Ask before any long work, since a path that cannot be written is refused here.
        """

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


class AddCommand(Protocol):
    def __call__(
        self,
        name: str,
        purpose: str,
        run: Callable[[Namespace, Console], Printout],
        *parents: ArgumentParser,
        example: str,
    ) -> ArgumentParser:
        """A new command's parser, with --json and its parents' arguments."""


class CommandGroup(NamedTuple):
    """The commands under one word. Several games may share a group."""

    name: str
    add_commands: Callable[[AddCommand], None]
    highlights: Sequence[tuple[str, str]]  # examples for the top help, and what each does

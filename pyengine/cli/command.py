"""What a command is, and the pieces of text that commands print."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pyengine.api.drawing import RED_SUITS, plain_card
from pyengine.cli.sheets import Sheet
from pyengine.cli.streams import temporary_file_for
from pyengine.core.cards import Card
from pyengine.core.game import Deal

RED = "\x1b[31m{}\x1b[0m"


class Printout(NamedTuple):
    """A command's answer, for --json, for people and for --csv."""

    data: dict[str, object]
    text: str
    rows: Sequence[Mapping[str, object]] = ()


class Command(NamedTuple):
    name: str
    purpose: str
    run: Callable[[Namespace], Printout]
    arguments: Sequence[ArgumentParser]  # parent parsers
    example: str
    sheet: Sheet | None = None  # what --csv writes

    def answer(self, options: Namespace) -> Printout:
        """A file that cannot be written is refused before the work starts."""
        if not (self.sheet and options.csv):
            return self.run(options)
        with temporary_file_for(options.csv, self.sheet.kind) as path:
            printout = self.run(options)
            with self.sheet.writing(path) as write:
                for row in printout.rows:
                    write(row)
        return printout


class CommandGroup(NamedTuple):
    """The commands under one word."""

    name: str
    title: str
    commands: Sequence[Command]
    highlights: Sequence[tuple[str, str]]  # examples for the top help, and what each does


def title(deal: Deal[Any], game: str | None = None) -> str:
    name = "typed cards" if isinstance(deal.source, tuple) else f"deal {deal.source}"
    return f"{game or deal.game.about['title']}, {name}"


def card_text(card: Card) -> str:
    text = plain_card(card)
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return RED.format(text) if coloured and card[1] in RED_SUITS else text


def numbered(items: Sequence[str], rows: int) -> str:
    """Items of one width, numbered down each column and then across."""
    labelled = [f"{number:>2}. {item}" for number, item in enumerate(items, 1)]
    return "\n".join(
        "    ".join(labelled[row::rows]).rstrip() for row in range(min(rows, len(items)))
    )

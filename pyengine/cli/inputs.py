"""What the arguments stand for."""

import os.path
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import BinaryIO, TypeVar

from pyengine.app.deal import Game
from pyengine.core.seeds import FIRST_YEAR, LAST_YEAR
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.reading.links import Link, holds_link
from pyengine.reading.names import looks_like_name
from pyengine.reading.reader import is_name, read_deal
from pyengine.reading.text import LONGEST_INPUT, TOO_LONG, quoted
from pyengine.reading.words import card_of

Value = TypeVar("Value")
LONGEST_PATH_QUOTED = 200


def read_argument(argument: str, game: Game) -> Link:
    """The deal that DEAL stands for. A fault in a link's moves is a warning."""
    link = read_deal(_text_of(argument), game, date.today())
    if link.problem:
        print(f"faceup: {link.problem}", file=sys.stderr)
    return link


def _text_of(argument: str) -> str:
    if argument == "-":
        return _read_text(sys.stdin.buffer)
    if is_name(argument):
        return argument
    # Path.exists raises on a link that is too long to be a file's name.
    if os.path.exists(argument):  # noqa: PTH110
        with Path(argument).open("rb") as file:
            return _read_text(file)
    bare = argument.strip()
    if looks_like_name(bare) or holds_link(bare) or any(map(card_of, bare.split())):
        return argument
    name = quoted(argument, LONGEST_PATH_QUOTED)
    raise UnreadableError(f"{name} is not a deal number, a date or a link, and no such file exists")


def _read_text(file: BinaryIO) -> str:
    data = file.read(LONGEST_INPUT + 1)
    if len(data) > LONGEST_INPUT:
        raise UnreadableError(TOO_LONG)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        raise UnreadableError("this is not UTF-8 text: save the deal as UTF-8 text") from None


def deal_range(options: Namespace) -> range:
    if options.first > options.last:
        raise UnreadableError(f"FIRST ({options.first}) comes after LAST ({options.last})")
    return range(options.first, options.last + 1)


def checked(read: Callable[[str], Value]) -> Callable[[str], Value]:
    """An argparse type that keeps the reader's message, which argparse would replace."""

    def convert(text: str) -> Value:
        try:
            return read(text)
        except FaceUpError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def read_year(text: str) -> int:
    if not (text.isdecimal() and FIRST_YEAR <= int(text) <= LAST_YEAR):
        raise UnreadableError(f"{quoted(text)} is not a year from {FIRST_YEAR} to {LAST_YEAR}")
    return int(text)


def read_jobs(text: str) -> int:
    if not (text.isdecimal() and int(text) >= 1):
        raise UnreadableError(f"{quoted(text)} is not a whole number from 1 up")
    return int(text)


def svg_path(text: str) -> Path:
    if not text.lower().endswith(".svg"):
        raise UnreadableError(f"the picture is SVG, so {quoted(text)} must end in .svg")
    return Path(text)

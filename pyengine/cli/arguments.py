"""The arguments that any game's commands may take, and the deal that one stands for."""

import os.path
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from datetime import date
from functools import partial, wraps
from pathlib import Path
from typing import Any

from pyengine.api.messages import check_one_deal
from pyengine.cli.streams import complain
from pyengine.core.game import AnyGame, Link
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.reader import parse_so_far, read_deal, remark_on
from pyengine.text.limits import LONGEST_INPUT, TOO_LONG, quoted
from pyengine.text.links import holds_link
from pyengine.text.markup import visible
from pyengine.text.names import is_name, looks_like_name, read_number
from pyengine.text.tokens import card_of

LONGEST_PATH_QUOTED = 200
WHOLE_NUMBER = re.compile(r"[0-9]{1,18}|[0-9]{1,3}(?:,[0-9]{3}){1,5}")


def argument(name: str, **settings: Any) -> ArgumentParser:
    """One argument, as a parent parser that several commands can share."""
    parent = ArgumentParser(add_help=False)
    parent.add_argument(name, **settings)
    return parent


def argument_type(read: Callable[[str], object]) -> Callable[[str], object]:
    """One of the engine's readers as a `type`. argparse would replace the message of its errors."""

    @wraps(read, updated=())
    def convert(text: str) -> object:
        try:
            return read(text)
        except FaceUpError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def deal_range(options: Namespace) -> range:
    if options.first > options.last:
        raise UnreadableError(f"FIRST ({options.first}) comes after LAST ({options.last})")
    return range(options.first, options.last + 1)


def whole_number(text: str, least: int = 0) -> int:
    """It may have commas between its thousands."""
    if not (WHOLE_NUMBER.fullmatch(text.strip()) and int(text.replace(",", "")) >= least):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} up")
    return int(text.replace(",", ""))


def ends_of_range(read: Callable[[str], int]) -> list[ArgumentParser]:
    return [
        argument(end, metavar=end.upper(), type=argument_type(read), help=f"the {end} deal number")
        for end in ("first", "last")
    ]


DEAL = argument(
    "deal",
    metavar="DEAL",
    help="a number, YYYY-MM-DD, today, a link, a text file, or - for standard input",
)
NUMBER = argument_type(read_number)
FIRST, LAST = ends_of_range(read_number)
JOBS = argument(
    "--jobs",
    metavar="N",
    type=partial(whole_number, least=1),
    help="how many processes to use (default: all cores)",
)


def deal_in(text: str, game: AnyGame) -> Link:
    """The deal that the text stands for. A fault in a link's moves is a warning.

    So are typed cards that are no full deal, since a verdict on them may be one on a slip.
    """
    link = read_deal(text, game, date.today())
    doubt = parse_so_far(text, game).doubt
    for warning in filter(None, (link.problem, remark_on(link.deal), doubt)):
        complain(str(warning))
    return link


def text_of(argument: str) -> str:
    """The text of one deal."""
    data = None if is_name(argument) else bytes_of(argument, LONGEST_INPUT)
    # First, so that a long chat is told where it belongs.
    if check_one_deal(argument if data is None else data.decode("utf-8", "replace")):
        complain("this text has links to more than one deal, and only the first is read")
    if data is not None:
        return short_text(data)
    bare = visible(argument).strip()
    is_named = is_name(argument) or looks_like_name(bare)
    if is_named or holds_link(bare) or any(map(card_of, bare.split())):
        return argument
    name = quoted(argument, LONGEST_PATH_QUOTED)
    raise UnreadableError(f"{name} is not a deal number, a date or a link, and no such file exists")


def bytes_of(argument: str, most: int) -> bytes | None:
    """Of standard input or a file, if the argument names one. One byte more shows it too long."""
    if argument == "-":
        return sys.stdin.buffer.read(most + 1)
    # Path.exists raises on a link that is too long to be a file's name.
    if not os.path.exists(argument):  # noqa: PTH110
        return None
    with Path(argument).open("rb") as file:
        return file.read(most + 1)


def short_text(data: bytes) -> str:
    if len(data) > LONGEST_INPUT:
        raise UnreadableError(TOO_LONG)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        raise UnreadableError("this is not UTF-8 text: save the deal as UTF-8 text") from None

"""The deal that an argument stands for."""

import os.path
import sys
from datetime import date
from pathlib import Path
from typing import BinaryIO

from pyengine.cli.streams import complain
from pyengine.core.deal import Link
from pyengine.core.game import AnyGame
from pyengine.errors import UnreadableError
from pyengine.games.reader import read_deal, remark_on
from pyengine.text.limits import LONGEST_INPUT, TOO_LONG, quoted
from pyengine.text.links import holds_link
from pyengine.text.names import is_name, looks_like_name
from pyengine.text.tokens import card_of

LONGEST_PATH_QUOTED = 200


def deal_in(text: str, game: AnyGame) -> Link:
    """The deal that the text stands for. A fault in a link's moves is a warning.

    So are typed cards that are no full deal, since a verdict on them may be one on a slip.
    """
    link = read_deal(text, game, date.today())
    for warning in filter(None, (link.problem, remark_on(link.deal))):
        complain(warning)
    return link


def text_of(argument: str) -> str:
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

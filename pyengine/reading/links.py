"""Links to deals and positions, read in whatever state a chat app leaves them."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

from pyengine.app.deal import GAME_TITLES, Deal, Game, Source
from pyengine.errors import UnreadableError
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.hands import POINTS, Table
from pyengine.reading.layouts import lay_columns, lay_grid
from pyengine.reading.move_lists import move_list_text, read_move_list
from pyengine.reading.names import looks_like_name, read_name
from pyengine.reading.text import check_length, quoted
from pyengine.reading.words import Line, Word, card_of

# A link ends at a space, or where Markdown or a chat app's markup goes on to its label.
_REST = r"((?:(?!\]\()[^\s|])*)"
FRAGMENT = re.compile(r"#(?:/|%(?:25)?2f)" + _REST, re.IGNORECASE)
ENCODED_FRAGMENT = re.compile(r"%(?:25)?23(?:/|%(?:25)?2f)" + _REST, re.IGNORECASE)
CLOSING_MARKS = " \t\r\n/.,;:!?)]}>\"'*_`’”»…。"
PARAMETER_MARK = re.compile(r"&amp;|[?&#]")
PACKED_CARD = re.compile("(?:10|.).?\ufe0f?", re.DOTALL)
EMPTY_COLUMN = "x"


class Link(NamedTuple):
    """A deal, the moves that can be played on it, and what stopped any others."""

    deal: Deal
    moves: tuple[str, ...] = ()
    problem: str | None = None


def link_text(deal: Deal, moves: Sequence[str] = ()) -> str:
    """
    >>> link_text(Deal("classic", 1344, "english"), ["m", "a"])
    '#/classic/1344?table=english&moves=v1n2ma'
    """
    parameters = []
    if deal.table != "american":
        parameters.append(f"table={deal.table}")
    if moves:
        parameters.append(f"moves={move_list_text(moves)}")
    path = f"#/{deal.game}/{_source_text(deal.source)}"
    return f"{path}?{'&'.join(parameters)}" if parameters else path


def holds_link(text: str) -> bool:
    return "://" in text or _fragment(text) is not None


def read_link(text: str) -> Link:
    """Read a whole address, or only the part from "#"."""
    fragment = _fragment(check_length(text))
    if fragment is None:
        raise UnreadableError(
            f"{quoted(text.strip())} names no deal: a link ends like #/fourteen/1344"
        )
    path, *pairs = (part.rstrip(CLOSING_MARKS) for part in PARAMETER_MARK.split(fragment))
    parameters = dict(pair.lower().partition("=")[::2] for pair in reversed(pairs))
    game_name, _, source = path.partition("/")
    game = _read_game(game_name)
    table = read_table(parameters.get("table", "american")) if game == "classic" else "american"
    deal = Deal(game, _read_source(source, game), table)
    if "moves" not in parameters:
        return Link(deal)
    return Link(deal, *read_move_list(parameters["moves"], deal))


def read_table(name: str) -> Table:
    for table in POINTS:
        if name == table:
            return table
    raise UnreadableError(f"{quoted(name)} is not a table: choose american or english")


def _fragment(text: str) -> str | None:
    """What follows "#/". A link sent through a redirect has been percent-encoded twice."""
    found = FRAGMENT.search(text) or ENCODED_FRAGMENT.search(text)
    return unquote(unquote(found[1])) if found else None


def _read_game(name: str) -> Game:
    for game in GAME_TITLES:
        if name.lower() == game:
            return game
    raise UnreadableError(f"{quoted(name)} is not a game: links name fourteen, puzzle or classic")


def _read_source(text: str, game: Game) -> Source:
    if not text:
        raise UnreadableError(f"the link stops before its deal: it should end like #/{game}/1344")
    if looks_like_name(text):
        return read_name(text)
    fourteen = game == "fourteen"
    packs = text.split("-") if fourteen else [text]
    lines = [_unpacked(pack, number) for number, pack in enumerate(packs, 1)]
    if not any(word.card for line in lines for word in line) and set(text.lower()) - set("x-"):
        raise UnreadableError(f"{quoted(text)} is not a deal number, a date or cards")
    if not all(lines):
        raise UnreadableError(f"the link is cut off at column {lines.index([]) + 1}")
    laid = lay_columns(lines, unit="column") if fourteen else lay_grid(lines)
    if laid.mistakes:
        first = laid.mistakes[0]
        place = f"column {first.line} of the link" if fourteen else "in the link"
        raise UnreadableError(f"{place}: {first.message}")
    if laid.missing:
        raise UnreadableError(f"in the link: {laid.missing}")
    return laid.position() if fourteen else laid.grid()


def _unpacked(pack: str, number: int) -> Line:
    """Cards with nothing between them, as the line that would have been typed for them."""
    if pack.lower() == EMPTY_COLUMN:
        return [Word(":", number, 0, None)]
    return [
        Word(word[0], number, word.start(), card_of(word[0])) for word in PACKED_CARD.finditer(pack)
    ]


def _source_text(source: Source) -> str:
    match source:
        case int() | date():
            return str(source)
        case Position(columns):
            return "-".join("".join(column) or EMPTY_COLUMN for column in columns)
        case _:
            return "".join(source)

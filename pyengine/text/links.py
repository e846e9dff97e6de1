"""The grammar of links: written in one form, and read in whatever state a chat app leaves them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from pyengine.core.cards import face_of
from pyengine.core.deals import Source
from pyengine.core.game import Deal
from pyengine.core.notation import Word
from pyengine.errors import UnreadableError
from pyengine.language import say
from pyengine.text.limits import check_length, quoted
from pyengine.text.markup import visible
from pyengine.text.move_lists import move_list_text
from pyengine.text.names import looks_like_name, read_name
from pyengine.text.tokens import EMPTY_COLUMN, Line, card_of

# A link ends at a space, or where Markdown or a chat app's markup goes on to its label.
_REST = r"((?:(?!\]\()[^\s|])*)"
FRAGMENT = re.compile(r"#(?:/|%(?:25)?2f)" + _REST, re.IGNORECASE)
ENCODED_FRAGMENT = re.compile(r"%(?:25)?23(?:/|%(?:25)?2f)" + _REST, re.IGNORECASE)
CLOSING_MARKS = " \t\r\n/.,;:!?)]}>\"'*_`’”»…。"
PARAMETER_MARK = re.compile(r"&amp;|[?&#]")
PACKED_CARD = re.compile("(?:10|.).?\ufe0f?", re.DOTALL)
EMPTY_PILE = "x"
NUMBER_OR_DATE = re.compile(r"#/[^/]+/([-0-9]+)(?:\?|$)")
HOME = "#/"
SET = "set"  # in the place of a game

# The parameters that any game's links may have.
MOVES = "moves"
DAY_NUMBER = "deal"
LESSON = "lesson"
DRILL = "drill"
ORIGIN = "from"  # the deal that the cards were taken from
CHALLENGE = "beat"
NICKNAME = "by"


class LinkParts(NamedTuple):
    """The parts of "#/game/source?parameters", none of them checked yet."""

    game: str
    source: str
    parameters: dict[str, str]


# Writing


def link_to(game_id: str, source: Source, parameters: Mapping[str, str]) -> str:
    return f"#/{game_id}/{_source_text(source)}{query_text(parameters)}"


def link_text(
    deal: Deal[Any], moves: Sequence[str] = (), more: Mapping[str, str] | None = None
) -> str:
    parameters = {**deal.game.parameters, **(more or {})}
    if moves:
        parameters[MOVES] = move_list_text(moves)
    return link_to(deal.game.id, deal.source, parameters)


def query_text(parameters: Mapping[str, str]) -> str:
    """
    >>> query_text({"size": "small", "moves": "v1n2ma"}), query_text({})
    ('?size=small&moves=v1n2ma', '')
    """
    pairs = "&".join(f"{name}={value}" for name, value in parameters.items())
    return pairs and f"?{pairs}"


def course_link(game_id: str) -> str:
    return f"#/learn/{game_id}"


def drill_link(game_id: str) -> str:
    """It leads to a drill that suits the player."""
    return f"#/drill/{game_id}"


def calendar_link(game_id: str, day: date) -> str:
    return f"#/calendar/{game_id}/{day.year}-{day.month:02}"


# Quick looks at links that the engine wrote. Lists of results take them thousands of times.


def game_in(link: str) -> str:
    return link[len(HOME) : link.rfind("/")]


def without_query(link: str) -> str:
    return link.partition("?")[0]


def query_in(link: str) -> str:
    return link[len(without_query(link)) :]


def names_in(links: Iterable[str]) -> list[str | None]:
    """The number or date of each, or None for typed cards.

    >>> names_in(["#/game/2027-01-01?size=small", "#/game/5D9H"])
    ['2027-01-01', None]
    """
    return [found[1] if found else None for found in map(NUMBER_OR_DATE.match, links)]


@lru_cache(maxsize=64)
def parameters_in(query: str) -> dict[str, str]:
    """
    >>> parameters_in("?drill=1&from=7")
    {'drill': '1', 'from': '7'}
    """
    return dict(pair.partition("=")[::2] for pair in query[1:].split("&") if pair)


def is_exercise(deal: Deal[Any]) -> bool:
    return not {LESSON, DRILL}.isdisjoint(deal.game.parameters)


# Reading links from outside


def holds_link(text: str) -> bool:
    return "://" in text or fragment_of(text) is not None


def split_link(text: str) -> LinkParts | None:
    """Read a whole address, or only the part from "#"."""
    fragment = fragment_of(visible(check_length(text)))
    if fragment is None:
        return None
    path, *pairs = (part.rstrip(CLOSING_MARKS) for part in PARAMETER_MARK.split(fragment))
    game, _, source = path.partition("/")
    parameters = dict(pair.lower().partition("=")[::2] for pair in reversed(pairs))
    return LinkParts(game, source, parameters)


def parameters_of(text: str) -> dict[str, str]:
    parts = split_link(text)
    return parts.parameters if parts else {}


def origin_of(parameters: Mapping[str, str]) -> int | date | None:
    """Some chat apps add words of their own under this name."""
    with suppress(UnreadableError):
        if looks_like_name(origin := parameters.get(ORIGIN, "")):
            return read_name(origin)
    return None


def unpacked(text: str) -> list[Line]:
    """A link's piles of cards, as the lines that would have been typed for them."""
    lines = [_unpacked_pile(pack, number) for number, pack in enumerate(text.split("-"), 1)]
    if not any(word.card for line in lines for word in line) and set(text.lower()) - set("x-"):
        raise UnreadableError(
            say("{text} is not a deal number, a date or cards", text=quoted(text))
        )
    if not all(lines):
        raise UnreadableError(
            say("the link is cut off at column {column}", column=lines.index([]) + 1)
        )
    return lines


def fragment_of(text: str) -> str | None:
    """What follows "#/". A link sent through a redirect has been percent-encoded twice."""
    found = FRAGMENT.search(text) or ENCODED_FRAGMENT.search(text)
    if not found or "%" not in found[1]:
        return found[1] if found else None
    from urllib.parse import unquote  # Few links need it, and it is slow to import in a browser.

    return unquote(unquote(found[1]))


def _unpacked_pile(pack: str, number: int) -> Line:
    if pack.lower() == EMPTY_PILE:
        return [Word(EMPTY_COLUMN, number, 0, None)]
    return [
        Word(word[0], number, word.start(), card_of(word[0])) for word in PACKED_CARD.finditer(pack)
    ]


def _source_text(source: Source) -> str:
    if isinstance(source, tuple):
        return "-".join("".join(map(face_of, pile)) or EMPTY_PILE for pile in source)
    return str(source)

"""What names a deal, and how a game turns that into cards."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Generic, NamedTuple

from pyengine.core.cards import Layout
from pyengine.core.notation import Notation
from pyengine.core.rules import State
from pyengine.core.search import Search
from pyengine.errors import UnreadableError
from pyengine.language import Text, say

LAST_NUMBER = 2**31 - 1
FIRST_YEAR = 1900
LAST_YEAR = 2999


# A number, a day, or the faces of typed cards.
Source = int | date | Layout


class Hardness(NamedTuple):
    """What puts new deals of one game in order."""

    rank: tuple[float, ...]  # higher is harder
    label: Text | None


class Deals(NamedTuple, Generic[State]):
    """How a game's cards are dealt, typed and written down."""

    deal: Callable[[Source], State]
    notation: Notation
    write: Callable[[State], str | None]  # as they would be typed; None if that gives any away
    # The same text for any two deals, of any game, where help on one is help on the other.
    fingerprint: Callable[[State], str]
    # Whether a numbered deal is what was asked for in a new game. Without it, any deal is.
    matches_choices: Callable[[int, Mapping[str, str]], Search[bool]] | None = None
    # Of a numbered deal. A game that hides its cards has none.
    hardness: Callable[[int], Search[Hardness]] | None = None
    # The number of a day's deal, if it takes a search to find.
    day_number: Callable[[date], int | None] = lambda day: None
    # The day whose daily, in another game, had these typed cards.
    borrowed_from: Callable[[Source], date | None] = lambda source: None
    # Whether "ms1344" names a deal, as it does in PySolFC for Microsoft's shuffle.
    has_ms_numbers: bool = False


def check_number(number: int) -> int:
    if not 1 <= number <= LAST_NUMBER:
        raise UnreadableError(no_such_deal(str(number)))
    return number


def no_such_deal(number: Text | str) -> Text:
    return say(
        "there is no deal {number}: deals run from 1 to {last}", number=number, last=LAST_NUMBER
    )


def check_day(day: date) -> date:
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise UnreadableError(
            say(
                "there is no deal for {day}: dates run from {first} to {last}",
                day=day.isoformat(),
                first=str(FIRST_YEAR),
                last=str(LAST_YEAR),
            )
        )
    return day


def fnv1a(text: str) -> int:
    """The 32-bit FNV-1a hash of ASCII text."""
    hashed = 0x811C9DC5
    for byte in text.encode("ascii"):
        hashed = (hashed ^ byte) * 16777619 & 0xFFFFFFFF
    return hashed

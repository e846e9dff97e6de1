"""Numbered and daily deals of Fourteen Out."""

from datetime import date
from functools import lru_cache
from itertools import count

from pyengine.core.cards import DECK
from pyengine.core.search import finish
from pyengine.core.seeds import check_day, check_number, fnv1a
from pyengine.games.fourteen.rules import COLUMNS, Position
from pyengine.games.fourteen.solve.solver import winning_line

DAY_PREFIX = "fourteen:"
DAY_NUMBERS = 1_000_000


def numbered_deal(number: int) -> Position:
    """The deal with this number, by the Microsoft FreeCell shuffle."""
    state = check_number(number)
    deck = list(DECK)
    dealt = []
    while deck:
        state = (state * 214013 + 2531011) & 0x7FFFFFFF
        index = (state >> 16) % len(deck)
        dealt.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return Position(tuple(tuple(dealt[column::COLUMNS]) for column in range(COLUMNS)))


@lru_cache(maxsize=8)
def daily_number(day: date) -> int:
    """The number of a day's deal, which can always be won."""
    first = fnv1a(DAY_PREFIX + check_day(day).isoformat()) % DAY_NUMBERS + 1
    return next(n for n in count(first) if finish(winning_line(numbered_deal(n))) is not None)

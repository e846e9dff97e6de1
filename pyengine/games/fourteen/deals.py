"""Numbered and daily deals of Fourteen Out."""

from datetime import date
from functools import lru_cache
from itertools import count
from math import inf

from pyengine.core.cards import told_apart
from pyengine.core.search import finish, within
from pyengine.core.seeds import check_day, check_number, fnv1a
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.fourteen.spreads import USUAL, Spread

DAY_PREFIX = "fourteen:"
DAY_NUMBERS = 1_000_000
SECONDS_FOR_TWO_DECKS = 20


def numbered_deal(number: int, spread: Spread = USUAL) -> Position:
    """The deal with this number, by the Microsoft FreeCell shuffle."""
    state = check_number(number)
    deck = list(spread.deck)
    dealt = []
    for left in range(len(deck), 0, -1):
        state = (state * 214013 + 2531011) & 0x7FFFFFFF
        index = (state >> 16) % left
        dealt.append(deck[index])
        deck[index] = deck[left - 1]
    columns = spread.laid(dealt)
    return Position(told_apart(columns) if spread.decks > 1 else columns)


@lru_cache(maxsize=8)
def daily_number(day: date, spread: Spread = USUAL) -> int:
    """The number of a day's deal, which can always be won."""
    first = fnv1a(DAY_PREFIX + check_day(day).isoformat()) % DAY_NUMBERS + 1
    # A deal that is not settled is never passed over, or a day's cards would depend on the device.
    seconds = SECONDS_FOR_TWO_DECKS if spread.decks > 1 else inf
    lines = ((n, winning_line(numbered_deal(n, spread))) for n in count(first))
    return next(number for number, line in lines if finish(within(seconds, line)) is not None)

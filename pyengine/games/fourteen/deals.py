"""Numbered and daily deals of Fourteen Out."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from itertools import count
from math import inf

from pyengine.core.about import Dealing
from pyengine.core.cards import face_of, with_unique_ids
from pyengine.core.deals import Deals, Hardness, Source, check_day, check_number, fnv1a
from pyengine.core.search import Search, finish, within
from pyengine.games.fourteen import searches, words
from pyengine.games.fourteen.notation import Columns, position_text
from pyengine.games.fourteen.rules import PARTNER_RANK, Position
from pyengine.games.fourteen.scoring import shown_level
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
    return Position(with_unique_ids(columns) if spread.decks > 1 else columns)


@lru_cache(maxsize=1024)  # A pasted chat may leap about among years of days.
def daily_number(day: date, spread: Spread = USUAL) -> int:
    """The number of a day's deal, which can always be won."""
    first = fnv1a(DAY_PREFIX + check_day(day).isoformat()) % DAY_NUMBERS + 1
    # A deal that is not settled is never passed over, or a day's cards would depend on the device.
    seconds = SECONDS_FOR_TWO_DECKS if spread.decks > 1 else inf
    lines = ((n, winning_line(numbered_deal(n, spread))) for n in count(first))
    return next(number for number, line in lines if finish(within(seconds, line)) is not None)


def deals_in(spread: Spread) -> Deals[Position]:
    def deal(source: Source) -> Position:
        if isinstance(source, tuple):
            return Position(with_unique_ids(source))
        number = daily_number(source, spread) if isinstance(source, date) else source
        return numbered_deal(number, spread)

    def matches_choices(number: int, choices: Mapping[str, str]) -> Search[bool]:
        wanted, position = choices.get("level"), numbered_deal(number, spread)
        # To be quick, it passes over the few Expert deals that win one of their random games.
        if wanted == words.EXPERT and (yield from searches.level_of(position).find()).random_wins:
            return False
        if wanted in words.LEVELS:
            return shown_level(*(yield from searches.rating_of(position).find())) == wanted
        return wanted == "any" or (yield from searches.winning_line(position).find()) is not None

    def hardness(number: int) -> Search[Hardness]:
        position = numbered_deal(number, spread)
        level = shown_level(*(yield from searches.rating_of(position).find()))
        random_wins = (yield from searches.level_of(position).find()).random_wins
        return Hardness((list(words.BADGES).index(level), -random_wins), words.BADGES[level])

    return Deals(
        deal=deal,
        notation=Columns(spread),
        write=position_text,
        fingerprint=_fingerprint,
        matches_choices=matches_choices,
        hardness=hardness,
        day_number=lambda day: daily_number(day, spread),
        has_ms_numbers=True,
    )


def dealing(spread: Spread) -> Dealing:
    return {
        "shuffle": "freecell",
        "deck": list(spread.deck),
        "count": len(spread.deck),
        "piles": spread.width,
        "lead": spread.lead,
        "day_prefix": DAY_PREFIX,
        "day_mask": 0,
        "day_numbers": DAY_NUMBERS,
        "partners": PARTNER_RANK,
    }


def _fingerprint(dealt: Position) -> str:
    """The order of the columns makes no difference to the play."""
    return "-".join(sorted("".join(map(face_of, column)) for column in dealt.columns))

"""Numbered, daily and typed deals of Poker Solitaire, and the random stream behind them."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from pyengine.core.about import Dealing
from pyengine.core.cards import DECK, Card
from pyengine.core.deals import Source, check_day, check_number, fnv1a
from pyengine.games.poker.grid import CELLS, Grid

ACE_HIGH_DECK = DECK[4:] + DECK[:4]
PUZZLE_MASK = 0x9022E1
CLASSIC_PREFIX = "classic:"
SHORT_PREFIX = "short-puzzle:"
STEP = 0x6D2B79F5
MASK = 0xFFFFFFFF


class PokerDeal(NamedTuple):
    """25 cards, with the grid and the stream state that their annealing starts from."""

    cards: Grid
    anneal_from: Grid
    stream_state: int


def numbered_deal(number: int) -> PokerDeal:
    return _shuffled(check_number(number))


def daily_puzzle(day: date) -> PokerDeal:
    return _shuffled(fnv1a(check_day(day).isoformat()) ^ PUZZLE_MASK)


def daily_classic(day: date) -> PokerDeal:
    return _shuffled(fnv1a(CLASSIC_PREFIX + check_day(day).isoformat()))


def daily_short(day: date) -> PokerDeal:
    return _shuffled(fnv1a(SHORT_PREFIX + check_day(day).isoformat()))


def typed_deal(cards: Sequence[Card]) -> PokerDeal:
    """Annealing starts from deck order, so that the target depends on the cards alone."""
    in_order = tuple(sorted(cards, key=ACE_HIGH_DECK.index))
    return PokerDeal(tuple(cards), in_order, fnv1a("".join(in_order)))


def named_deal(source: Source, daily: Callable[[date], PokerDeal]) -> PokerDeal:
    if isinstance(source, tuple):
        return typed_deal(source[0])
    return daily(source) if isinstance(source, date) else numbered_deal(source)


def puzzle_source(classic: Source) -> Source:
    """The Puzzle with a Classic deal's cards. A Daily classic's are not that day's puzzle."""
    return (daily_classic(classic).cards,) if isinstance(classic, date) else classic


def fingerprint(cards: Grid) -> str:
    """A grid that is good for these cards is good in either game, in whatever order they came."""
    return "".join(sorted(cards))


def dealing(day_prefix: str = "", day_mask: int = 0) -> Dealing:
    return {
        "shuffle": "mulberry",
        "deck": list(ACE_HIGH_DECK),
        "count": CELLS,
        "piles": 1,
        "day_prefix": day_prefix,
        "day_mask": day_mask,
    }


def _shuffled(seed: int) -> PokerDeal:
    deck = list(ACE_HIGH_DECK)
    places = range(len(deck) - 1, 0, -1)
    for place, draw in zip(places, draws(seed), strict=False):
        other = int(draw * (place + 1))
        deck[place], deck[other] = deck[other], deck[place]
    cards = tuple(deck[:CELLS])
    return PokerDeal(cards, cards, state_after(seed, len(places)))


def draws(state: int) -> Iterator[float]:
    """mulberry32: numbers from 0 up to 1, without end."""
    while True:
        state = (state + STEP) & MASK
        mixed = (state ^ state >> 15) * (state | 1) & MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & MASK
        yield (mixed ^ mixed >> 14) / 2**32


def state_after(state: int, count: int) -> int:
    """The stream's state once `count` numbers have been drawn."""
    return (state + count * STEP) & MASK

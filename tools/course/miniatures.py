"""Growing a position of Fourteen Out backwards from its last move, a pair at a time.

Each pair is laid on an ending that has already been found fair and lively, so none has a dull tail.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from pyengine.core.cards import DECK, RANKS, Card
from pyengine.core.search import finish
from pyengine.games.fourteen.rules import FAMILY, Position, are_partners
from pyengine.games.fourteen.solve.wins import chance_of
from pyengine.games.fourteen.spreads import USUAL
from tools.course.habits import Player
from tools.course.pace import Pace, Paces

Item = TypeVar("Item")

KEPT = 4  # positions of each size
TRIED = 20  # pairs on each of them


class Wish(NamedTuple):
    cards: int
    traps: int  # at least
    lull: int  # at most
    odds: tuple[float, float]  # it lies between them
    winner: Player
    losers: Sequence[tuple[Player, Fraction]]  # each with the most that it may win
    is_fair: Callable[[Position], bool] | None = None  # of what a losing move leaves
    first_trap: int = 1  # after at most so many moves
    last_pairs: int = 99  # the most that the tops of the columns may make

    def has_odds(self, position: Position) -> bool:
        return self.odds[0] < odds_of(position) < self.odds[1]

    def is_met(self, position: Position, pace: Pace | None) -> bool:
        return (
            pace is not None
            and pace.first_trap <= self.first_trap
            and pace.traps >= self.traps
            and pace.lull <= self.lull
            and _last_pairs(position) <= self.last_pairs
            and self.has_odds(position)
            and all(player.chance(position) <= most for player, most in self.losers)
        )


@lru_cache(maxsize=64)
def odds_of(position: Position) -> float:
    """Random play wins a winnable position once in so many games."""
    chance = finish(chance_of(position))
    assert chance
    return 1 / chance


def _last_pairs(position: Position) -> int:
    return len(position.upside_down().legal_places())


def pick(items: Sequence[Item], random: Random) -> Item:
    # Of all Random's methods, only random() promises the same stream in every Python version.
    return items[int(random.random() * len(items))]


def grown(wish: Wish, random: Random) -> Iterator[Position]:
    """Positions that meet the wish, without end. Those from one attempt are much alike."""
    while True:
        yield from _attempt(wish, random)


def _attempt(wish: Wish, random: Random) -> Iterator[Position]:
    families = sorted(RANKS[:7], key=lambda _: random.random())[: (wish.cards + 8) // 6]
    deck = [card for card in DECK if FAMILY[card[0]] in families]
    width = (wish.cards + 2) // 4 + pick((1, 2), random)
    paces, positions = Paces(wish.winner, wish.is_fair), [Position(((),) * width)]
    for _ in range(wish.cards // 2):
        kept = islice((one for one in positions if odds_of(one) < wish.odds[1]), KEPT)
        larger = [one for position in kept for one in _larger(position, deck, random)]
        shortfalls = {one: _shortfall(wish, one, pace) for one in larger if (pace := paces[one])}
        positions = sorted(shortfalls, key=shortfalls.__getitem__)
    return (one for one in positions if wish.is_met(one, paces[one]))


def _larger(position: Position, deck: list[Card], random: Random) -> Iterator[Position]:
    laid = position.cards
    spare = [card for card in deck if card not in laid]
    roomy = [at for at, column in enumerate(position.columns) if len(column) < USUAL.tallest]
    for _ in range(TRIED if spare and roomy[1:] else 0):
        card, place = pick(spare, random), pick(roomy, random)
        partner = pick([one for one in spare if are_partners(card, one)], random)
        columns = list(position.columns)
        columns[place] += (card,)
        columns[pick([at for at in roomy if at != place], random)] += (partner,)
        yield Position(tuple(columns))


def _shortfall(wish: Wish, position: Position, pace: Pace) -> Fraction:
    """The chapter's idea is the rarest thing to come by, and a lull can never be mended."""
    luck = sum(max(player.chance(position), most) for player, most in wish.losers)
    lacking, dull = max(0, wish.traps - pace.traps), max(0, pace.lull - wish.lull)
    spare = max(0, _last_pairs(position) - wish.last_pairs)
    return 5 * luck + 8 * (dull + spare) + lacking + Fraction(pace.wait, 4)

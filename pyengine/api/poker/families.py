"""The four families of tables in Parameterized Poker Squares. A seed always gives the same one."""

from collections.abc import Callable, Iterator

from pyengine.core.deals import fnv1a
from pyengine.games.poker.deals import draws
from pyengine.games.poker.hands import AMERICAN, ENGLISH, HANDS

Draws = Iterator[float]


def family_points(family: str, seed: int) -> tuple[int, ...]:
    """From the royal flush down.

    >>> family_points("single-hand", 1)
    (0, 0, 0, 1, 0, 0, 0, 0, 0, 0)
    """
    return tuple(FAMILIES[family](draws(fnv1a(f"{family}:{seed}"))))


def _ameritish(chances: Draws) -> list[int]:
    """Each hand's share of the top score lies between its shares on the two named tables."""
    top = _between(30, 100, chances)
    american, english = ([n / one.points[0] for n in one.points] for one in (AMERICAN, ENGLISH))
    ends = zip(american, english, chances, strict=False)
    return [round(top * (one + (other - one) * chance)) for one, other, chance in ends]


def _random(chances: Draws) -> list[int]:
    return [_between(-128, 127, chances) for _ in HANDS]


def _hypercorner(chances: Draws) -> list[int]:
    return [2 * _between(0, 1, chances) - 1 for _ in HANDS]


def _single_hand(chances: Draws) -> list[int]:
    chosen = HANDS[_between(0, len(HANDS) - 1, chances)]
    return [int(hand == chosen) for hand in HANDS]


def _between(lowest: int, highest: int, chances: Draws) -> int:
    return lowest + int(next(chances) * (highest - lowest + 1))


FAMILIES: dict[str, Callable[[Draws], list[int]]] = {
    "ameritish": _ameritish,
    "random": _random,
    "hypercorner": _hypercorner,
    "single-hand": _single_hand,
}

"""Tables of points: the two that have names, and a user's own."""

from collections.abc import Iterator, Mapping
from math import isfinite
from numbers import Integral, Real
from typing import cast

from pyengine.errors import FaceUpError, UnreadableError
from pyengine.games.poker.hands import POINTS, Table, points_of
from pyengine.games.poker.notation import read_table
from pyengine.text.limits import quoted
from pyengine.text.words import listed

AnyTable = Table | Mapping[str, float]

HANDS = tuple(POINTS["american"])


class OwnTable(Mapping[str, float]):
    """A user's points. They cannot change, so that a game on them can still be hashed."""

    def __init__(self, points: Mapping[str, float]) -> None:
        self._points = dict(points)

    def __getitem__(self, hand: str) -> float:
        return self._points[hand]

    def __iter__(self) -> Iterator[str]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __hash__(self) -> int:
        return hash(frozenset(self._points.items()))

    def __repr__(self) -> str:
        return repr(self._points)


def table_points(table: AnyTable = "american") -> dict[str, float]:
    """What each hand is worth, as a new dict that may be changed and used as a table.

    >>> table_points("english")["straight"]
    12
    """
    return dict(points_of(table_of(table)))


def table_of(table: AnyTable) -> Table:
    """A checked table. Points that are those of a named table get its name."""
    if isinstance(table, str):
        return read_table(table)
    if not isinstance(table, Mapping):
        raise TypeError(f"a table is a name or a mapping of hands, not {type(table).__name__}")
    points = _checked({"nothing": 0, **table})
    # Scoring takes the points in place of a name. All else must pass through `named_only`.
    own = cast(Table, OwnTable(points))
    return next((name for name in POINTS if POINTS[name] == points), own)


def named_only(table: Table, refusal: str) -> Table:
    if not isinstance(table, str):
        raise FaceUpError(f"{refusal} the American and English tables only, not your own")
    return table


def _checked(points: Mapping[str, object]) -> dict[str, float]:
    for hand in points:
        if hand not in HANDS:
            raise UnreadableError(f"{quoted(str(hand))} is not a hand: there are {listed(HANDS)}")
    if missing := [hand for hand in HANDS if hand not in points]:
        raise UnreadableError(f"the table gives no points for {listed(missing, 'or')}")
    return {hand: _number(hand, points[hand]) for hand in HANDS}


def _number(hand: str, worth: object) -> float:
    if isinstance(worth, Integral) and not isinstance(worth, bool):
        return int(worth)
    if isinstance(worth, bool) or not (isinstance(worth, Real) and isfinite(worth)):
        raise UnreadableError(f"the points for {hand} must be a number, not {worth!r:.40}")
    return float(worth)

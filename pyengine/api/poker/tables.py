"""Tables of points as callers give them and get them back."""

from collections.abc import Iterator, Mapping, Sequence
from math import isfinite
from numbers import Integral, Real
from typing import Any

from pyengine.api.poker.typed_tables import check_count, check_size, typed_points
from pyengine.errors import UnreadableError
from pyengine.games.poker.hands import AMERICAN, HANDS, NAMED_TABLES, Table
from pyengine.language import listed
from pyengine.text.limits import quoted

AnyTable = str | Sequence[int] | Mapping[str, float]


class Points(Mapping[str, float]):
    """Each hand's points. They cannot change, so that a game on them can be hashed."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def __getitem__(self, hand: str) -> float:
        return self.table.points_for(hand)

    def __iter__(self) -> Iterator[str]:
        return iter(HANDS)

    def __len__(self) -> int:
        return len(HANDS)

    def __hash__(self) -> int:
        return hash(self.table)

    def __repr__(self) -> str:
        return repr(dict(self))


def table_points(table: AnyTable = "american") -> dict[str, float]:
    """What each hand is worth, as a new dict that may be changed and used as a table.

    >>> table_points("english")["straight"]
    12
    >>> table_points("random:1")["straight"] in range(-128, 128)
    True
    """
    return dict(table_of(table).by_hand)


def table_of(table: AnyTable | None) -> Table:
    """The engine's value for a table. Points that are those of a named table are that table."""
    match table:
        case None:
            return AMERICAN
        case Points():
            return table.table
        case str():
            points = typed_points(table)
        case Mapping():
            points = _checked({"nothing": 0, **table})
        case [*_]:
            check_count(table)
            return whole_table(table_of(dict(zip(reversed(HANDS), table, strict=True))))
        case _:
            raise TypeError(
                f"a table is a name, ten numbers or a mapping of hands, not {type(table).__name__}"
            )
    return _with_name(points)


def whole_table(table: Table) -> Table:
    """Only scoring takes fractions and numbers of any size."""
    check_size(table.points)
    for hand, points in table.by_hand.items():
        if points % 1:
            raise UnreadableError(f"the points for {hand} must be a whole number, not {points}")
    return _with_name(tuple(map(int, table.points)))


def public_table(table: Table) -> AnyTable:
    return table.name or Points(table)


def _with_name(points: tuple[int, ...]) -> Table:
    return next((named for named in NAMED_TABLES if named.points == points), Table(points))


def _checked(points: Mapping[str, object]) -> tuple[Any, ...]:
    """They may be fractions, which scoring takes as it does whole numbers."""
    for hand in points:
        if hand not in HANDS:
            raise UnreadableError(f"{quoted(str(hand))} is not a hand: there are {listed(HANDS)}")
    if missing := [hand for hand in HANDS if hand not in points]:
        raise UnreadableError(f"the table gives no points for {listed(missing, 'or')}")
    return tuple(_number(hand, points[hand]) for hand in HANDS)


def _number(hand: str, worth: object) -> float:
    if isinstance(worth, Integral) and not isinstance(worth, bool):
        return int(worth)
    if isinstance(worth, bool) or not (isinstance(worth, Real) and isfinite(worth)):
        raise UnreadableError(f"the points for {hand} must be a number, not {worth!r:.40}")
    return float(worth)

"""The last moves, played exactly: every card that could come, and the best cell for each."""

from math import perm

from pyengine.poker.coach.position import Position, bits, line_points
from pyengine.poker.hands import Table


def exact(position: Position, empty: list[int], table: Table) -> float:
    return _total(position, empty, table) / perm(position.unseen.bit_count(), len(empty))


def _total(position: Position, empty: list[int], table: Table) -> int:
    if not empty:
        return sum(line_points(line, table) for line in position.lines)
    return sum(
        max(_total(position.place(c, card), [e for e in empty if e != c], table) for c in empty)
        for card in bits(position.unseen)
    )

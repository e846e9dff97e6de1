"""A visit to every position that a game can reach, which gives each of them a value.

The search is depth first, and a position's key is the set of its uncovered cards. A move changes
that set by one xor. The moves of a few families depend only on which of their cards are
uncovered, so they are looked up, not worked out.
"""

from collections.abc import Callable
from math import prod

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.packed import BIT, PackedColumns, members

POSITIONS_PER_SLICE = 200
# That takes about 50 MB in a browser. No deal of twelve columns is known to come near it.
MOST_POSITIONS = 500_000
# A board whose columns could be cut in this many ways either jams early or is far too large.
# So the page, which searches unasked, gives it up much sooner.
VAST = 10**10
MOST_POSITIONS_IF_VAST = 20_000


class _PauseError(Exception):
    """Unwinds the recursion, so that the search can yield. What it has valued is kept."""


class MoveLookup(dict[int, tuple[int, ...]]):
    """For any uncovered cards, the xor that each of their moves makes."""

    def __init__(self, layout: PackedColumns) -> None:
        self._layout = layout
        families = sorted(set(layout.family))
        # Within a third of the families the same cards come up again and again.
        self.thirds = [sum(families[at::3]) for at in range(3)]

    def __missing__(self, uncovered: int) -> tuple[int, ...]:
        partners, leave = self._layout.partners, self._layout.leave
        self[uncovered] = moves = tuple(
            leave[first] ^ leave[second]
            for first in members(uncovered)
            for second in members(partners[first] & uncovered & BIT[first] - 1)
        )
        return moves


def value_of_each(
    layout: PackedColumns,
    of_ending: Callable[[int], int],
    of_moves: Callable[[list[int]], int],
    patient: bool,
) -> Search[dict[int, int] | None]:
    """Each position's value by its key, or None if there are too many positions.

    `of_ending` values a position with no move, from its key. `of_moves` values any other, from
    the values of the positions that its moves lead to. A `patient` visit goes on to the full
    limit even on a vast board.
    """
    moves, values = MoveLookup(layout), dict[int, int]()
    first, second, third = moves.thirds
    known, pause_at = values.get, 0

    def visit(uncovered: int) -> int:
        if len(values) >= pause_at:
            raise _PauseError
        after = []
        for move in moves[uncovered & first] + moves[uncovered & second] + moves[uncovered & third]:
            value = known(uncovered ^ move)
            after.append(visit(uncovered ^ move) if value is None else value)  # noqa: F821
        values[uncovered] = value = of_moves(after) if after else of_ending(uncovered)
        return value

    is_vast = prod(len(column) + 1 for column in layout.columns) >= VAST
    limit = MOST_POSITIONS_IF_VAST if is_vast and not patient else MOST_POSITIONS
    try:
        while len(values) < limit:
            pause_at = len(values) + POSITIONS_PER_SLICE
            try:
                visit(layout.uncovered)
            except _PauseError:
                yield
            else:
                return values
        return None
    finally:
        del visit  # It refers to itself, which would keep the values until a full collection.


def key_of(position: Position, layout: PackedColumns) -> int:
    """For a position that play on the layout has led to."""
    return sum(BIT[layout.names.index(card)] for card in position.uncovered)

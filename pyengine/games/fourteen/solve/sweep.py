"""Visiting every position, move by move. That settles a game that jams early."""

from heapq import nlargest
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Move
from pyengine.games.fourteen.solve.packed import BIT, PackedColumns, members

POSITIONS_PER_SLICE = 25

# The last move and the trail before it, so that lines share their beginnings.
Trail = tuple[int, int, "Trail"] | None


def longest_line(layout: PackedColumns, widest: int) -> Search[list[Move] | None]:
    """None if some number of moves leads to more than `widest` positions."""
    trails: dict[int, Trail] = {layout.uncovered: None}
    while len(trails) <= widest:
        if not (longer := (yield from _one_move_on(layout, trails))):
            return _line(layout, trails)
        trails = longer
    return None


class Reach(NamedTuple):
    line: list[Move]
    saw_all: bool  # whether every position was visited


def line_taking(layout: PackedColumns, card: Card, widest: int) -> Search[Reach]:
    """The longest line that takes the card or, failing that, the longest of all.

    After each move it keeps only the `widest` most promising positions.
    """
    number = layout.names.index(card)
    column = next(column for column in layout.columns if number in column)
    # While one of these is uncovered, the card is still there.
    over = sum(BIT[one] for one in column[column.index(number) :])
    trails: dict[int, Trail] = {layout.uncovered: None}
    taking, saw_all = {}, True
    while longer := (yield from _one_move_on(layout, trails)):
        kept = nlargest(widest, longer, key=lambda ends: (not ends & over, ends.bit_count()))
        trails, saw_all = {ends: longer[ends] for ends in kept}, saw_all and len(longer) <= widest
        if not kept[0] & over:
            taking = trails
    return Reach(_line(layout, taking or trails), saw_all)


def _one_move_on(layout: PackedColumns, trails: dict[int, Trail]) -> Search[dict[int, Trail]]:
    partners, leave = layout.partners, layout.leave
    longer: dict[int, Trail] = {}
    for count, (uncovered, trail) in enumerate(trails.items()):
        if count % POSITIONS_PER_SLICE == 0:
            yield
        for first in members(uncovered):
            for second in members(partners[first] & uncovered & BIT[first] - 1):
                longer[uncovered ^ leave[first] ^ leave[second]] = (first, second, trail)
    return longer


def _line(layout: PackedColumns, trails: dict[int, Trail]) -> list[Move]:
    line, trail = [], next(iter(trails.values()))
    while trail:
        first, second, trail = trail
        line.append((layout.names[first], layout.names[second]))
    return line[::-1]

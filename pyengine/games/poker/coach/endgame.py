"""The last moves, played exactly: every card that could come, and the best cell for each."""

from functools import lru_cache
from math import perm

from pyengine.core.search import Search
from pyengine.games.poker.coach.bit_grid import (
    ALL_RANKS,
    EVERY_SUIT,
    BitGrid,
    bits,
    line_points,
    ranks_in,
    straight_gaps,
    suit_shift,
)
from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.hands import Table


def exact_values(position: BitGrid, card: int, table: Table) -> Search[dict[int, float]]:
    empty = position.empty_cells()
    orders = perm((position.unseen & ~card).bit_count(), len(empty) - 1)
    values = {}
    for cell in empty:
        total = yield from _total(position.place(cell, card), set(empty) - {cell}, table)
        values[cell] = total / orders
    return values


def _total(position: BitGrid, empty: set[int], table: Table) -> Search[int]:
    """The final score of best play, summed over every order in which the cards could come."""
    if not empty:
        return sum(line_points(line, table) for line in position.lines)
    if len(empty) == 1:
        return _total_of_last_draw(position, table)
    total = 0
    for card in bits(position.unseen):
        totals = []
        for cell in empty:
            totals.append((yield from _total(position.place(cell, card), empty - {cell}, table)))
        total += max(totals)
        yield
    return total


def _total_of_last_draw(position: BitGrid, table: Table) -> int:
    """The last card has no choice of cell, so each line can be summed alone."""
    total, draws = 0, position.unseen.bit_count()
    for line in position.lines:
        if line.bit_count() == SIDE:
            total += line_points(line, table) * draws
        else:
            for cards, points in _finishes(line, table):
                total += points * (cards & position.unseen).bit_count()
    return total


@lru_cache(maxsize=256)
def _finishes(line: int, table: Table) -> list[tuple[int, int]]:
    """The other cards in groups that finish a line of four alike, each with its points."""
    ranks, shift = ranks_in(line), suit_shift(line)
    telling = ranks | sum(missing for missing, _ in straight_gaps(ranks) if ranks.bit_count() == 4)
    groups = [alike * EVERY_SUIT & ~line for alike in (*bits(telling), ALL_RANKS & ~telling)]
    if line == ranks << shift:
        suit = ALL_RANKS << shift
        groups = [part for group in groups for part in (group & suit, group & ~suit)]
    return [(group, line_points(line | next(bits(group)), table)) for group in groups if group]

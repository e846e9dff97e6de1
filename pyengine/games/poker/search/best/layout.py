"""Turning chosen cores and flushes into a grid, by matching cards to cells."""

from pyengine.games.poker.grid import CELLS, COLUMNS, ROWS, Grid
from pyengine.games.poker.search.best.cores import EVERY_CARD, members
from pyengine.games.poker.search.best.side import GridSide

_EVERY_CELL = (1 << CELLS) - 1
_ROWS, _COLUMNS = ([sum(1 << cell for cell in line) for line in lines] for lines in (ROWS, COLUMNS))


def lay_out(cards: Grid, rows: GridSide, columns: GridSide) -> Grid | None:
    """A grid with all those hands, or None when there is no such grid."""
    allowed = [_EVERY_CELL] * CELLS
    for side, lines in (rows, iter(_ROWS)), (columns, iter(_COLUMNS)):
        for core in side.chosen:
            line = next(lines)
            for card in members(core):
                allowed[card] &= line
        for suit, count in side.flushes:
            elsewhere = _EVERY_CELL - sum(next(lines) for _ in range(count))
            for card in members(EVERY_CARD ^ suit):
                allowed[card] &= elsewhere
    holders = _match(allowed)
    return tuple([cards[holders[cell]] for cell in range(CELLS)]) if holders else None


def _match(allowed: list[int]) -> dict[int, int] | None:
    """The card on each cell, given each card's set of cells. A card may push others along."""
    holders: dict[int, int] = {}
    empty = untried = _EVERY_CELL

    def seat(card: int) -> bool:
        nonlocal empty, untried
        if choices := allowed[card] & empty:
            cell = choices.bit_length() - 1
            empty ^= 1 << cell
            holders[cell] = card
            return True
        while choices := allowed[card] & untried:
            cell = choices.bit_length() - 1
            untried ^= 1 << cell
            if seat(holders[cell]):  # noqa: F821
                holders[cell] = card
                return True
        return False

    try:
        # Seating the choosiest cards first leaves little pushing to do.
        for card in sorted(range(CELLS), key=[cells.bit_count() for cells in allowed].__getitem__):
            untried = _EVERY_CELL
            if not seat(card):
                return None
        return holders
    finally:
        del seat  # It refers to itself, so all that it holds would pile up for the collector.

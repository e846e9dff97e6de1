"""The exact solver for Fourteen Out: a quick dive from each end, then the search for a pairing.

With two decks that search has a long tail, so it takes turns with three that cannot settle every
position: dives from random starts, and a visit to every position from each end.
"""

from collections.abc import Sequence

from pyengine.core.search import Search, first_of
from pyengine.games.fourteen.rules import Column, Move, Position
from pyengine.games.fourteen.solve.dive import dive
from pyengine.games.fourteen.solve.packed import PackedColumns
from pyengine.games.fourteen.solve.pairing import PairingSearch
from pyengine.games.fourteen.solve.restarts import restarts
from pyengine.games.fourteen.solve.sweep import longest_line

WIDEST_SWEEP = 30_000


def winning_line(position: Position) -> Search[list[Move] | None]:
    """Moves that clear the position, or None when it is proven that none do.

    Each move has its leftmost card first, as in `Position.legal_moves`.
    """
    line = yield from clearing_line(position.columns)
    return None if line is None else leftmost_first(position, line)


def winning_moves(position: Position) -> Search[list[Move]]:
    """The legal moves that keep the position winnable."""
    winning = []
    for move in position.legal_moves():
        if (yield from clearing_line(position.play(move).columns)) is not None:
            winning.append(move)
    return winning


def clearing_line(columns: Sequence[Column], pair: Move | None = None) -> Search[list[Move] | None]:
    """Moves that clear any number of columns, with `pair` among them, or None when none do."""
    yield
    layout = PackedColumns(columns, pair)
    line, gave_up = dive(layout, layout.partners)
    if not gave_up:
        return line
    yield
    upside_down = PackedColumns([column[::-1] for column in columns], pair)
    line, gave_up = dive(upside_down, upside_down.partners)
    if not gave_up:
        return line and line[::-1]
    yield
    if not layout.is_large:
        return (yield from _paired_line(layout))
    sweeps = (_swept(layout, backwards=False), _swept(upside_down, backwards=True))
    return (yield from first_of(restarts(columns, pair), _paired_line(layout), *sweeps))


def _swept(layout: PackedColumns, *, backwards: bool) -> Search[list[Move] | None]:
    line = yield from longest_line(layout, WIDEST_SWEEP)
    while line is None:
        yield  # There are too many positions, so this search leaves the race to the others.
    if 2 * len(line) < len(layout.names):
        return None
    return line[::-1] if backwards else line


def _paired_line(layout: PackedColumns) -> Search[list[Move] | None]:
    pairing = yield from PairingSearch(layout).run()
    # With every partner fixed no move can be wrong, so this dive cannot fail.
    return None if pairing is None else dive(layout, pairing).line


def leftmost_first(position: Position, line: list[Move]) -> list[Move]:
    """The same moves, each with its cards in the order of their columns."""
    place = {card: index for index, column in enumerate(position.columns) for card in column}
    return [(a, b) if place[a] < place[b] else (b, a) for a, b in line]

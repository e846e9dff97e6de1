"""The exact solver for Fourteen Out: a quick dive from each end, then the search for a pairing.

With two decks that search has a long tail, so it takes turns with three that cannot settle every
position: dives from random starts, and a visit to every position from each end.
"""

from collections.abc import Sequence

from pyengine.core.search import Search, first_of
from pyengine.games.fourteen.rules import Column, Move, Position
from pyengine.games.fourteen.solve.dive import dive
from pyengine.games.fourteen.solve.layout import Layout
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


def clearing_line(columns: Sequence[Column]) -> Search[list[Move] | None]:
    """Moves that clear any number of columns, or None when none do."""
    yield
    layout = Layout(columns)
    if (line := dive(layout, layout.partners)) is not None:
        return line
    yield
    upside_down = Layout([column[::-1] for column in columns])
    if (line := dive(upside_down, upside_down.partners)) is not None:
        return line[::-1]
    yield
    if not layout.is_large:
        return (yield from _paired_line(layout))
    jams = map(_jammed, (layout, upside_down))
    return (yield from first_of(restarts(columns), _paired_line(layout), *jams))


def _jammed(layout: Layout) -> Search[None]:
    """Ends only if a visit to every position shows that none is a win."""
    line = yield from longest_line(layout, WIDEST_SWEEP)
    while line is None or 2 * len(line) == len(layout.names):
        yield


def _paired_line(layout: Layout) -> Search[list[Move] | None]:
    pairing = yield from PairingSearch(layout).run()
    # With every partner fixed no move can be wrong, so this dive cannot fail.
    return None if pairing is None else dive(layout, pairing)


def leftmost_first(position: Position, line: list[Move]) -> list[Move]:
    """The same moves, each with its cards in the order of their columns."""
    place = {card: index for index, column in enumerate(position.columns) for card in column}
    return [(a, b) if place[a] < place[b] else (b, a) for a, b in line]

"""The exact solver for Fourteen Out: a quick dive from each end, then the search for a pairing."""

from collections.abc import Sequence

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Column, Move, Position
from pyengine.games.fourteen.solve.dive import dive
from pyengine.games.fourteen.solve.layout import Layout
from pyengine.games.fourteen.solve.pairing import PairingSearch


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
    pairing = yield from PairingSearch(layout).run()
    # With every partner fixed no move can be wrong, so this dive cannot fail.
    return None if pairing is None else dive(layout, pairing)


def leftmost_first(position: Position, line: list[Move]) -> list[Move]:
    """The same moves, each with its cards in the order of their columns."""
    place = {card: index for index, column in enumerate(position.columns) for card in column}
    return [(a, b) if place[a] < place[b] else (b, a) for a, b in line]

"""An exact solver for Fourteen Out."""

from pyengine.fourteen.baseline import baseline_line
from pyengine.fourteen.rules import Move, Position
from pyengine.search import Search


def winning_line(position: Position) -> Search[list[Move] | None]:
    """Moves that clear the position, or None when it is proven that none do."""
    yield
    return baseline_line(position)


def winning_moves(position: Position) -> Search[list[Move]]:
    """The legal moves that keep the position winnable."""
    winning = []
    for move in position.legal_moves():
        if (yield from winning_line(position.play(move))) is not None:
            winning.append(move)
    return winning

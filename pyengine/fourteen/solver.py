"""An exact solver for Fourteen Out."""

from pyengine.fourteen.rules import Move, Position
from pyengine.search import Search


def winning_line(position: Position) -> Search[list[Move] | None]:
    """Moves that clear the position, or None when it is proven that none do."""
    dead: set[Position] = set()

    def line_from(here: Position) -> Search[list[Move] | None]:
        if here.won:
            return []
        if here not in dead:
            yield
            for move in here.legal_moves():
                rest = yield from line_from(here.play(move))
                if rest is not None:
                    return [move, *rest]
            dead.add(here)
        return None

    return line_from(position)

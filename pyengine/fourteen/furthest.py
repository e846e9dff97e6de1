"""The line that removes the most cards."""

from pyengine.fourteen.rules import Move, Position
from pyengine.fourteen.solver import winning_line
from pyengine.search import Search


def furthest_line(position: Position) -> Search[list[Move]]:
    """A line that removes as many cards as any can: a winning line when there is one."""
    best = yield from winning_line(position)
    if best is not None:
        return best
    seen: set[Position] = set()

    def longest(here: Position) -> Search[list[Move]]:
        seen.add(here)
        yield
        line: list[Move] = []
        for move in here.legal_moves():
            if (after := here.play(move)) not in seen:
                line = max(line, [move, *(yield from longest(after))], key=len)
        return line

    return (yield from longest(position))

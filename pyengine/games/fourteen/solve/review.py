"""Looking back over a game, for the move that lost it."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.furthest import furthest_line
from pyengine.games.fourteen.solve.solver import winning_line


def last_winnable(start: Position, moves: Sequence[Move]) -> Search[int | None]:
    """How many of the moves had been made at the last winnable position, if there was one."""

    def is_winnable(position: Position) -> Search[bool]:
        return (yield from winning_line(position)) is not None

    return (yield from last_where(is_winnable, _positions(start, moves)))


def last_on_course(start: Position, moves: Sequence[Move]) -> Search[int]:
    """The same, for the last position from which the deal's furthest can still be reached."""
    if (winnable := (yield from last_winnable(start, moves))) is not None:
        return winnable

    def must_stay(position: Position) -> Search[int]:
        return position.cards_left - 2 * len((yield from furthest_line(position)))

    fewest = yield from must_stay(start)

    def is_on_course(position: Position) -> Search[bool]:
        return position == start or (yield from must_stay(position)) == fewest

    return (yield from last_where(is_on_course, _positions(start, moves))) or 0


def _positions(start: Position, moves: Sequence[Move]) -> list[Position]:
    return list(accumulate(moves, Position.play, initial=start))


def last_where(
    holds: Callable[[Position], Search[bool]], positions: Sequence[Position]
) -> Search[int | None]:
    """What is lost stays lost, so halving finds the turn."""
    good, bad = -1, len(positions)
    while bad - good > 1:
        middle = (good + bad) // 2
        if (yield from holds(positions[middle])):
            good = middle
        else:
            bad = middle
    return good if good >= 0 else None

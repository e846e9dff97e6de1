"""Looking back over a game: where it was lost, and what would have won."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.solver import winning_line, winning_moves


class Review(NamedTuple):
    last_winnable: int | None
    """How many moves had been made at the last winnable position; None if there was none."""
    winning: tuple[tuple[Move, ...], ...]
    """The moves that win, for each winnable position from the start on."""


def last_winnable(start: Position, moves: Sequence[Move]) -> Search[int | None]:
    """How many of the moves had been made at the last winnable position, if there was one."""
    positions = _positions(start, moves)
    # A lost game stays lost, so halving finds the turn.
    winnable, lost = -1, len(positions)
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        if (yield from winning_line(positions[middle])) is None:
            lost = middle
        else:
            winnable = middle
    return winnable if winnable >= 0 else None


def review(start: Position, moves: Sequence[Move]) -> Search[Review]:
    """The last winnable position of a game, and the winning moves at each turn up to it."""
    last = yield from last_winnable(start, moves)
    if last is None:
        return Review(None, ())
    winning = []
    for position in _positions(start, moves[:last]):
        winning.append(tuple((yield from winning_moves(position))))
    return Review(last, tuple(winning))


def _positions(start: Position, moves: Sequence[Move]) -> list[Position]:
    return list(accumulate(moves, Position.play, initial=start))

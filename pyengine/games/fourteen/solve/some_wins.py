"""Counting only some of a game's wins, which is quick, and shows that it has at least so many."""

from heapq import nlargest

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.packed import PackedColumns
from pyengine.games.fourteen.solve.whole_game import POSITIONS_PER_SLICE, MoveLookup
from pyengine.games.fourteen.solve.wins import Wins

# A position with one more column still open is taken to be this many times as promising.
OPEN_COLUMN = 3


def some_wins(start: Position, width: int) -> Search[Wins]:
    """The wins that stay among the `width` most promising positions after every move."""
    layout = PackedColumns(start.columns)
    moves = MoveLookup(layout)
    reached = {layout.uncovered: (1.0, 1)}  # the chance of getting there, and the ways
    for _ in range(start.cards_left // 2):
        following: dict[int, tuple[float, int]] = {}
        for at, (uncovered, (chance, ways)) in enumerate(reached.items()):
            if at % POSITIONS_PER_SLICE == 0:
                yield
            legal = [move for third in moves.thirds for move in moves[uncovered & third]]
            for move in legal:
                other_chance, other_ways = following.get(uncovered ^ move, (0.0, 0))
                following[uncovered ^ move] = (
                    other_chance + chance / len(legal),
                    other_ways + ways,
                )
        reached = dict(nlargest(width, following.items(), key=_promise))
    return Wins(*reached.get(0, (0.0, 0)))


def _promise(position: tuple[int, tuple[float, int]]) -> float:
    uncovered, (chance, _) = position
    return float(chance * OPEN_COLUMN ** uncovered.bit_count())

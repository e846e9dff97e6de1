"""The coach's estimate, line by line."""

from pyengine.games.poker.coach.bit_grid import BitGrid, line_points
from pyengine.games.poker.coach.features import (
    FILLED_CROSSING,
    OPEN_CROSSING,
    PARALLEL,
    Unseen,
    describe,
    link,
)
from pyengine.games.poker.coach.network import SCALE, line_value, weights
from pyengine.games.poker.grid import SIDE, PartGrid
from pyengine.games.poker.hands import Table


def line_worths(grid: PartGrid, table: Table) -> list[float]:
    """What the coach expects each line to score. Their sum is its estimate of the grid."""
    lines, unseen_cards = BitGrid.from_grid(grid)
    unseen = Unseen(unseen_cards)
    unfinished = {
        at: describe(cards, unseen) for at, cards in enumerate(lines) if cards.bit_count() < SIDE
    }

    def relation(at: int, other: int) -> int:
        if (at < SIDE) == (other < SIDE):
            return PARALLEL
        return FILLED_CROSSING if lines[at] & lines[other] else OPEN_CROSSING

    def worth(at: int) -> float:
        if not (line := unfinished.get(at)):
            return line_points(lines[at], table)
        links = [link(line, one, relation(at, n)) for n, one in unfinished.items() if n != at]
        rows = weights(table, line.kind)
        return line_value(sum(rows[feature] for feature in (*line.features, *links))) / SCALE

    return [*map(worth, range(len(lines)))]

"""The weights, and which of them each line uses. A saved coach depends on their order.

A grid is worth the points of its finished lines, plus a weight for each of these:

- each unfinished line's kind and direction, with the move number;
- the same, with the number of unseen cards in each of its three sets of outs;
- each empty cell, by the kinds of its row and its column.
"""

from collections.abc import Iterable
from itertools import islice, repeat

from pyengine.games.poker.grid import CELLS, SIDE
from pyengine.games.poker.learner.lines import KIND_OF, KINDS, UNFINISHED

ROW, COLUMN = DIRECTIONS = range(2)

# How many weights a kind has in one direction: for the move, and for each set of outs.
_LENGTHS = (CELLS, 13, 13, 33)
_OUTS = [line.outs() for line in UNFINISHED]
# Cells have many more cases to learn, so they tell fewer kinds apart.
_ROUGH = [kind._replace(straights=min(kind.straights, 1), royal=False) for kind in KINDS]
_GROUPS = sorted(set(_ROUGH))
_GROUP_OF = list(map(_GROUPS.index, _ROUGH))

COUNT = len(DIRECTIONS) * len(KINDS) * sum(_LENGTHS) + len(_GROUPS) ** 2


class Weights:
    """Each line holds its own short lists of weights, so that finding one takes no arithmetic."""

    def __init__(self, flat: Iterable[float] = repeat(0.0)) -> None:
        numbers = iter(flat)
        self.of_kind = [
            [[list(islice(numbers, length)) for length in _LENGTHS] for _ in KINDS]
            for _ in DIRECTIONS
        ]
        self.of_cell = [list(islice(numbers, len(_GROUPS))) for _ in _GROUPS]
        rows, columns = (
            [
                (by_move, by_rank, by_other, by_gap, ranks, others, gaps, _GROUP_OF[kind])
                for kind, (ranks, others, gaps) in zip(KIND_OF, _OUTS, strict=True)
                for by_move, by_rank, by_other, by_gap in [of_kind[kind]]
            ]
            for of_kind in self.of_kind
        )
        # By a row or column of the grid, and then by a line's number.
        self.of_line = [rows] * SIDE + [columns] * SIDE

    def flat(self) -> list[float]:
        lists = [one for kinds in self.of_kind for kind in kinds for one in kind] + self.of_cell
        return [weight for one in lists for weight in one]

"""The weights that learning starts from: what each kind of line would score if it played alone.

Such a line may pass over cards while enough are left, so the guess aims at the hands that pay
on this table, and play tries those first. From a flat start it often settles for easy hands, and
never finds out that flushes or straights can be had.
"""

from collections import Counter
from functools import cache
from math import fsum

from pyengine.games.poker.coach.bit_grid import BIT_OF
from pyengine.games.poker.grid import CELLS, LINES, SIDE
from pyengine.games.poker.hands import HANDS, Table
from pyengine.games.poker.learner.lines import EMPTY, GROWTH, KIND_OF, KINDS, UNFINISHED
from pyengine.games.poker.learner.weights import COLUMN, ROW, Weights

# The share of the cards that a line is offered. Both directions cannot have their pick.
_OFFERED = {ROW: 0.7, COLUMN: 0.35}


def first_guess(table: Table) -> Weights:
    weights = Weights()
    for direction, offered in _OFFERED.items():
        worth = [0.0] * len(KINDS) + list(table.points)
        for cards_left in range(1, CELLS):
            later = worth.copy()
            for at, (kind, chances) in enumerate(zip(KINDS, _chances(), strict=True)):
                if cards_left > SIDE - kind.size:
                    gains = (chance * max(later[to] - later[at], 0) for to, chance in chances)
                    worth[at] += offered * fsum(gains)
                else:
                    worth[at] = fsum(chance * later[to] for to, chance in chances)
                by_move, *_ = weights.of_kind[direction][at]
                by_move[CELLS - 1 - cards_left] = worth[at]
    return weights


def mean_of_random_play(table: Table) -> float:
    worth = [0.0] * len(KINDS) + list(table.points)
    for _ in range(SIDE):
        earlier = [fsum(chance * worth[to] for to, chance in one) for one in _chances()]
        worth = earlier + list(table.points)
    return len(LINES) * worth[KIND_OF[EMPTY]]


@cache
def _chances() -> list[list[tuple[int, float]]]:
    """For each kind, the kinds that a random card makes of it. The hands follow the kinds."""
    kind_of = KIND_OF + [len(KINDS) + hand for hand in range(len(HANDS))]
    ways = [Counter[int]() for _ in KINDS]
    after = [(card, GROWTH[bit]) for card, bit in BIT_OF.items()]
    for number, line in enumerate(UNFINISHED):
        held = line.example()
        ways[kind_of[number]].update(
            [kind_of[grown[number]] for card, grown in after if card not in held]
        )
    return [[(to, count / one.total()) for to, count in one.items()] for one in ways]

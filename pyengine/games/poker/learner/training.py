"""Learning by temporal differences: each grid learns the value of the best grid that follows it.

Only adding and multiplying are used, so a seed gives the same weights on every machine.
"""

from collections.abc import Iterable
from random import Random

from pyengine.games.poker.coach.bit_grid import CARD_OF, BitGrid
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import Table
from pyengine.games.poker.learner.first_guess import first_guess
from pyengine.games.poker.learner.numbered_grid import NumberedGrid
from pyengine.games.poker.learner.weights import Weights

# One weight can count for 20 cells of a grid, so a much longer step would overshoot.
_FIRST_STEP = 0.003
# More would only make a saved coach larger.
_DECIMALS = 5


def train(table: Table, schedule: Iterable[float], seed: int) -> tuple[list[float], int]:
    """The weights, and how many games taught them.

    For each game, the schedule gives the share of the budget that is spent. The step shrinks to
    nothing as it runs out. The cards have nothing to do with the numbered deals.
    """
    weights, random, deck = first_guess(table), Random(seed), list(CARD_OF)
    start, games = NumberedGrid.of(BitGrid(), table), 0
    for spent in schedule:
        _learn_game(weights, start, random.sample(deck, CELLS), _FIRST_STEP * (1 - spent))
        games += 1
    return [round(weight, _DECIMALS) for weight in weights.flat()], games


def _learn_game(weights: Weights, start: NumberedGrid, cards: list[int], step: float) -> None:
    position, expected = start, 0.0
    for card in cards:
        values = position.values(card, weights)
        best = max(values)
        if position is not start:
            position.nudge(weights, step * (best - expected))
        position, expected = position.place(values.index(best), card), best

"""A finished game, split into what the cards changed and what the placements gave up."""

from math import fsum
from typing import NamedTuple

from pyengine.core.cards import RANKS, SUITS, Card
from pyengine.core.search import Search
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.coach.advice import best_cell, cell_values
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import Table


class Turn(NamedTuple):
    """One card: drawing it adds `luck`, and placing it takes `given_up`, to leave `expected`."""

    card: Card
    cell: int
    best_cell: int
    luck: float
    given_up: float
    expected: float


class Review(NamedTuple):
    """The opening expectation, plus luck, less the points given up, is the final score."""

    opening: float
    turns: tuple[Turn, ...]

    @property
    def luck(self) -> float:
        return fsum(turn.luck for turn in self.turns)

    @property
    def given_up(self) -> float:
        return fsum(turn.given_up for turn in self.turns)


def review(game: Classic) -> Search[Review]:
    """Weigh each placement of a game by what was known when it was made."""
    opening = expected = yield from _opening(game.table)
    replay = Classic(game.cards, game.table)
    turns = []
    for card, cell in zip(game.cards, game.cells, strict=False):
        values = yield from cell_values(replay.grid, card, game.table)
        best = best_cell(values)
        luck, expected = values[best] - expected, values[cell]
        turns.append(Turn(card, cell, best, luck, values[best] - expected, expected))
        replay = replay.place(cell)
    return Review(opening, tuple(turns))


def _opening(table: Table) -> Search[float]:
    """The expectation before any card is seen. For the first card, suits and cells are alike."""
    firsts = []
    for rank in RANKS:
        values = yield from cell_values([None] * CELLS, rank + SUITS[0], table)
        firsts.append(values[0])
    return fsum(firsts) / len(firsts)

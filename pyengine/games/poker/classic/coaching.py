"""The coach over a whole game: its own play, and how it judges someone else's."""

from collections.abc import Sequence
from math import floor, fsum
from typing import NamedTuple

from pyengine.core.cards import RANKS, SUITS, Card
from pyengine.core.search import Search
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.coach.advice import Estimate, best_cell, cell_values
from pyengine.games.poker.coach.estimate import estimated_values
from pyengine.games.poker.grid import CELLS, Grid
from pyengine.games.poker.hands import Table


def coach_game(cards: Grid, table: Table) -> Search[ClassicPosition]:
    """The coach's finished game, as a search that gives way while it thinks."""
    game = ClassicPosition(cards, table)
    for card in cards:
        values = yield from cell_values(game.grid, card, table)
        game = game.place(best_cell(values))
    return game


class Turn(NamedTuple):
    """One card: drawing it adds `luck`, and placing it takes `given_up`, to leave `expected`."""

    card: Card
    cell: int
    best_cell: int
    luck: float
    given_up: float
    expected: float


class Judgement(NamedTuple):
    """The opening expectation, plus luck, less the points given up, is the final score."""

    opening: float
    turns: tuple[Turn, ...]

    @property
    def luck(self) -> float:
        return fsum(turn.luck for turn in self.turns)

    @property
    def given_up(self) -> float:
        return fsum(turn.given_up for turn in self.turns)


def review(game: ClassicPosition, estimate: Estimate = estimated_values) -> Search[Judgement]:
    """Weigh each placement of a game by what was known when it was made."""
    opening = expected = yield from _opening(game.table, estimate)
    replay = ClassicPosition(game.cards, game.table)
    turns = []
    for card, cell in zip(game.cards, game.cells, strict=False):
        values = yield from cell_values(replay.grid, card, game.table, estimate)
        best = best_cell(values)
        luck, expected = values[best] - expected, values[cell]
        turns.append(Turn(card, cell, best, luck, values[best] - expected, expected))
        replay = replay.place(cell)
    return Judgement(opening, tuple(turns))


def whole_shares(parts: Sequence[float], total: int) -> list[int]:
    """Each part rounded up or down, so that they add up to their rounded total.

    >>> whole_shares([1.4, 2.45, 0.0, 3.3], 7)
    [1, 3, 0, 3]
    """
    shares = [floor(part) for part in parts]
    nearest_first = sorted(range(len(parts)), key=lambda at: shares[at] - parts[at])
    for at in nearest_first[: total - sum(shares)]:
        shares[at] += 1
    return shares


def _opening(table: Table, estimate: Estimate) -> Search[float]:
    """The expectation before any card is seen. For the first card, suits and cells are alike."""
    firsts = []
    for rank in RANKS:
        values = yield from cell_values([None] * CELLS, rank + SUITS[0], table, estimate)
        firsts.append(values[0])
    return fsum(firsts) / len(firsts)

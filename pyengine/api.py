"""The public API, reached as `import pyengine`. Each function blocks until it has its answer.

A deal is a number, a date, any text that the reader takes (a link, typed cards, "today"), or a
value that another of these functions returned. Bad input raises a FaceUpError.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pyengine.app.deal import poker_start
from pyengine.core.cards import Card
from pyengine.core.search import finish
from pyengine.errors import FaceUpError, IllegalMoveError, UnreadableError
from pyengine.games.fourteen.explain.explanation import explain as search_for_knot
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve import solver
from pyengine.games.fourteen.solve.furthest import furthest_line
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.coach import advice
from pyengine.games.poker.coach.play import Player
from pyengine.games.poker.coach.trial import PairedTrial, trial
from pyengine.games.poker.grid import Grid, LineScore, grid_score, line_scores, swapped
from pyengine.games.poker.hands import Table
from pyengine.games.poker.puzzle.goals import star_scores, target_for
from pyengine.games.poker.search import best
from pyengine.games.poker.search.anneal import anneal
from pyengine.games.poker.search.best import DEFAULT_SECONDS, Best
from pyengine.reading.links import read_table
from pyengine.reading.values import (
    AnyFourteen,
    AnyPoker,
    as_puzzle,
    cards_as_laid,
    link_of,
    poker_of,
    position_of,
)


class Solution(NamedTuple):
    """The verdict on a position, with moves that remove as many cards as any can."""

    winnable: bool
    most_cards: int
    moves: list[Move]


class Explanation(NamedTuple):
    """The cards that make a position impossible, and sentences about them."""

    winnable: bool
    knot: list[Card]
    steps: list[str]


class Score(NamedTuple):
    """A grid's total, and its five rows and then its five columns."""

    total: int
    lines: list[LineScore]


class Puzzle(NamedTuple):
    """The cards as dealt, the engine's annealed grid, and the goals that its score sets."""

    cards: Grid
    dealt_score: int
    grid: Grid
    grid_score: int
    target: int
    stars: tuple[int, int, int]


def fourteen_deal(deal: AnyFourteen) -> Position:
    """A position of Fourteen Out, ready for `legal_moves` and `play`.

    >>> fourteen_deal(1).columns[0]
    ('JD', 'AD', '4C', '8H', '6S')
    """
    return position_of(deal)


def solve(deal: AnyFourteen) -> Solution:
    """Win a position of Fourteen Out, or prove how far short every line falls."""
    position = position_of(deal)
    moves = finish(furthest_line(position))
    return Solution(2 * len(moves) == position.cards_left, 2 * len(moves), moves)


def winning_moves(deal: AnyFourteen) -> list[Move]:
    """Every legal move after which the position can still be won."""
    return finish(solver.winning_moves(position_of(deal)))


def explain(deal: AnyFourteen) -> Explanation:
    """Why a position cannot be won. A winnable one has an empty knot."""
    found = finish(search_for_knot(position_of(deal)))
    return Explanation(found.winnable, list(found.knot), [step.text for step in found.steps])


def puzzle_deal(deal: AnyPoker) -> Grid:
    """The 25 cards of a Puzzle, row by row."""
    return cards_as_laid(poker_of(deal, "puzzle", None))


def swap(deal: AnyPoker, first: int, second: int) -> Grid:
    """The grid after the cards in two cells, from 0 to 24, change places."""
    return swapped(puzzle_deal(deal), (first, second))


def score(deal: AnyPoker, table: Table | None = None) -> Score:
    """Score a grid as it lies. A game of Classic that has begun scores the cards placed."""
    game = poker_of(deal, "puzzle", table)
    lines = line_scores(game.grid if game.cells else game.cards, game.table)
    return Score(sum(line.points for line in lines), lines)


def puzzle(deal: AnyPoker) -> Puzzle:
    """A Puzzle's target and stars. They belong to the deal, so a link's moves change nothing."""
    dealt = poker_start(as_puzzle(link_of(deal, "puzzle")))
    grid, annealed = finish(anneal(dealt))
    target = target_for(annealed)
    return Puzzle(dealt.cards, grid_score(dealt.cards), grid, annealed, target, star_scores(target))


def best_grid(
    deal: AnyPoker, table: Table | None = None, *, seconds: float = DEFAULT_SECONDS
) -> Best:
    """The highest-scoring grid for 25 cards, or the best so far, unproven, if time runs out."""
    if not seconds >= 0:
        raise FaceUpError(f"the time limit must be 0 seconds or more, not {seconds}")
    game = poker_of(deal, "puzzle", table)
    return finish(best.best_grid(cards_as_laid(game), game.table, seconds=seconds))


def classic_deal(deal: AnyPoker, table: Table | None = None) -> Classic:
    """A game of Classic, ready for `place`. A date means the Daily classic."""
    return poker_of(deal, "classic", table)


def cell_values(deal: AnyPoker, table: Table | None = None) -> dict[int, float]:
    """The final score that the coach expects from each empty cell, for the card in hand."""
    game = classic_deal(deal, table)
    if game.in_hand is None:
        raise IllegalMoveError("the grid is full: there is no card to place")
    return finish(advice.cell_values(game.grid, game.in_hand, game.table))


def coach_game(deal: AnyPoker, table: Table | None = None) -> Classic:
    """The game once the coach has placed every card that is left."""
    game = classic_deal(deal, table)
    while game.in_hand:
        game = game.place(advice.best_cell(cell_values(game)))
    return game


def compare_with_coach(
    player: Player, numbers: Iterable[int], table: Table = "american"
) -> PairedTrial:
    """Have `player(grid, card, table) -> cell` and the coach play the same numbered deals."""
    numbers = list(numbers)
    if not numbers:
        raise UnreadableError("there are no deals to play")
    return trial(player, numbers, read_table(table))

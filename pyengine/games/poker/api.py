"""The public functions of Poker Solitaire."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.deal import Link
from pyengine.core.game import AnyGame
from pyengine.core.search import finish
from pyengine.errors import FaceUpError, IllegalMoveError, UnreadableError
from pyengine.games.poker.classic.game import GAME as CLASSIC
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.coach import advice
from pyengine.games.poker.coach.play import Player
from pyengine.games.poker.coach.trial import PairedTrial, trial
from pyengine.games.poker.deals import daily_puzzle, named_deal, puzzle_source
from pyengine.games.poker.grid import Grid, LineScore, grid_score, line_scores, swapped
from pyengine.games.poker.hands import Table
from pyengine.games.poker.notation import read_table
from pyengine.games.poker.puzzle.game import GAME as PUZZLE
from pyengine.games.poker.puzzle.goals import star_scores, target_for
from pyengine.games.poker.search import best
from pyengine.games.poker.search.anneal import anneal
from pyengine.games.poker.search.best import DEFAULT_SECONDS, Best
from pyengine.games.reader import read_value

AnyPoker = int | date | str | Sequence[Card] | Classic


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


def puzzle_deal(deal: AnyPoker) -> Grid:
    """The 25 cards of a Puzzle, row by row."""
    return _cards_as_laid(poker_of(deal, PUZZLE, None))


def swap(deal: AnyPoker, first: int, second: int) -> Grid:
    """The grid after the cards in two cells, from 0 to 24, change places."""
    return swapped(puzzle_deal(deal), (first, second))


def score(deal: AnyPoker, table: Table | None = None) -> Score:
    """Score a grid as it lies. A game of Classic that has begun scores the cards placed."""
    game = poker_of(deal, PUZZLE, table)
    lines = line_scores(game.grid if game.cells else game.cards, game.table)
    return Score(sum(line.points for line in lines), lines)


def puzzle(deal: AnyPoker) -> Puzzle:
    """A Puzzle's target and stars. They belong to the deal, so a link's moves change nothing."""
    named = _link_of(deal, PUZZLE).deal
    source = named.source
    if isinstance(named.dealt, Classic):
        source = puzzle_source(source)
    dealt = named_deal(source, daily_puzzle)
    grid, annealed = finish(anneal(dealt))
    target = target_for(annealed)
    return Puzzle(dealt.cards, grid_score(dealt.cards), grid, annealed, target, star_scores(target))


def best_grid(
    deal: AnyPoker, table: Table | None = None, *, seconds: float = DEFAULT_SECONDS
) -> Best:
    """The highest-scoring grid for 25 cards, or the best so far, unproven, if time runs out."""
    if not seconds >= 0:
        raise FaceUpError(f"the time limit must be 0 seconds or more, not {seconds}")
    game = poker_of(deal, PUZZLE, table)
    return finish(best.best_grid(_cards_as_laid(game), game.table, seconds=seconds))


def classic_deal(deal: AnyPoker, table: Table | None = None) -> Classic:
    """A game of Classic, ready for `place`. A date means the Daily classic."""
    return poker_of(deal, CLASSIC, table)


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


def poker_of(value: AnyPoker, game: AnyGame, table: Table | None) -> Classic:
    """A poker deal after its moves: swaps reorder the cards, and placements fill the cells."""
    if isinstance(value, Classic):
        start = poker_of(value.cards, game, table or value.table)
        return reduce(Classic.place, value.cells, start)
    link = _link_of(value, game)
    state = link.deal.after(link.moves)
    played = state if isinstance(state, Classic) else Classic(state)
    return played if table is None else replace(played, table=read_table(table))


def _cards_as_laid(game: Classic) -> Grid:
    """The finished grid, or else the cards in dealing order."""
    return game.cards if game.in_hand else tuple(card for card in game.grid if card)


def _link_of(value: AnyPoker, game: AnyGame) -> Link:
    """Cards given as values are checked by the reader, just as text is."""
    if isinstance(value, Classic):
        value = value.cards
    if isinstance(value, Sequence) and not isinstance(value, str):
        value = " ".join(map(str, value))
    return read_value(value, game)

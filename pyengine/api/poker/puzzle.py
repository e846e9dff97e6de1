"""The Puzzle: its deals, swaps, goals, par and best grid."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from operator import index
from typing import Literal, NamedTuple, overload

from pyengine.api.drawing import Drawing, Tabulated, drawn, plain_card
from pyengine.api.poker import drawing
from pyengine.api.poker.reading import AnyPoker, link_of, poker_of, typed_grid
from pyengine.api.poker.tables import AnyTable, table_of, whole_table
from pyengine.api.poker.values import Cells, Classic
from pyengine.core.cards import Card
from pyengine.core.search import finish
from pyengine.errors import FaceUpError, NotKnownError, UnreadableError
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.deals import daily_puzzle, named_deal, puzzle_source
from pyengine.games.poker.grid import Grid, Swap, grid_score, swapped
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.puzzle.game import GAME as PUZZLE
from pyengine.games.poker.puzzle.goals import star_scores, target_for
from pyengine.games.poker.search import best
from pyengine.games.poker.search.anneal import anneal
from pyengine.games.poker.search.beam import beam_for
from pyengine.games.poker.search.routes import par_route
from pyengine.text.limits import check_seconds, quoted


@drawn
class Puzzle(NamedTuple):
    """The cards as dealt, the engine's annealed grid, and the goals that its score sets."""

    cards: Grid
    dealt_score: int
    grid: Grid
    grid_score: int
    target: int
    stars: tuple[int, int, int]

    def _drawing(self) -> Drawing:
        """The engine's grid would give an answer away."""
        goals = f"As dealt: {self.dealt_score}. {drawing.goals_sentence(self.stars)}"
        return Drawing(drawing.scored_board(self.cards), goals)


@drawn
class Par(NamedTuple):
    """The fewest swaps found from the dealt cards to the target, and the grid that they make."""

    par: int
    swaps: tuple[Swap, ...]
    target: int
    cards: Grid
    grid: Grid
    score: int

    def _drawing(self) -> Drawing:
        grids = list(accumulate(self.swaps, swapped, initial=self.cards))[1:]
        steps = [
            (number, f"{plain_card(grid[other])} {plain_card(grid[one])}", grid_score(grid))
            for number, ((one, other), grid) in enumerate(zip(self.swaps, grids, strict=True), 1)
        ]
        return Drawing(
            drawing.par_sentence(self.par, self.target),
            Tabulated(["Swap", "Cards", "Score"], steps) if steps else "",
            *drawing.scored_drawing(self.grid, AMERICAN).parts,
        )


@drawn
class Best(best.Best):
    """The highest-scoring grid found, and whether every better one has been ruled out."""

    # It is kept outside the tuple, which unpacks as three values.
    _table: Table = AMERICAN

    def _drawing(self) -> Drawing:
        unproven = drawing.unproven_sentence(self.score, self._table, "allow more seconds")
        verdict = drawing.proven_sentence(self.score) if self.proven else unproven
        return Drawing(drawing.scored_board(self.grid, self._table), verdict)


def puzzle_deal(deal: AnyPoker) -> Grid:
    """The 25 cards of a Puzzle, row by row."""
    return _cards_as_laid(poker_of(deal, PUZZLE, None))


@overload
def swap(
    deal: int | date | Sequence[Sequence[Card]] | Classic, first: int, second: int
) -> Grid: ...
@overload
def swap(deal: AnyPoker, first: int, second: int) -> tuple[Card | None, ...]: ...
def swap(deal: AnyPoker, first: int, second: int) -> tuple[Card | None, ...]:
    """The grid after two cells, from 0 to 24, change places. Either may be empty."""
    return Cells(swapped(typed_grid(deal) or puzzle_deal(deal), (first, second)))


def puzzle(deal: AnyPoker) -> Puzzle:
    """A Puzzle's target and stars. They belong to the deal, so a link's moves change nothing."""
    named = link_of(deal, PUZZLE).deal
    source = named.source
    if isinstance(named.dealt, ClassicPosition):
        source = puzzle_source(source)
    dealt = named_deal(source, daily_puzzle)
    grid, annealed = finish(anneal(dealt))
    cards, target = Cells(dealt.cards), target_for(annealed)
    return Puzzle(cards, grid_score(cards), Cells(grid), annealed, target, star_scores(target))


def par(deal: AnyPoker, target: int | Literal["perfect"] | None = None) -> Par:
    """Few swaps from a Puzzle's deal to its target, or to another score. Fewer may exist."""
    cards, _, known, annealed, usual, _ = puzzle(deal)
    if isinstance(target, str) and target.lower() != "perfect":
        raise UnreadableError(f'{quoted(target)} is not a target: give a score or "perfect"')
    goal = None if isinstance(target, str) else usual if target is None else index(target)
    if goal is None or goal > annealed:
        known, goal = _best_within_reach(cards, known, goal)
    swaps, grid, _ = finish(par_route(finish(beam_for(cards)), cards, goal, known))
    return Par(len(swaps), tuple(swaps), goal, cards, Cells(grid), grid_score(grid))


def best_grid(
    deal: AnyPoker, table: AnyTable | None = None, *, seconds: float = best.DEFAULT_SECONDS
) -> Best:
    """The highest-scoring grid for 25 cards. It is unproven if time or the table forbid a proof."""
    check_seconds(seconds)
    game = poker_of(deal, PUZZLE, table)
    points = whole_table(table_of(game.table))
    grid, score, proven = finish(best.best_grid(_cards_as_laid(game), points, seconds=seconds))
    found = Best(Cells(grid), score, proven)
    found._table = points
    return found


def _best_within_reach(cards: Grid, known: Grid, goal: int | None) -> tuple[Grid, int]:
    """The best grid, and the goal, which it makes. With no goal, the grid's score is the goal."""
    grid, most, proven = finish(best.best_grid(cards, known=known))
    if goal is not None and goal <= most:
        return grid, goal
    if not proven:
        raise NotKnownError(f"the best score is not known: the highest found is {most}")
    if goal is not None:
        raise FaceUpError(f"no grid of these cards scores so much: the best there is scores {most}")
    return grid, most


def _cards_as_laid(game: Classic) -> Grid:
    """The finished grid, or else the cards in dealing order."""
    return Cells(game.cards if game.in_hand else filter(None, game.grid))

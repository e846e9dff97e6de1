"""The Puzzle: its deals, swaps, goals, par and best grids."""

from collections.abc import Sequence
from contextlib import suppress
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
from pyengine.core.search import Search, finish, within
from pyengine.errors import FaceUpError, NotKnownError, UnreadableError
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.deals import daily_puzzle, named_deal, puzzle_source
from pyengine.games.poker.grid import CELLS, Grid, Swap, grid_score, swapped
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.puzzle.game import GAME as PUZZLE
from pyengine.games.poker.puzzle.goals import star_scores, target_for
from pyengine.games.poker.search import best
from pyengine.games.poker.search import within as nearby
from pyengine.games.poker.search.anneal import ScoredGrid, anneal
from pyengine.games.poker.search.beam import beam_for
from pyengine.games.poker.search.routes import par_route
from pyengine.text.limits import check_seconds, quoted

# Five swaps take seconds, and six would take minutes.
MOST_SWAPS = 5


class _Puzzle(NamedTuple):
    cards: Grid
    dealt_score: int
    grid: Grid
    grid_score: int
    target: int
    stars: tuple[int, int, int]


@drawn
class Puzzle(_Puzzle):
    """The cards as dealt, the engine's annealed grid, and the goals that its score sets."""

    _table: Table = AMERICAN

    def _drawing(self) -> Drawing:
        """The engine's grid would give an answer away."""
        goals = f"As dealt: {self.dealt_score}. {drawing.goals_sentence(self.stars)}"
        return Drawing(drawing.scored_board(self.cards, self._table), goals)


class _Par(NamedTuple):
    par: int
    swaps: tuple[Swap, ...]
    target: int
    cards: Grid
    grid: Grid
    score: int


@drawn
class Par(_Par):
    """The fewest swaps found from the dealt cards to the target, and the grid that they make."""

    # These are kept outside the tuple, which unpacks as six values.
    proven: bool = False  # whether every shorter way has been ruled out
    _table: Table = AMERICAN

    def _drawing(self) -> Drawing:
        return Drawing(
            drawing.par_sentence(self.par, self.target, self.proven),
            _steps(self.swaps, self.grid, self._table),
            *drawing.scored_drawing(self.grid, self._table).parts,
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


class _BestWithin(NamedTuple):
    grid: Grid
    score: int
    proven: bool
    swaps: tuple[Swap, ...]


@drawn
class BestWithin(_BestWithin):
    """The highest-scoring grid within a few swaps, and the fewest swaps that score so much."""

    _asked: tuple[int, Table] | None = None

    def _drawing(self) -> Drawing:
        if not self._asked:
            return Drawing(repr(self))
        (most, table), remedy = self._asked, None if self.proven else "allow more seconds"
        return Drawing(
            drawing.within_sentence(self.score, len(self.swaps), most, remedy),
            _steps(self.swaps, self.grid, table),
            drawing.scored_board(self.grid, table),
        )


def grids_before(swaps: Sequence[Swap], end: Grid) -> list[Grid]:
    """The grid before each swap of a route to this end."""
    return [*accumulate(reversed(swaps), swapped, initial=end)][:0:-1]


def _steps(swaps: Sequence[Swap], end: Grid, table: Table) -> Tabulated | str:
    steps = [
        (
            number,
            " ".join(plain_card(grid[cell]) for cell in cells),
            grid_score(swapped(grid, cells), table),
        )
        for number, (cells, grid) in enumerate(zip(swaps, grids_before(swaps, end), strict=True), 1)
    ]
    return Tabulated(["Swap", "Cards", "Score"], steps) if steps else ""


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


def puzzle(deal: AnyPoker, table: AnyTable | None = None) -> Puzzle:
    """A Puzzle's target and stars. They belong to the deal, so a link's moves change nothing."""
    cards, points, (grid, annealed) = _annealed(deal, table)
    target = _usual_target(annealed)
    found = Puzzle(
        cards, grid_score(cards, points), Cells(grid), annealed, target, star_scores(target)
    )
    found._table = points
    return found


def par(
    deal: AnyPoker, target: int | Literal["perfect"] | None = None, table: AnyTable | None = None
) -> Par:
    """Few swaps from a Puzzle's deal to its target, or to another score. A short par is proven."""
    if isinstance(target, str) and target.lower() != "perfect":
        raise UnreadableError(f'{quoted(target)} is not a target: give a score or "perfect"')
    cards, points, (known, annealed) = _annealed(deal, table)
    if target is None:
        target = _usual_target(annealed)
    goal = None if isinstance(target, str) else index(target)
    if goal is None or goal > annealed:
        known, goal = _best_within_reach(cards, points, known, goal)
    swaps, grid, proven = finish(par_route(finish(beam_for(cards, points)), cards, goal, known))
    found = Par(len(swaps), tuple(swaps), goal, cards, Cells(grid), grid_score(grid, points))
    found.proven, found._table = proven, points
    return found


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


def best_within(
    deal: AnyPoker,
    swaps: int,
    table: AnyTable | None = None,
    *,
    seconds: float = best.DEFAULT_SECONDS,
) -> BestWithin:
    """The highest-scoring grid within so many swaps of a grid as it lies.

    If time runs out it is unproven, and is the best within the most swaps that there was time for.
    """
    check_swaps(swaps)
    check_seconds(seconds)
    game = poker_of(deal, PUZZLE, table)
    if game.cells and game.in_hand:
        raise FaceUpError(f"swaps need a full grid: this has {len(game.cells)} of {CELLS} placed")
    points = whole_table(table_of(game.table))
    cards = _cards_as_laid(game)
    answers = [finish(nearby.best_within(cards, 1, points))]

    def look_further() -> Search[None]:
        for most in range(2, swaps + 1):
            answers.append((yield from nearby.best_within(cards, most, points)))

    with suppress(NotKnownError):
        finish(within(seconds, look_further()))
    route, grid, score = answers[-1]
    found = BestWithin(Cells(grid), score, len(answers) == swaps, route)
    found._asked = swaps, points
    return found


def check_swaps(swaps: int) -> int:
    if not 1 <= index(swaps) <= MOST_SWAPS:
        raise FaceUpError(f"the number of swaps must be from 1 to {MOST_SWAPS}, not {swaps}")
    return swaps


def _annealed(deal: AnyPoker, table: AnyTable | None) -> tuple[Grid, Table, ScoredGrid]:
    """A Puzzle's cards as dealt, its table, and the engine's grid."""
    named = link_of(deal, PUZZLE).deal
    if isinstance(named.dealt, ClassicPosition):
        source = puzzle_source(named.source)
    else:  # A short puzzle's number is not that of its grid.
        source = named.source if named.game.id == PUZZLE.id else (named.dealt.grid,)
    dealt = named_deal(source, daily_puzzle)
    points = whole_table(table_of(poker_of(deal, PUZZLE, table).table))
    return Cells(dealt.cards), points, finish(anneal(dealt, points))


def _usual_target(annealed: int) -> int:
    if annealed < 0:  # Nine tenths of it would be more than it.
        raise FaceUpError(
            f"this table sets no target: the engine's grid scores {annealed}, which is below zero"
        )
    return target_for(annealed)


def _best_within_reach(
    cards: Grid, table: Table, known: Grid, goal: int | None
) -> tuple[Grid, int]:
    """The best grid, and the goal, which it makes. With no goal, the grid's score is the goal."""
    grid, most, proven = finish(best.best_grid(cards, table, known=known))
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

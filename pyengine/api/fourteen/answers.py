"""What the searches can say of one position, and drills."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from pyengine.api.drawing import Drawing, drawn
from pyengine.api.english import counted
from pyengine.api.fourteen.drawing import position_drawing
from pyengine.api.fourteen.reading import AnyFourteen, fourteen_deal
from pyengine.core.cards import Card
from pyengine.core.search import Found, Search, finish, within
from pyengine.errors import NotKnownError
from pyengine.games.fourteen.advice import words
from pyengine.games.fourteen.checker import proves_lost
from pyengine.games.fourteen.course import COURSE
from pyengine.games.fourteen.course.drills import analysis
from pyengine.games.fourteen.explain import steps
from pyengine.games.fourteen.explain.knot import find_knot
from pyengine.games.fourteen.explain.proof import as_tree
from pyengine.games.fourteen.rules import Move, Position, exceed_a_deck
from pyengine.games.fourteen.solve import solver
from pyengine.games.fourteen.solve.difficulty import Difficulty, difficulty
from pyengine.games.fourteen.solve.furthest import furthest_line
from pyengine.games.fourteen.symbols import resolved
from pyengine.teach.exercises import numbered_drill
from pyengine.text.limits import check_seconds
from pyengine.text.links import link_text
from pyengine.text.words import symbol

DEFAULT_SECONDS = 30


class _Solution(NamedTuple):
    winnable: bool
    most_cards: int
    moves: list[Move]


@drawn
class Solution(_Solution):
    """The verdict on a position, with moves that remove as many cards as any can."""

    # The position is kept outside the tuple, which unpacks as three values.
    _position: Position | None = None

    def _drawing(self) -> Drawing:
        if self._position is None:
            return Drawing(repr(self))
        moves = ", ".join("+".join(map(symbol, move)) for move in self.moves)
        return Drawing(
            *position_drawing(self._position).parts, verdict(self, self._position), moves
        )


class _Explanation(NamedTuple):
    winnable: bool
    knot: list[Card]
    steps: list[str]


@drawn
class Explanation(_Explanation):
    """The cards that make a position impossible, and a whole proof in sentences."""

    _position: Position | None = None

    def _drawing(self) -> Drawing:
        if self._position is None:
            return Drawing(repr(self))
        board = position_drawing(self._position, self.knot)
        return Drawing(*board.parts, "Winnable." if self.winnable else "Impossible.", *self.steps)


def solve(deal: AnyFourteen, *, seconds: float = DEFAULT_SECONDS) -> Solution:
    """Win a position of Fourteen Out, or prove how far short every line falls."""
    position = fourteen_deal(deal)
    moves = in_time(furthest_line, position, seconds)
    found = Solution(2 * len(moves) == position.cards_left, 2 * len(moves), moves)
    found._position = position
    return found


def winning_moves(deal: AnyFourteen, *, seconds: float = DEFAULT_SECONDS) -> list[Move]:
    """Every legal move after which the position can still be won."""
    return in_time(solver.winning_moves, fourteen_deal(deal), seconds)


def level(deal: AnyFourteen, *, seconds: float = DEFAULT_SECONDS) -> Difficulty:
    """The level that the site shows, and the share of random games that it comes from."""
    return in_time(difficulty, fourteen_deal(deal), seconds)


def explain(deal: AnyFourteen, *, seconds: float = DEFAULT_SECONDS) -> Explanation:
    """Why a position cannot be won. A winnable one has an empty knot."""
    position = fourteen_deal(deal)
    found = Explanation(is_winnable(position, seconds), [], [])
    found._position = position
    if not found.winnable:
        for step in in_time(steps.steps_for, position, seconds):
            shown = step.table.shown
            found.steps.append(str(resolved(step.text, shown.columns, shown.cards)))
        with suppress(NotKnownError):  # The proof is whole without it.
            found.knot.extend(in_time(find_knot, position, seconds))
    return found


def proof(deal: AnyFourteen, *, seconds: float = DEFAULT_SECONDS) -> dict[str, Any] | None:
    """A tree that proves a position impossible, or None if it can be won."""
    position = fourteen_deal(deal)
    if is_winnable(position, seconds):
        return None
    return as_tree(in_time(lambda lost: steps.proof_of(lost).find(), position, seconds))


def check_proof(deal: AnyFourteen, proof: object) -> bool:
    """Whether a tree proves the position impossible, by the rules alone."""
    return proves_lost(fourteen_deal(deal).columns, proof)


def is_winnable(position: Position, seconds: float) -> bool:
    return in_time(solver.winning_line, position, seconds) is not None


def in_time(
    search: Callable[[Position], Search[Found]], position: Position, seconds: float
) -> Found:
    """One deck always gets its answer. Two get NotKnownError when the time is up."""
    check_seconds(seconds)
    running = search(position)
    return finish(within(seconds, running) if exceed_a_deck(position.cards) else running)


def verdict(solution: Solution, position: Position) -> str:
    if solution.winnable:
        return f"Winnable, in {counted(len(solution.moves), 'move')}."
    most = f"{solution.most_cards} of the {position.cards_left} cards"
    return f"Impossible: at most {most} can be removed."


@drawn
class FourteenDrill(NamedTuple):
    """A position where moves look alike, with all its legal moves sorted by what they lead to."""

    position: Position
    winning: list[Move]
    losing: list[Move]
    theme: str
    difficulty: int
    link: str

    def _drawing(self) -> Drawing:
        return Drawing(*position_drawing(self.position).parts, str(words.FIND_A_MOVE))


def fourteen_drill(number: int) -> FourteenDrill:
    """The number is the drill's seed, and the levels take turns."""
    deal = numbered_drill(COURSE, number)
    winning, losing, theme, difficulty = finish(analysis(deal.dealt).find())
    assert theme is not None
    return FourteenDrill(deal.dealt, [*winning], [*losing], theme, difficulty, link_text(deal))

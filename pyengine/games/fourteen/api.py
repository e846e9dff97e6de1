"""The public functions of Fourteen Out."""

from datetime import date
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import finish
from pyengine.games.fourteen.explain import explanation
from pyengine.games.fourteen.explain.knot import find_knot
from pyengine.games.fourteen.game import GAME
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve import solver
from pyengine.games.fourteen.solve.furthest import furthest_line
from pyengine.games.reader import read_value

AnyFourteen = int | date | str | Position


class Solution(NamedTuple):
    """The verdict on a position, with moves that remove as many cards as any can."""

    winnable: bool
    most_cards: int
    moves: list[Move]


class Explanation(NamedTuple):
    """The cards that make a position impossible, and a whole proof in sentences."""

    winnable: bool
    knot: list[Card]
    steps: list[str]


def fourteen_deal(deal: AnyFourteen) -> Position:
    """A position of Fourteen Out, ready for `legal_moves` and `play`.

    >>> fourteen_deal(1).columns[0]
    ('JD', 'AD', '4C', '8H', '6S')
    """
    link = read_value(GAME.write(deal) if isinstance(deal, Position) else deal, GAME)
    position: Position = link.deal.after(link.moves)
    return position


def solve(deal: AnyFourteen) -> Solution:
    """Win a position of Fourteen Out, or prove how far short every line falls."""
    position = fourteen_deal(deal)
    moves = finish(furthest_line(position))
    return Solution(2 * len(moves) == position.cards_left, 2 * len(moves), moves)


def winning_moves(deal: AnyFourteen) -> list[Move]:
    """Every legal move after which the position can still be won."""
    return finish(solver.winning_moves(fourteen_deal(deal)))


def explain(deal: AnyFourteen) -> Explanation:
    """Why a position cannot be won. A winnable one has an empty knot."""
    position = fourteen_deal(deal)
    if finish(solver.winning_line(position)) is not None:
        return Explanation(True, [], [])
    steps = finish(explanation.explain(position)).steps
    return Explanation(False, list(finish(find_knot(position))), [step.text for step in steps])

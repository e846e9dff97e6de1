"""A finished game of Classic, judged move by move as the page judges it."""

from typing import NamedTuple

from pyengine.api.drawing import Drawing, Tabulated, drawn, plain_card
from pyengine.api.poker.classic import game_for
from pyengine.api.poker.coaches import Coach, coach_for, estimate_of
from pyengine.api.poker.drawing import cell_label, scored_drawing
from pyengine.api.poker.reading import AnyPoker, as_played
from pyengine.api.poker.tables import AnyTable, table_of
from pyengine.api.poker.values import Classic, position_of
from pyengine.api.rows import Rows, rows_of
from pyengine.core.cards import Card
from pyengine.core.search import finish
from pyengine.errors import FaceUpError
from pyengine.games.poker.classic.coaching import review, whole_shares
from pyengine.games.poker.classic.game import GAME as CLASSIC
from pyengine.games.poker.classic.scoring import grade_of, split
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import AMERICAN

NOTICEABLE = 0.05  # less than this rounds to nothing given up
# The coach scores this much more than random play. Grades on other tables keep the same shares.
AMERICAN_ADVANTAGE = 112


class Placement(NamedTuple):
    """One move: where the card went, where the coach would put it, and what the gap costs."""

    card: Card
    cell: int
    coach_cell: int
    given_up: float


@drawn
class ClassicReview(NamedTuple):
    """The score expected at first, plus luck, less the points given up, is the game's score."""

    game: Classic
    moves: tuple[Placement, ...]
    expected: float
    luck: float
    given_up: float
    grade: str

    def rows(self) -> Rows:
        """A row for each move."""
        return rows_of(Placement._fields, self.moves)

    def _drawing(self) -> Drawing:
        tenths = whole_shares(
            [10 * move.given_up for move in self.moves], round(10 * self.given_up)
        )
        costly = [
            (made + 1, plain_card(card), cell_label(cell), cell_label(coach_cell), f"{cost / 10}")
            for made, (card, cell, coach_cell, _) in enumerate(self.moves)
            if (cost := tenths[made])
        ]
        return Drawing(
            *scored_drawing(self.game.grid, table_of(self.game.table)).parts,
            f"Grade {self.grade}. Expected at first: {self.expected}. Luck: {self.luck:+}. "
            f"Given up: {self.given_up}.",
            Tabulated(["Move", "Card", "Cell", "Coach", "Given up"], costly) if costly else "",
        )


def classic_review(
    deal: AnyPoker, table: AnyTable | None = None, *, coach: Coach | None = None
) -> ClassicReview:
    """Weigh each move of a finished game by what was known when it was made."""
    game = game_for(as_played(deal, CLASSIC), table, coach)
    if game.in_hand:
        placed = len(game.cells)
        raise FaceUpError(f"a review needs a finished game: this has {placed} of {CELLS} placed")
    position = position_of(game)
    coach = coach_for(position.table, coach)
    found = finish(review(position, estimate_of(coach)))
    moves = (Placement(turn.card, turn.cell, turn.best_cell, turn.given_up) for turn in found.turns)
    expected, luck, given_up = split(game.score, found.opening, found.given_up)
    if coach:
        share = found.given_up / max(coach._learned.advantage, NOTICEABLE)
        grade = grade_of(share * AMERICAN_ADVANTAGE, AMERICAN)
    else:
        grade = grade_of(given_up, position.table)
    return ClassicReview(game, tuple(moves), expected, luck, given_up, grade)

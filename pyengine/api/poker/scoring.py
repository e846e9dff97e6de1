"""The score of one hand, and of a grid that is full or not."""

from collections.abc import Iterable
from typing import NamedTuple

from pyengine.api.drawing import Drawing, drawn
from pyengine.api.poker.drawing import scored_drawing
from pyengine.api.poker.reading import AnyPoker, as_played, cards_of, poker_of, typed_grid
from pyengine.api.poker.tables import AnyTable, table_of
from pyengine.api.rows import Rows, rows_of
from pyengine.core.cards import Card
from pyengine.errors import UnreadableError
from pyengine.games.poker.grid import SIDE, LineScore, PartGrid, line_scores
from pyengine.games.poker.hands import Table, hand_of
from pyengine.games.poker.puzzle.game import GAME as PUZZLE

SCORE_HEADINGS = ("line", *LineScore._fields)
LINE_NAMES = [f"{kind} {at + 1}" for kind in ("row", "column") for at in range(SIDE)]


class _Score(NamedTuple):
    total: int
    lines: list[LineScore]


@drawn
class Score(_Score):
    """A grid's total, and its five rows and then its five columns."""

    # What was scored is kept outside the tuple, which unpacks as two values.
    _scored: tuple[PartGrid, Table] | None = None

    def rows(self) -> Rows:
        """A row for each line."""
        named = zip(LINE_NAMES, self.lines, strict=True)
        return rows_of(SCORE_HEADINGS, ((name, *line) for name, line in named))

    def _drawing(self) -> Drawing:
        return scored_drawing(*self._scored) if self._scored else Drawing(repr(self))


def score_hand(cards: str | Iterable[Card | None], table: AnyTable = "american") -> LineScore:
    """The hand that up to five cards make, and its points. Straights and flushes need all five.

    >>> score_hand("10h jh qh kh ah"), score_hand(["9C", None, "9D"], "english").points
    (LineScore(hand='royal flush', points=100), 1)
    """
    held = cards_of(cards)
    if len(held) > SIDE:
        raise UnreadableError(f"a hand has at most {SIDE} cards, not {len(held)}")
    hand = hand_of(held)
    return LineScore(hand, table_of(table).points_for(hand))


def score(deal: AnyPoker, table: AnyTable | None = None) -> Score:
    """Score a grid as it lies, or a challenge as its sender left it.

    A game of Classic that has begun scores the cards placed.
    """
    grid: PartGrid | None = typed_grid(deal)
    if grid:
        scored_on = table_of(table)
    else:
        game = poker_of(as_played(deal, PUZZLE), PUZZLE, table)
        grid, scored_on = game.grid if game.cells else game.cards, table_of(game.table)
    lines = line_scores(grid, scored_on)
    found = Score(sum(line.points for line in lines), lines)
    found._scored = grid, scored_on
    return found

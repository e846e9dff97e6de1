"""The exact odds of a position."""

from typing import NamedTuple

from pyengine.api.drawing import Drawing, Tabulated, drawn
from pyengine.api.english import counted
from pyengine.api.fourteen.reading import AnyFourteen, fourteen_deal
from pyengine.api.rows import Rows, rows_of
from pyengine.core.cards import Card, face_of
from pyengine.core.search import finish
from pyengine.errors import NotKnownError
from pyengine.games.fourteen import result_words
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.leftovers import find_leftovers
from pyengine.games.fourteen.solve.wins import WinCounts, count_wins
from pyengine.text.words import symbol

TOO_LARGE = "the odds are not known: this game has too many positions to visit"


class MoveOdds(NamedTuple):
    """The odds after a move."""

    move: Move
    chance: float
    lines: int


@drawn
class Odds(NamedTuple):
    """What a visit to every position of a game has found."""

    chance: float
    lines: int
    positions: int
    never: list[Card]
    moves: list[MoveOdds]

    def rows(self) -> Rows:
        """A row for each legal move."""
        rows = ((" ".join(map(face_of, one.move)), one.chance, one.lines) for one in self.moves)
        return rows_of(MoveOdds._fields, rows)

    def _drawing(self) -> Drawing:
        reach = f"Play can reach {counted(self.positions, 'position')}."
        if not self.lines:
            stuck = f"\n{counted(len(self.never), 'card')} can never leave." if self.never else ""
            return Drawing(f"No order of moves wins. {reach}{stuck}")
        rows = [
            ("+".join(map(symbol, move)), f"{chance:.4g}", f"{lines:,}")
            for move, chance, lines in self.moves
        ]
        return Drawing(
            f"{result_words.rarity(self.chance)}\nWinning lines: {self.lines:,}. {reach}",
            *([Tabulated(["Move", "Chance", "Winning lines"], rows)] if rows else []),
        )


def odds(deal: AnyFourteen) -> Odds:
    """The exact chance that random play wins, and how many orders of moves do."""
    position = fourteen_deal(deal)
    counts = win_counts(position)
    chance, lines = counts.of(position)
    left = None if lines else finish(find_leftovers(position, patient=True))
    moves = [MoveOdds(move, *counts.of(position.play(move))) for move in position.legal_moves()]
    return Odds(
        chance, lines, len(counts.values), [*left.of(position).never] if left else [], moves
    )


def win_counts(position: Position) -> WinCounts:
    if (counts := finish(count_wins(position, patient=True))) is None:
        raise NotKnownError(TOO_LARGE)
    return counts

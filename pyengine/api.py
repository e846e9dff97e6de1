"""The public API, reached as `import pyengine`. Each function blocks until it has its answer.

A deal is a number, a date, any text that the reader takes (a link, typed cards, "today"), or a
value that another of these functions returned. Bad input raises a FaceUpError.
"""

from pyengine.errors import FaceUpError, IllegalMoveError, UnreadableError
from pyengine.games.fourteen.api import (
    Explanation,
    Solution,
    explain,
    fourteen_deal,
    solve,
    winning_moves,
)
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.api import (
    Puzzle,
    Score,
    best_grid,
    cell_values,
    classic_deal,
    coach_game,
    compare_with_coach,
    puzzle,
    puzzle_deal,
    score,
    swap,
)
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.coach.play import Player
from pyengine.games.poker.coach.trial import PairedTrial
from pyengine.games.poker.hands import Table
from pyengine.games.poker.search.best import Best

__all__ = [
    "Best",
    "Classic",
    "Explanation",
    "FaceUpError",
    "IllegalMoveError",
    "PairedTrial",
    "Player",
    "Position",
    "Puzzle",
    "Score",
    "Solution",
    "Table",
    "UnreadableError",
    "best_grid",
    "cell_values",
    "classic_deal",
    "coach_game",
    "compare_with_coach",
    "explain",
    "fourteen_deal",
    "puzzle",
    "puzzle_deal",
    "score",
    "solve",
    "swap",
    "winning_moves",
]

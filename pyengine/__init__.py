"""Face Up: Fourteen Out and Poker Solitaire.

>>> import pyengine
>>> pyengine.solve(1344).winnable
True
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"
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

if TYPE_CHECKING:
    from pyengine.api import (
        Best,
        Classic,
        Explanation,
        FaceUpError,
        IllegalMoveError,
        PairedTrial,
        Player,
        Position,
        Puzzle,
        Score,
        Solution,
        Table,
        UnreadableError,
        best_grid,
        cell_values,
        classic_deal,
        coach_game,
        compare_with_coach,
        explain,
        fourteen_deal,
        puzzle,
        puzzle_deal,
        score,
        solve,
        swap,
        winning_moves,
    )
else:
    # The page imports this package on every start and never uses the API, so it loads on demand.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("pyengine.api"), name)

    def __dir__():
        return sorted({*globals(), *__all__})

"""The public API, reached as `import pyengine`. Each function blocks until it has its answer.

A deal is a number, a date, any text that the reader takes (a link, typed cards, "today"), or a
value that another of these functions returned. Bad input raises a FaceUpError.
"""

from pyengine.api.chats import DealResult, Standing, Standings, standings
from pyengine.api.fourteen.answers import (
    Explanation,
    FourteenDrill,
    Solution,
    check_proof,
    explain,
    fourteen_drill,
    level,
    proof,
    solve,
    winning_moves,
)
from pyengine.api.fourteen.census import Census, census
from pyengine.api.fourteen.hardest import Hardest, hardest
from pyengine.api.fourteen.odds import Odds, odds
from pyengine.api.fourteen.reading import Variant, fourteen_deal
from pyengine.api.fourteen.review import Mistake, mistake
from pyengine.api.fourteen.trials import (
    FourteenGame,
    Strategy,
    compare_strategies,
    fourteen_trial,
)
from pyengine.api.links import link
from pyengine.api.poker.classic import (
    ClassicDrill,
    Player,
    cell_values,
    classic_deal,
    classic_drill,
    coach_game,
    coach_player,
)
from pyengine.api.poker.coaches import Coach, learn, load_coach
from pyengine.api.poker.puzzle import (
    Best,
    BestWithin,
    Par,
    Puzzle,
    best_grid,
    best_within,
    par,
    puzzle,
    puzzle_deal,
    swap,
)
from pyengine.api.poker.review import ClassicReview, Placement, classic_review
from pyengine.api.poker.scoring import Score, score, score_hand
from pyengine.api.poker.tables import AnyTable as Table
from pyengine.api.poker.tables import table_points
from pyengine.api.poker.trials import (
    PairedTrial,
    classic_trial,
    compare_players,
    compare_with_coach,
)
from pyengine.api.poker.values import Classic
from pyengine.api.poker.year import Study, study
from pyengine.api.sets import DealSet, new_set, read_set
from pyengine.api.trials import Comparison, Trial
from pyengine.errors import FaceUpError, IllegalMoveError, NotKnownError, UnreadableError
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.difficulty import Difficulty
from pyengine.games.poker.grid import LineScore

__all__ = [
    "Best",
    "BestWithin",
    "Census",
    "Classic",
    "ClassicDrill",
    "ClassicReview",
    "Coach",
    "Comparison",
    "DealResult",
    "DealSet",
    "Difficulty",
    "Explanation",
    "FaceUpError",
    "FourteenDrill",
    "FourteenGame",
    "Hardest",
    "IllegalMoveError",
    "LineScore",
    "Mistake",
    "NotKnownError",
    "Odds",
    "PairedTrial",
    "Par",
    "Placement",
    "Player",
    "Position",
    "Puzzle",
    "Score",
    "Solution",
    "Standing",
    "Standings",
    "Strategy",
    "Study",
    "Table",
    "Trial",
    "UnreadableError",
    "Variant",
    "best_grid",
    "best_within",
    "cell_values",
    "census",
    "check_proof",
    "classic_deal",
    "classic_drill",
    "classic_review",
    "classic_trial",
    "coach_game",
    "coach_player",
    "compare_players",
    "compare_strategies",
    "compare_with_coach",
    "explain",
    "fourteen_deal",
    "fourteen_drill",
    "fourteen_trial",
    "hardest",
    "learn",
    "level",
    "link",
    "load_coach",
    "mistake",
    "new_set",
    "odds",
    "par",
    "proof",
    "puzzle",
    "puzzle_deal",
    "read_set",
    "score",
    "score_hand",
    "solve",
    "standings",
    "study",
    "swap",
    "table_points",
    "winning_moves",
]

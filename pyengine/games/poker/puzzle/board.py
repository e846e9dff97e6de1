"""The Puzzle's board."""

from collections.abc import Sequence

from pyengine.core.attempt import PEEK
from pyengine.core.cards import Card
from pyengine.core.moves import Places
from pyengine.core.showing import Scene
from pyengine.core.views import Lock, Rules
from pyengine.games.poker.board import (
    LINE_KEYS,
    BestScore,
    GridBoard,
    best_score,
    grid_board,
    say_changes,
    score_table,
)
from pyengine.games.poker.grid import LINES, Grid, grid_score, swapped
from pyengine.games.poker.puzzle import facts, words
from pyengine.games.poker.puzzle.goals import star_scores, target_for
from pyengine.games.poker.puzzle.results import Reached, finished, stars_of
from pyengine.games.poker.puzzle.strategy import STRATEGY
from pyengine.games.poker.words import score_is

LOCKS: dict[str, Lock] = {
    key: {"places": [*LINES[line]], "refusal": words.is_locked(line)}
    for line, key in enumerate(LINE_KEYS)
}


class PuzzleBoard(GridBoard):
    peak: int
    stars: int
    star_scores: list[int]  # the last is the target; empty until that is known
    engine: int | None  # the score of its grid
    best: BestScore | None  # None while it is kept back
    swaps: int  # on the line of play
    par: int | None


def board(grid: Grid, scene: Scene[Grid, Reached]) -> PuzzleBoard:
    summary = scene.summary
    found = facts.best(scene.attempt.deal).answer
    best = best_score(summary.get("best"), found.score if found else None, summary["score"])
    annealed = summary.get("annealed")
    return {
        **grid_board(grid, "american", picks=2, legal=None),
        "previews": True,
        "locks": LOCKS,
        "peak": summary["score"],
        "stars": stars_of(summary),
        "star_scores": [] if annealed is None else list(star_scores(target_for(annealed))),
        "engine": annealed,
        "best": best if shows_best(scene) else None,
        "swaps": len(scene.attempt.line.moves) if scene.toured is None else scene.toured,
        "par": summary.get("par"),
    }


def shows_best(scene: Scene[Grid, Reached]) -> bool:
    return PEEK in scene.attempt.remarks or finished(scene.summary)


def rules() -> Rules:
    one, two, _ = star_scores(100)
    return {
        "paragraphs": words.rules(target_for(100), one, two),
        "table": score_table(["american"]),
        "essays": [STRATEGY],
    }


def cards_at(grid: Grid, cells: Sequence[int]) -> list[Card]:
    return [grid[cell] for cell in cells]


def say_move(grid: Grid, places: Places) -> str:
    changes = say_changes(grid, swapped(grid, places), "american")
    return " ".join([words.swapped(cards_at(grid, places)), *changes])


def say_state(grid: Grid) -> str:
    return score_is(grid_score(grid))

"""The Puzzle's ladder of goals, and the searches that set them."""

from typing import NamedTuple

from pyengine.app.deal import Deal, poker_start
from pyengine.app.moves import State
from pyengine.app.records import Summary
from pyengine.core.memory import remembered
from pyengine.core.search import Search
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.puzzle.goals import star_scores, stars_for, target_for
from pyengine.games.poker.search.anneal import ScoredGrid, anneal
from pyengine.games.poker.search.best import Best, best_grid

PERFECT = "Perfect"


class Goal(NamedTuple):
    name: str
    score: int


def grid_of(state: State) -> Grid:
    assert isinstance(state, tuple)
    return state


@remembered(4)
def engine_grid(deal: Deal) -> Search[ScoredGrid]:
    return anneal(poker_start(deal))


@remembered(4)
def best(deal: Deal) -> Search[Best]:
    annealed = yield from engine_grid(deal).find()
    return (yield from best_grid(poker_start(deal).cards, known=annealed.grid))


def star_goals(annealed: int) -> list[Goal]:
    names = ("one star", "two stars", "three stars")
    return list(map(Goal, names, star_scores(target_for(annealed))))


def further_goals(annealed: int, best_score: int, proven: bool) -> list[Goal]:
    """What lies past three stars. An unproven grid is never called the best."""
    goals = [Goal("beating the engine", annealed + 1)] if best_score > annealed else []
    return [*goals, Goal(PERFECT if proven else "the highest score found", best_score)]


def stars_of(result: Summary) -> int:
    if "annealed" not in result:
        return 0
    return stars_for(result["score"], target_for(result["annealed"]))


def is_perfect(result: Summary) -> bool:
    return result["score"] == result.get("best")


def beat_engine(result: Summary) -> bool:
    return result["score"] > result.get("annealed", result["score"])

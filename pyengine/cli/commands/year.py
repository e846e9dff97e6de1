"""One Daily puzzle's scores, for the study of a year."""

from datetime import date, timedelta
from typing import NamedTuple

from pyengine.core.search import finish
from pyengine.games.poker.deals import daily_puzzle
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.puzzle.goals import target_for
from pyengine.games.poker.search.anneal import anneal, longer_search
from pyengine.games.poker.search.best import best_grid


class StudiedDay(NamedTuple):
    date: str
    dealt_score: int
    grid_score: int
    target: int
    longer_score: int
    best_score: int
    proven: bool


def study_day(year: int, index: int) -> StudiedDay:
    """1 January has index 0."""
    day = date(year, 1, 1) + timedelta(index)
    deal = daily_puzzle(day)
    annealed = finish(anneal(deal))
    longer = finish(longer_search(deal, index))
    known = max(annealed, longer, key=lambda found: found.score)
    best = finish(best_grid(deal.cards, known=known.grid))
    return StudiedDay(
        date=day.isoformat(),
        dealt_score=grid_score(deal.cards),
        grid_score=annealed.score,
        target=target_for(annealed.score),
        longer_score=longer.score,
        best_score=best.score,
        proven=best.proven,
    )

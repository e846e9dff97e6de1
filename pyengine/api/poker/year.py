"""The study: how close annealing comes to the best grid over a year of Daily puzzles."""

from calendar import isleap
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import fmean, median
from typing import NamedTuple

from pyengine.api.drawing import Drawing, Tabulated, drawn
from pyengine.api.english import counted
from pyengine.api.rows import Rows, rows_of
from pyengine.core.deals import FIRST_YEAR, LAST_YEAR
from pyengine.core.search import finish
from pyengine.errors import UnreadableError
from pyengine.games.poker.deals import daily_puzzle
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.puzzle.goals import target_for
from pyengine.games.poker.search.anneal import anneal, longer_search
from pyengine.games.poker.search.best import best_grid

SCORE_LABELS = {
    "dealt_score": "As dealt",
    "target": "Target",
    "grid_score": "Annealing",
    "longer_score": "Longer search",
    "best_score": "Best found",
}


class StudiedDay(NamedTuple):
    date: str
    dealt_score: int
    grid_score: int
    target: int
    longer_score: int
    best_score: int
    proven: bool


@drawn
class Study(NamedTuple):
    year: int
    days: list[StudiedDay]

    def rows(self) -> Rows:
        """A row for each day."""
        return rows_of(StudiedDay._fields, self.days)

    def _drawing(self) -> Drawing:
        return summary(self.year, self.days)


def study(year: int) -> Study:
    """Run each search on every Daily puzzle of a year. It takes minutes."""
    return Study(year, [study_day(year, index) for index in indexes_of(year)])


def indexes_of(year: int) -> range:
    if not FIRST_YEAR <= year <= LAST_YEAR:
        raise UnreadableError(f"{year} is not a year from {FIRST_YEAR} to {LAST_YEAR}")
    return range(365 + isleap(year))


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


def summary(year: int, days: Sequence[StudiedDay]) -> Drawing:
    rows = []
    for field, label in SCORE_LABELS.items():
        scores = [getattr(day, field) for day in days]
        rows.append(
            (label, min(scores), f"{median(scores):g}", f"{fmean(scores):.1f}", max(scores))
        )
    findings = (
        f"The best grid is proven on {sum(day.proven for day in days)} of {len(days)} days.",
        _shortfall("Annealing", [day.best_score - day.grid_score for day in days]),
        _shortfall("The longer search", [day.best_score - day.longer_score for day in days]),
        _comparison([day.longer_score - day.grid_score for day in days]),
    )
    table = Tabulated(["", "lowest", "median", "mean", "highest"], rows)
    return Drawing(f"Daily puzzles of {year}", table, "\n".join(findings))


def _shortfall(search: str, gaps: list[int]) -> str:
    return (
        f"{search} finds the best on {counted(gaps.count(0), 'day')}, "
        f"and falls short by {fmean(gaps):.1f} on average, {max(gaps)} at most."
    )


def _comparison(leads: list[int]) -> str:
    ahead = [lead for lead in leads if lead > 0]
    margin = f", by {min(ahead)} to {max(ahead)}," if ahead else ""
    return (
        f"The longer search is ahead of annealing on {counted(len(ahead), 'day')}{margin} "
        f"and behind on {sum(lead < 0 for lead in leads)}."
    )

"""Coaches for any table: learning, saving and loading one, and choosing the one for a table.

The learner takes most of a second to import, so that waits until it is needed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import isfinite
from operator import index
from os import PathLike
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from pyengine.api.english import counted
from pyengine.api.files import FileKind, replacing, start_of
from pyengine.api.poker.drawing import table_title
from pyengine.api.poker.reading import read_card, typed_grid
from pyengine.api.poker.tables import AnyTable, public_table, table_of, whole_table
from pyengine.core.cards import Card
from pyengine.core.search import finish
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.games.poker.coach import advice
from pyengine.games.poker.coach.estimate import estimated_values
from pyengine.games.poker.grid import CELLS, PartGrid
from pyengine.games.poker.hands import TABLES, Table

if TYPE_CHECKING:
    from pyengine.games.poker.learner.learned import Learned

# The contest allows this long.
DEFAULT_SECONDS = 300
# For a table that comes with no coach. It takes a few seconds.
BRIEF_GAMES = 4000


@dataclass(frozen=True, repr=False)
class Coach:
    """A Player that has learned one table."""

    _learned: "Learned"

    @property
    def table(self) -> AnyTable:
        return public_table(self._learned.table)

    @property
    def games(self) -> int:
        """How many it learned from."""
        return self._learned.games

    def __call__(self, grid: PartGrid, card: Card, table: AnyTable | None = None) -> int:
        cells = typed_grid(grid)
        if cells is None:
            raise UnreadableError(f"a grid has {CELLS} cells, each with a card or None")
        scored_on = table_of(self.table if table is None else table)
        return advice.best_cell(values_of_cells(cells, read_card(card), scored_on, self))

    def save(self, path: str | PathLike[str]) -> None:
        """It replaces an earlier coach whole or not at all, and no other kind of file."""
        from pyengine.games.poker.learner.saved import saved_text

        with replacing(Path(path), COACH_FILE) as temporary:
            temporary.write_text(saved_text(self._learned), encoding="utf-8")

    def __repr__(self) -> str:
        return f"<Coach for the {table_title(self._learned.table)}: {counted(self.games, 'game')}>"


def learn(
    table: AnyTable,
    *,
    seconds: float | None = None,
    games: int | None = None,
    seed: int = 0,
    progress: bool | None = None,
) -> Coach:
    """Learn a table on one core, for so long or from so many games. Games and a seed repeat.

    Unless `progress` says otherwise, a bar shows on a terminal.
    """
    started, points = monotonic(), whole_table(table_of(table))
    budget = _budget(seconds, games)

    from pyengine.api.progress import ProgressBar
    from pyengine.games.poker.learner.learned import Learned
    from pyengine.games.poker.learner.training import train

    def schedule() -> Iterator[float]:
        played = 0
        while (spent := monotonic() - started if games is None else played) < budget:
            bar.update(spent - bar.n)
            yield spent / budget
            played += 1

    hidden = None if progress is None else not progress
    layout = "{l_bar}{bar}| {elapsed}<{remaining}"
    with ProgressBar(
        desc="Learning", total=budget, bar_format=layout, disable=hidden, leave=False
    ) as bar:
        weights, played = train(points, schedule(), index(seed))
    return Coach(Learned(points, played, weights))


def load_coach(path: str | PathLike[str]) -> Coach:
    """A coach that `save` wrote. The file is only data, and nothing in it is run."""
    from pyengine.games.poker.learner.saved import LARGEST_FILE, read_saved

    learned = read_saved(start_of(Path(path), LARGEST_FILE + 1))
    return Coach(replace(learned, table=whole_table(learned.table)))


def _is_saved_coach(path: Path) -> bool:
    from pyengine.games.poker.learner.saved import LARGEST_FILE, looks_saved

    return looks_saved(start_of(path, LARGEST_FILE))


COACH_FILE = FileKind("a saved coach", _is_saved_coach)


def coach_for(table: Table, coach: Coach | None) -> Coach | None:
    """The coach given, or else a brief learner. None is the one that comes with the package."""
    if coach is None:
        return None if table in TABLES else _briefly_learned(table)
    check_fits(coach, table)
    return coach


def check_fits(coach: Coach, table: Table) -> None:
    if not isinstance(coach, Coach):
        raise TypeError(f"a coach comes from learn or load_coach, not {type(coach).__name__}")
    if coach._learned.table != table:
        known, other = table_title(coach._learned.table), table_title(table)
        raise FaceUpError(f"this coach has learned the {known}, not the {other}")


def estimate_of(coach: Coach | None) -> advice.Estimate:
    return coach._learned.estimate if coach else estimated_values


def values_of_cells(
    grid: PartGrid, card: Card, table: Table, coach: Coach | None
) -> dict[int, float]:
    return finish(advice.cell_values(grid, card, table, estimate_of(coach_for(table, coach))))


def table_for(table: AnyTable | None, *players: object) -> AnyTable | None:
    """With no table given, a coach brings its own."""
    coaches = (player.table for player in players if isinstance(player, Coach))
    return next(coaches, None) if table is None else table


@lru_cache(maxsize=16)
def _briefly_learned(table: Table) -> Coach:
    return learn(public_table(table), games=BRIEF_GAMES)


def _budget(seconds: float | None, games: int | None) -> float:
    if seconds is not None and games is not None:
        raise FaceUpError("give seconds or games to learn for, not both")
    if games is None:
        return check_learning_time(DEFAULT_SECONDS if seconds is None else seconds)
    if index(games) < 0:
        raise FaceUpError(f"the games to learn from must be 0 or more, not {games}")
    return games


def check_learning_time(seconds: float) -> float:
    if not (isfinite(seconds) and seconds >= 0):
        raise FaceUpError(f"the time to learn must be 0 seconds or more, not {seconds}")
    return seconds

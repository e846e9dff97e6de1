"""The searches that set a Puzzle's goals. Each is imported as it begins, to spare the start-up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pyengine.core.attempt import Attempt
from pyengine.core.deals import Source
from pyengine.core.search import CachedSearch, Search, cached_search
from pyengine.games.poker.deals import daily_puzzle, named_deal
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.hands import Table
from pyengine.games.poker.puzzle.goals import target_for
from pyengine.games.poker.puzzle.rules import PuzzlePosition

if TYPE_CHECKING:
    from pyengine.games.poker.search.anneal import ScoredGrid
    from pyengine.games.poker.search.beam import Beam
    from pyengine.games.poker.search.best import Best
    from pyengine.games.poker.search.routes import Plan


@cached_search(4)
def engine_grid(source: Source, table: Table) -> "Search[ScoredGrid]":
    from pyengine.games.poker.search.anneal import anneal

    yield  # A first import is a slice's work by itself.
    return (yield from anneal(named_deal(source, daily_puzzle), table))


@cached_search(4)
def best(source: Source, table: Table) -> "Search[Best]":
    from pyengine.games.poker.search.best import best_grid

    annealed = yield from engine_grid(source, table).find()
    return (yield from best_grid(_cards(source), table, known=annealed.grid))


@cached_search(1)
def beam(source: Source, table: Table) -> "Search[Beam]":
    from pyengine.games.poker.search.beam import beam_for

    return beam_for(_cards(source), table)


@cached_search(4)
def par(source: Source, table: Table) -> "Search[Plan]":
    from pyengine.games.poker.search.routes import par_route

    annealed = yield from engine_grid(source, table).find()
    tables = yield from beam(source, table).find()
    return (yield from par_route(tables, _cards(source), target_for(annealed.score), annealed.grid))


def of(attempt: Attempt[PuzzlePosition]) -> tuple[Source, Table]:
    """What each of these searches is given."""
    return attempt.source, attempt.dealt.table


def for_attempt(attempt: Attempt[PuzzlePosition]) -> Iterator[CachedSearch[Any]]:
    return (search(*of(attempt)) for search in (engine_grid, best, par))


def _cards(source: Source) -> Grid:
    return named_deal(source, daily_puzzle).cards

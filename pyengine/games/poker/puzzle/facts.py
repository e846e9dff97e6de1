"""The searches that set a Puzzle's goals. Each is imported as it begins, to spare the start-up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pyengine.core.attempt import Attempt
from pyengine.core.deal import Deal
from pyengine.core.memory import Fact, remembered
from pyengine.core.search import Search
from pyengine.games.poker.deals import daily_puzzle, named_deal
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.puzzle.goals import target_for

if TYPE_CHECKING:
    from pyengine.games.poker.search.anneal import ScoredGrid
    from pyengine.games.poker.search.beam import Beam
    from pyengine.games.poker.search.best import Best
    from pyengine.games.poker.search.hints import Plan


@remembered(4)
def engine_grid(deal: Deal[Grid]) -> "Search[ScoredGrid]":
    from pyengine.games.poker.search.anneal import anneal

    yield  # A first import is a slice's work by itself.
    return (yield from anneal(named_deal(deal.source, daily_puzzle)))


@remembered(4)
def best(deal: Deal[Grid]) -> "Search[Best]":
    from pyengine.games.poker.search.best import best_grid

    annealed = yield from engine_grid(deal).find()
    return (yield from best_grid(deal.dealt, known=annealed.grid))


@remembered(1)
def beam(deal: Deal[Grid]) -> "Search[Beam]":
    from pyengine.games.poker.search.beam import beam_for

    return beam_for(deal.dealt)


@remembered(4)
def par(deal: Deal[Grid]) -> "Search[Plan]":
    from pyengine.games.poker.search.routes import par_route

    annealed = yield from engine_grid(deal).find()
    tables = yield from beam(deal).find()
    return (yield from par_route(tables, deal.dealt, target_for(annealed.score), annealed.grid))


def needs(attempt: Attempt[Grid]) -> Iterator[Fact[Any]]:
    yield engine_grid(attempt.deal)
    yield best(attempt.deal)
    yield par(attempt.deal)

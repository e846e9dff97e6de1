"""The searches that set a Puzzle's goals. Each is imported as it begins, to spare the start-up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pyengine.core.attempt import Attempt
from pyengine.core.deal import Deal
from pyengine.core.memory import Fact, remembered
from pyengine.core.search import Search
from pyengine.games.poker.deals import daily_puzzle, named_deal
from pyengine.games.poker.grid import Grid

if TYPE_CHECKING:
    from pyengine.games.poker.search.anneal import ScoredGrid
    from pyengine.games.poker.search.best import Best


@remembered(4)
def engine_grid(deal: Deal[Grid]) -> "Search[ScoredGrid]":
    from pyengine.games.poker.search.anneal import anneal

    return anneal(named_deal(deal.source, daily_puzzle))


@remembered(4)
def best(deal: Deal[Grid]) -> "Search[Best]":
    from pyengine.games.poker.search.best import best_grid

    annealed = yield from engine_grid(deal).find()
    return (yield from best_grid(deal.dealt, known=annealed.grid))


def needs(attempt: Attempt[Grid]) -> Iterator[Fact[Any]]:
    yield engine_grid(attempt.deal)
    yield best(attempt.deal)

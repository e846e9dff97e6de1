"""The searches that set a Puzzle's goals."""

from collections.abc import Iterator
from typing import Any

from pyengine.core.attempt import Attempt
from pyengine.core.deal import Deal
from pyengine.core.memory import Fact, remembered
from pyengine.core.search import Search
from pyengine.games.poker.deals import daily_puzzle, named_deal
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.search.anneal import ScoredGrid, anneal
from pyengine.games.poker.search.best import Best, best_grid


@remembered(4)
def engine_grid(deal: Deal[Grid]) -> Search[ScoredGrid]:
    return anneal(named_deal(deal.source, daily_puzzle))


@remembered(4)
def best(deal: Deal[Grid]) -> Search[Best]:
    annealed = yield from engine_grid(deal).find()
    return (yield from best_grid(deal.dealt, known=annealed.grid))


def needs(attempt: Attempt[Grid]) -> Iterator[Fact[Any]]:
    yield engine_grid(attempt.deal)
    yield best(attempt.deal)

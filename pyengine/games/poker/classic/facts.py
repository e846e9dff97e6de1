"""The searches that judge a finished game of Classic.

Each is imported as it begins, to spare the start-up.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pyengine.core.attempt import Attempt
from pyengine.core.memory import Fact, remembered
from pyengine.core.search import Search
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.coach import WEIGHTS
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.hands import Table

if TYPE_CHECKING:
    from pyengine.games.poker.coach.review import Review
    from pyengine.games.poker.search.best import Best


@remembered(2)
def best(cards: Grid, table: Table) -> "Search[Best]":
    from pyengine.games.poker.search.best import best_grid

    return best_grid(cards, table)


@remembered(2)
def judged(game: Classic) -> "Search[Review]":
    from pyengine.games.poker.coach.review import review

    return review(game)


@remembered(2)
def coach_game(cards: Grid, table: Table) -> Search[Classic]:
    from pyengine.games.poker.coach import play

    return play.coach_game(cards, table)


def has_coach(game: Classic) -> bool:
    return game.table in WEIGHTS


def needs(attempt: Attempt[Classic]) -> Iterator[Fact[Any]]:
    game = attempt.state
    if game.in_hand:
        return
    if has_coach(game):
        yield judged(game)
        yield coach_game(game.cards, game.table)
    yield best(game.cards, game.table)

"""What the solver knows about an attempt."""

from collections.abc import Iterator
from typing import Any

from pyengine.core.attempt import Attempt
from pyengine.core.memory import Fact, remembered
from pyengine.core.moves import places_of
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve import difficulty, furthest, review, solver

# Enough for every position of a game, so that undo never searches again.
winning_line = remembered(64)(solver.winning_line)
furthest_line = remembered(4)(furthest.furthest_line)
level_of = remembered(4)(difficulty.difficulty)
_last_winnable = remembered(4)(review.last_winnable)


def pairs_played(attempt: Attempt[Position]) -> tuple[Move, ...]:
    moves, states = attempt.line
    return tuple(map(Position.pair_at, states, map(places_of, moves)))


def last_winnable(attempt: Attempt[Position]) -> Fact[int | None]:
    return _last_winnable(attempt.deal.dealt, pairs_played(attempt))


def needs(attempt: Attempt[Position]) -> Iterator[Fact[Any]]:
    dealt = attempt.deal.dealt
    verdict = winning_line(dealt)
    yield verdict
    here = winning_line(attempt.state)
    yield here
    yield level_of(dealt)
    if verdict.answer is None:
        yield furthest_line(dealt)
    elif here.answer is None:
        yield last_winnable(attempt)

"""What the solver knows about an attempt."""

from pyengine.app.attempt import Attempt
from pyengine.app.moves import State, pair_of, pair_text
from pyengine.core.memory import Fact, remembered
from pyengine.games.fourteen.explain.explanation import explain
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve import difficulty, furthest, review, solver

# Enough for every position of a game, so that undo never searches again.
winning_line = remembered(64)(solver.winning_line)
furthest_line = remembered(4)(furthest.furthest_line)
level_of = remembered(4)(difficulty.difficulty)
explanation = remembered(4)(explain)
_last_winnable = remembered(4)(review.last_winnable)


def position_of(state: State) -> Position:
    assert isinstance(state, Position)
    return state


def dealt(attempt: Attempt) -> Position:
    return position_of(attempt.states[0])


def pairs_played(attempt: Attempt) -> tuple[Move, ...]:
    return tuple(map(pair_of, map(position_of, attempt.states), attempt.moves))


def last_winnable(attempt: Attempt) -> Fact[int | None]:
    return _last_winnable(dealt(attempt), pairs_played(attempt))


def line_text(position: Position, line: list[Move]) -> list[str]:
    moves = []
    for pair in line:
        moves.append(pair_text(position, pair))
        position = position.play(pair)
    return moves

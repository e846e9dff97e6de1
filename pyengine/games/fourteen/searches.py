"""What the solver knows about an attempt."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pyengine.core.attempt import Attempt
from pyengine.core.rules import move_text, places_of
from pyengine.core.search import CachedSearch, Search, cached_search
from pyengine.games.fourteen.rules import Move, Position, exceed_a_deck
from pyengine.games.fourteen.solve import difficulty, furthest, leftovers, review, solver, wins

# Enough for every position of a game, so that undo never searches again.
winning_line = cached_search(64)(solver.winning_line)
winning_moves = cached_search(32)(solver.winning_moves)
furthest_line = cached_search(4)(furthest.furthest_line)
level_of = cached_search(4)(difficulty.difficulty)
# One at a time, since each holds every position of a game.
leftovers_of = cached_search(1)(leftovers.find_leftovers)
chance_of = cached_search(4)(wins.chance_of)
_last_winnable = cached_search(4)(review.last_winnable)
_last_on_course = cached_search(4)(review.last_on_course)


class Rating(NamedTuple):
    level: difficulty.Level
    chance: float | None  # found only if it might make the deal Expert


@cached_search(4)
def rating_of(position: Position) -> Search[Rating]:
    level, _ = yield from level_of(position).find()
    is_in_doubt = yield from difficulty.may_be_expert(position, level)
    return Rating(level, (yield from chance_of(position).find()) if is_in_doubt else None)


def pairs_played(attempt: Attempt[Position]) -> tuple[Move, ...]:
    """Each with its leftmost card first, as in `Position.legal_moves`."""
    moves, states = attempt.line
    return tuple(map(Position.pair_at, states, map(sorted, map(places_of, moves))))


def moves_of(position: Position, pairs: Sequence[Move]) -> list[str]:
    """The pairs as a journal writes them."""
    return [move_text(sorted(map(position.place_of, pair))) for pair in pairs]


def last_winnable(attempt: Attempt[Position]) -> CachedSearch[int | None]:
    return _last_winnable(attempt.dealt, pairs_played(attempt))


def lost_at(attempt: Attempt[Position]) -> int | None:
    """How many moves came before the one that lost, if `last_winnable` has found one."""
    if winning_line(attempt.state).answer:
        return None
    made = last_winnable(attempt).answer
    return None if made == len(attempt.line.moves) else made


def has_just_lost(attempt: Attempt[Position]) -> bool:
    return lost_at(attempt) == len(attempt.line.moves) - 1


def last_on_course(attempt: Attempt[Position]) -> CachedSearch[int]:
    return _last_on_course(attempt.dealt, pairs_played(attempt))


def for_attempt(attempt: Attempt[Position]) -> Iterator[CachedSearch[Any]]:
    dealt = attempt.dealt
    verdict = winning_line(dealt)
    yield verdict
    here = winning_line(attempt.state)
    yield here
    if verdict.answer is not None and here.answer is None:
        yield last_winnable(attempt)
    yield rating_of(dealt)
    if verdict.answer is None:
        yield furthest_line(dealt)
    elif attempt.best.moves and not exceed_a_deck(dealt.cards):
        yield chance_of(dealt)  # For the result, so a deal that is only looked at is spared it.

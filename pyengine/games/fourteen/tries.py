"""How many tries a win took.

It took one, and one more each time that the player went back from a lost position to one that could
be won. Nothing is counted before the win, since the count would give a loss away.
"""

from collections.abc import Iterator
from typing import Any

from pyengine.core.attempt import Attempt
from pyengine.core.search import CachedSearch, Found, Search, cached_search, within
from pyengine.errors import NotKnownError
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.searches import winning_line
from pyengine.games.fourteen.solve.review import last_where

MOST_SECONDS = 20  # which only two decks can need
MOST_MISTAKES = 5  # that are looked for

# Positions that each follow from the one before by a move.
Path = tuple[Position, ...]


def tries(attempt: Attempt[Position]) -> int | None:
    """Of the first win. None if there is none, or while the count is not known."""
    lost = _lost_tries(attempt)
    return None if lost is None else 1 + len(lost)


def has_timed_out(attempt: Attempt[Position]) -> bool:
    return _needs_search(attempt) and _count(attempt).known and _count(attempt).answer is None


def mistakes(attempt: Attempt[Position]) -> list[int] | None:
    """For each of the first few lost tries, how many moves came before the one that lost it."""
    lost = _lost_tries(attempt)
    if not lost:
        return None if lost is None else []
    found, dealt = _last_winnable(lost[:MOST_MISTAKES]).answer, attempt.dealt.cards_left
    return None if found is None else [(dealt - last.cards_left) // 2 for last in found]


def searches(attempt: Attempt[Position]) -> Iterator[CachedSearch[Any]]:
    if _needs_search(attempt):
        yield _count(attempt)
        if lost := _lost_tries(attempt):
            yield _last_winnable(lost[:MOST_MISTAKES])


def _is_won(attempt: Attempt[Position]) -> bool:
    return bool(attempt.best.moves) and attempt.best.state.won


def _needs_search(attempt: Attempt[Position]) -> bool:
    return _is_won(attempt) and bool(attempt.retreats_to_best)


def _lost_tries(attempt: Attempt[Position]) -> tuple[Path, ...] | None:
    if _needs_search(attempt):
        return _count(attempt).answer
    return () if _is_won(attempt) else None


def _count(attempt: Attempt[Position]) -> CachedSearch[tuple[Path, ...] | None]:
    return _escapes(attempt.retreats[: attempt.retreats_to_best], attempt.best.states)


@cached_search(4)
def _escapes(retreats: tuple[Path, ...], win: Path) -> Search[tuple[Path, ...] | None]:
    """The ways back from a lost position to one that could be won.

    What is lost stays lost, so a run of undos has at most one, and only its two ends are searched.
    """
    winnable = dict.fromkeys(win, True)

    def is_winnable(position: Position) -> Search[bool]:
        if position not in winnable:
            winnable[position] = yield from _can_be_won(position)
        return winnable[position]

    def find() -> Search[tuple[Path, ...]]:
        found = []
        for path in _joined(retreats):
            yield
            if (yield from is_winnable(path[-1])):
                winnable.update(dict.fromkeys(path, True))
            elif (yield from is_winnable(path[0])):
                found.append(path)
        return tuple(found)

    return _in_time(find())


def _joined(retreats: tuple[Path, ...]) -> list[Path]:
    """Those with no move between them become one."""
    runs: list[Path] = []
    for path in retreats:
        goes_on = runs and runs[-1][0] == path[-1]
        runs.append(path[:-1] + runs.pop() if goes_on else path)
    return runs


@cached_search(4)
def _last_winnable(escapes: tuple[Path, ...]) -> Search[list[Position] | None]:
    def find() -> Search[list[Position]]:
        found = []
        for path in escapes:
            # Its first position is known to be winnable, and its last to be lost.
            last = yield from last_where(_can_be_won, path[1:-1])
            found.append(path[0 if last is None else last + 1])
        return found

    return _in_time(find())


def _can_be_won(position: Position) -> Search[bool]:
    return (yield from winning_line(position).find()) is not None


def _in_time(search: Search[Found]) -> Search[Found | None]:
    try:
        return (yield from within(MOST_SECONDS, search))
    except NotKnownError:
        return None

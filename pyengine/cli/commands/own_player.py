"""A user's player of Classic, from a Python file.

It plays in a process of its own, so that whatever it does, the command gives an answer or a cause.
There is only one, so that it can keep what it has worked out from game to game.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from pyengine.api.poker.classic import Player, classic_deal, play_on
from pyengine.api.poker.tables import AnyTable
from pyengine.cli.jobs import each_result_apart
from pyengine.errors import FaceUpError

MODULE = "own_player"


def player_scores(path: Path, table: AnyTable, numbers: range) -> tuple[int, ...]:
    scores: list[int] = []
    work = partial(_score, path, path.read_bytes(), table)
    try:
        for score in each_result_apart(work, numbers, unit="game"):
            scores.append(score)
    except ChildProcessError:
        deal = numbers[len(scores)]
        raise FaceUpError(f"{path}: its process ended before it had played deal {deal}") from None
    return tuple(scores)


def _score(path: Path, source: bytes, table: AnyTable, number: int) -> int:
    player = _loaded(path, source)
    with _running(path, f", on deal {number}"):
        return play_on(classic_deal(number, table), player).score


@cache
def _loaded(path: Path, source: bytes) -> Player:
    """Run the file as an import would, so that it can import the files beside it."""
    _set_streams()
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(path)
    sys.path.insert(0, str(path.resolve().parent))
    with _running(path, ""):
        exec(compile(source, path, "exec"), vars(module))
    player: Player | None = getattr(module, "player", None)
    if not callable(player):
        raise FaceUpError(f"{path} has no player: define player(grid, card, table) in it")
    return player


def _set_streams() -> None:
    """Keep what the player prints out of the answer, and let `input` and a debugger read."""
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    sys.stdin = os.fdopen(0, closefd=False)


@contextmanager
def _running(path: Path, when: str) -> Iterator[None]:
    """A fault in the code is named with its line."""
    try:
        yield
    except BaseException as error:  # Ctrl-C goes to the command, so any that comes here is a fault.
        lines = [one.lineno for one in extract_tb(error.__traceback__) if one.filename == str(path)]
        where = f"{path}, line {lines[-1]}" if lines else path
        kind = "" if isinstance(error, FaceUpError) else f"{type(error).__name__}: "
        raise FaceUpError(f"{where}{when}: {kind}{error}") from None

"""A user's player of Classic, from a Python file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from pyengine.api.poker.classic import Player, classic_deal, play_on
from pyengine.api.poker.tables import AnyTable
from pyengine.errors import FaceUpError

MODULE = "own_player"


def load_player(path: Path) -> Player:
    """Run the file as an import would, so that it can import the files beside it."""
    source = path.read_bytes()
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(path)
    sys.path.insert(0, str(path.resolve().parent))
    with _running(path, ""):
        exec(compile(source, path, "exec"), vars(module))
    player: Player | None = getattr(module, "player", None)
    if not callable(player):
        raise FaceUpError(f"{path} has no player: define player(grid, card, table) in it")
    return player


def player_score(player: Player, path: Path, table: AnyTable, number: int) -> int:
    with _running(path, f", on deal {number}"):
        return play_on(classic_deal(number, table), player).score


@contextmanager
def _running(path: Path, when: str) -> Iterator[None]:
    """What the code prints is kept out of the answer, and a fault in it is named with its line."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        lines = [one.lineno for one in extract_tb(error.__traceback__) if one.filename == str(path)]
        where = f"{path}, line {lines[-1]}" if lines else path
        kind = "" if isinstance(error, FaceUpError) else f"{type(error).__name__}: "
        raise FaceUpError(f"{where}{when}: {kind}{error}") from None

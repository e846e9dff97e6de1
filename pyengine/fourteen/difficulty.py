"""How hard a position is: how often random play wins it."""

from random import Random
from typing import Literal, NamedTuple

from pyengine.fourteen.rules import Position
from pyengine.fourteen.solver import winning_line
from pyengine.search import Search

Level = Literal["easy", "medium", "hard", "impossible"]


class Difficulty(NamedTuple):
    level: Level
    random_wins: float


def difficulty(position: Position) -> Search[Difficulty]:
    """The position's level, and the share of seeded random games that win it."""
    if (yield from winning_line(position)) is None:
        return Difficulty("impossible", 0.0)
    stream = Random(0)
    wins = 0
    for _ in range(50):
        here = position
        while moves := here.legal_moves():
            here = here.play(moves[int(stream.random() * len(moves))])
        wins += here.won
        yield
    share = wins / 50
    return Difficulty("easy" if share >= 0.3 else "medium" if share >= 0.1 else "hard", share)

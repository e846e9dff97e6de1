"""Dives from random starts, for the large positions in which the exact search can lose its way.

A dive fails at the far end, where it has no cards left to choose from. So each try first takes a
few pairs at random from that end, which gives the dive another finish to aim for.
"""

from collections.abc import Sequence
from itertools import cycle, product
from random import Random

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Column, Move, Position
from pyengine.games.fourteen.solve.dive import dive
from pyengine.games.fourteen.solve.packed import PackedColumns

PAIRS_TAKEN_FIRST = (0, 4, 8, 14)


def restarts(columns: Sequence[Column], pair: Move | None = None) -> Search[list[Move]]:
    """A winning line. For a lost position this never ends."""
    draw, start = Random(0).random, Position(tuple(columns))
    tries = cycle(product(PAIRS_TAKEN_FIRST, (False, True)))
    while True:
        yield
        count, backwards = next(tries)
        position, taken = start.upside_down() if backwards else start, list[Move]()
        while len(taken) < count and (moves := _without(position.legal_moves(), pair)):
            taken.append(moves[int(draw() * len(moves))])
            position = position.play(taken[-1])
        layout = PackedColumns(sorted(position.upside_down().columns, key=lambda _: draw()), pair)
        if (rest := dive(layout, layout.partners).line) is not None:
            line = taken + rest[::-1]
            return line[::-1] if backwards else line


def _without(moves: list[Move], pair: Move | None) -> list[Move]:
    return [move for move in moves if not {*move} & {*pair}] if pair else moves

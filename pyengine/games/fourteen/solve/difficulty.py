"""How hard a position is: how often a player who picks each move at random wins it."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Position, exceed_a_deck
from pyengine.games.fourteen.solve.packed import BIT, PackedColumns, members
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.fourteen.solve.some_wins import some_wins

Level = Literal["easy", "medium", "hard", "impossible"]

PLAYOUTS = 200
PLAYOUTS_PER_SLICE = 10
# The least share of random wins for each level. They cut the winnable deals roughly in three.
EASY = 0.12
MEDIUM = 0.03
# The site calls a deal Expert if its exact chance is below this.
EXPERT = 0.001
WIDTH_TO_RULE_OUT_EXPERT = 400


class Difficulty(NamedTuple):
    level: Level
    random_wins: float
    """The share of seeded random games that win."""


def difficulty(position: Position) -> Search[Difficulty]:
    """The position's level. It depends on the position alone."""
    if (yield from winning_line(position)) is None:
        return Difficulty("impossible", 0.0)
    layout = PackedColumns(position.columns)
    # Of all Random's methods, only random() promises the same stream in every Python version.
    draw = Random(0).random
    wins = 0
    for playout in range(PLAYOUTS):
        if playout % PLAYOUTS_PER_SLICE == 0:
            yield
        wins += _wins_at_random(layout, draw)
    share = wins / PLAYOUTS
    return Difficulty("easy" if share >= EASY else "medium" if share >= MEDIUM else "hard", share)


def may_be_expert(position: Position, level: Level) -> Search[bool]:
    """Some of a deal's wins are usually enough to show that it is not."""
    if level != "hard" or exceed_a_deck(position.cards):
        return False
    return (yield from some_wins(position, WIDTH_TO_RULE_OUT_EXPERT)).chance < EXPERT


def _wins_at_random(layout: PackedColumns, draw: Callable[[], float]) -> bool:
    """Play one game, taking each legal move with equal chance."""
    partners, leave = layout.partners, layout.leave
    uncovered = 0
    fresh = layout.uncovered
    moves: list[int] = []
    while True:
        while fresh:
            card = fresh.bit_length() - 1
            fresh ^= BIT[card]
            if mates := partners[card] & uncovered:
                moves += [BIT[card] | BIT[mate] for mate in members(mates)]
            uncovered |= BIT[card]
        if not moves:
            return not uncovered
        pair = moves[int(draw() * len(moves))]
        moves = [move for move in moves if not move & pair]
        uncovered ^= pair
        first = pair.bit_length() - 1
        second = (pair ^ BIT[first]).bit_length() - 1
        fresh = leave[first] ^ leave[second] ^ pair

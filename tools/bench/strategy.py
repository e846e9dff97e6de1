"""How many deals of Fourteen Out each of the Help page's habits wins."""

from random import Random

import pyengine
from pyengine.core.search import finish
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.fourteen.strategy import DEALS, WINS
from tools.course.habits import CROSSBLOCKS, CROWDS, Player, tallest

RANDOM_GAMES_A_DEAL = 20

PLAYERS = [Player(sees, tallest) for sees in ((), CROWDS, CROWDS + CROSSBLOCKS)]


def following(player: Player) -> pyengine.Strategy:
    return lambda position: (player.choices(position) or position.legal_moves())[0]


def at_random() -> pyengine.Strategy:
    draw = Random(0).random

    def choose(position: Position) -> Move:
        moves = position.legal_moves()
        return moves[int(draw() * len(moves))]

    return choose


def perfectly(position: Position) -> Move:
    return (finish(winning_line(position)) or position.legal_moves())[0]


def measure() -> list[int]:
    deals = range(1, DEALS + 1)
    trials = [
        pyengine.fourteen_trial(at_random(), [*deals] * RANDOM_GAMES_A_DEAL),
        *(pyengine.fourteen_trial(following(player), deals) for player in PLAYERS),
        pyengine.fourteen_trial(perfectly, deals),
    ]
    return [round(trial.mean * DEALS) for trial in trials]


def run() -> None:
    for habit, count in zip(WINS, measure(), strict=True):
        print(f"{habit!s:32}{count:4} of {DEALS}")


if __name__ == "__main__":
    run()

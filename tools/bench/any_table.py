"""The learner on two tables of each family, against random play and a greedy Monte Carlo player."""

from collections.abc import Mapping
from functools import partial
from random import Random
from time import process_time

from pyengine import Classic, Player, Trial, classic_trial, learn, table_points
from pyengine.api.poker.families import FAMILIES
from pyengine.core.cards import Card
from pyengine.games.poker.coach.bit_grid import BIT_OF, BitGrid, bits
from pyengine.games.poker.grid import PartGrid
from pyengine.games.poker.hands import AMERICAN, HANDS, hand_of
from pyengine.games.poker.learner.lines import GROWTH, UNFINISHED
from pyengine.games.poker.learner.numbered_grid import NumberedGrid
from tools.bench.coach import greedy_player

TABLES = [f"{family}:{seed}" for family in FAMILIES for seed in (1, 2)]
DEALS = range(1, 301)
LEARNING_GAMES = 50_000
SAMPLES, DEPTH = 30, 2
# By a line's number, finished or not.
HAND_OF_LINE = [hand_of(line.example()) for line in UNFINISHED] + list(HANDS)


def random_player(random: Random, grid: PartGrid, card: Card, table: object) -> int:
    return random.choice([cell for cell, placed in enumerate(grid) if placed is None])


def monte_carlo_player(worth: list[float], random: Random) -> Player:
    """It takes the cell that gains most when a few more cards are drawn and placed greedily."""

    def gain(position: NumberedGrid, card: int, choice: int) -> float:
        lines, after = position.lines, GROWTH[card]
        row, column = (lines[at] for at in position.empty[choice])
        return worth[after[row]] - worth[row] + worth[after[column]] - worth[column]

    def greedy_gain(position: NumberedGrid, cards: list[int]) -> float:
        total = 0.0
        for card in cards:
            gains = [gain(position, card, choice) for choice in range(len(position.empty))]
            total += max(gains)
            position = position.place(gains.index(max(gains)), card)
        return total

    def player(grid: PartGrid, card: Card, table: object) -> int:
        bit_grid, bit = BitGrid.from_grid(grid), BIT_OF[card]
        position, cells = NumberedGrid.of(bit_grid, AMERICAN), bit_grid.empty_cells()
        unseen, depth = list(bits(position.unseen & ~bit)), min(DEPTH, len(cells) - 1)
        samples = [random.sample(unseen, depth) for _ in range(SAMPLES)]

        def promise(choice: int) -> tuple[float, float]:
            later = sum(map(partial(greedy_gain, position.place(choice, bit)), samples))
            return gain(position, bit, choice) + later / SAMPLES, random.random()

        return cells[max(range(len(cells)), key=promise)]

    return player


def run() -> None:
    print(f"Deals {DEALS[0]} to {DEALS[-1]}, after learning from {LEARNING_GAMES:,} games")
    print("The ratio is the time to learn from a game, to that of playing one greedily")
    columns = ("learner", "Monte Carlo", "random")
    print(f"{'':15}{''.join(f'{name:>16}' for name in columns)}{'games/s':>9}{'ratio':>7}  points")
    for table in TABLES:
        points, random = table_points(table), Random(1)
        started = process_time()
        coach = learn(table, games=LEARNING_GAMES)
        learning = (process_time() - started) / LEARNING_GAMES
        rival = monte_carlo_player([points[hand] for hand in HAND_OF_LINE], random)
        ratio = learning / _seconds_a_greedy_game()
        players: list[Player] = [coach, rival, partial(random_player, random)]
        means = "".join(_mean(classic_trial(player, DEALS, table)) for player in players)
        print(f"{table:15}{means}{1 / learning:9.0f}{ratio:7.2f}  {_typed(points)}", flush=True)


def _seconds_a_greedy_game() -> float:
    started = process_time()
    classic_trial(greedy_player, DEALS)
    return (process_time() - started) / len(DEALS)


def _mean(trial: Trial[Classic]) -> str:
    return f"{trial.mean:.2f} ± {trial.standard_error:.2f}".rjust(16)


def _typed(points: Mapping[str, float]) -> str:
    return ",".join(str(points[hand]) for hand in reversed(HANDS))

"""A baseline for the learner: it sums a value for each line, plays greedily, and learns by TD(0).

A line's value depends only on its kind, its direction and the move number. No card is counted.
"""

from random import Random

from pyengine import Player, classic_trial
from pyengine.api.poker.tables import table_of
from pyengine.core.cards import Card
from pyengine.games.poker.coach.bit_grid import BIT_OF, BitGrid
from pyengine.games.poker.grid import CELLS, SIDE, PartGrid
from pyengine.games.poker.hands import Table
from pyengine.games.poker.learner.first_guess import first_guess
from pyengine.games.poker.learner.lines import FINISHED, GROWTH, KIND_OF
from pyengine.games.poker.learner.numbered_grid import NumberedGrid
from pyengine.games.poker.learner.weights import COLUMN, ROW

TABLES = {
    "American": "0,2,5,10,15,20,25,50,75,100",
    "Ameritish": "0,2,5,9,17,11,18,30,51,58",
    "Random": "-41,96,-7,-113,58,-90,22,104,-65,13",
    "Hypercorner": "-1,1,-1,1,1,-1,-1,1,-1,1",
    "Single hand": "0,0,1,0,0,0,0,0,0,0",
}
DEALS = range(1, 2001)
LEARNING_GAMES = 300_000
FIRST_STEP = 0.01

# By the cells still empty, then the line's place, then its kind. Parallel lines share a list.
Values = list[list[list[float]]]


def best_choice(grid: NumberedGrid, card: int, values: Values) -> tuple[int, float]:
    """Which of the empty cells to take, and what the grid is then worth."""
    by_place, after = values[len(grid.empty) - 1], GROWTH[card]
    worth, gains = grid.settled, {}
    for at, line in grid.lines.items():
        by_kind, grown = by_place[at], after[line]
        before = by_kind[KIND_OF[line]]
        later = by_kind[KIND_OF[grown]] if grown < FINISHED else grid.points[grown - FINISHED]
        worth += before
        gains[at] = later - before
    by_cell = [gains[row] + gains[column] for row, column in grid.empty]
    gain = max(by_cell)
    return by_cell.index(gain), worth + gain


def learn_game(start: NumberedGrid, cards: list[int], values: Values, step: float) -> None:
    grid, expected = start, 0.0
    for card in cards:
        choice, worth = best_choice(grid, card, values)
        if grid is not start:
            by_place = values[len(grid.empty)]
            for at, line in grid.lines.items():
                by_place[at][KIND_OF[line]] += step * (worth - expected)
        grid, expected = grid.place(choice, card), worth


def first_values(table: Table) -> Values:
    """The learner's own first guess, so that neither has the better start."""
    of_kind, values = first_guess(table).of_kind, []
    for move in reversed(range(CELLS)):
        rows, columns = ([by_move[move] for by_move, *_ in of_kind[way]] for way in (ROW, COLUMN))
        values.append([rows] * SIDE + [columns] * SIDE)
    return values


def learned_player(table: Table, games: int) -> Player:
    values = first_values(table)
    start, random, deck = NumberedGrid.of(BitGrid(), table), Random(0), list(BIT_OF.values())
    for game in range(games):
        learn_game(start, random.sample(deck, CELLS), values, FIRST_STEP * (1 - game / games))

    def player(grid: PartGrid, card: Card, _: object) -> int:
        cells = BitGrid.from_grid(grid)
        choice, _ = best_choice(NumberedGrid.of(cells, table), BIT_OF[card], values)
        return cells.empty_cells()[choice]

    return player


def run() -> None:
    print(f"Deals {DEALS[0]} to {DEALS[-1]:,}, after learning from {LEARNING_GAMES:,} games")
    for family, typed in TABLES.items():
        player = learned_player(table_of(typed), LEARNING_GAMES)
        trial = classic_trial(player, DEALS, typed)
        print(f"{family:15}{trial.mean:8.2f} ± {trial.standard_error:.2f}", flush=True)

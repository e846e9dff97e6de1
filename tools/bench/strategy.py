"""How many deals of Fourteen Out each of the Help page's habits wins."""

from collections.abc import Callable

from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain.proof import Deadlock
from pyengine.games.fourteen.explain.suppose import Supposer
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.difficulty import difficulty
from pyengine.games.fourteen.strategy import DEALS, WINS

Habit = Callable[[Position, Move], int]  # of the moves still in question, the highest are kept


def tallest(position: Position, move: Move) -> int:
    return sum(len(position.columns[place]) for place in position.places_of(move))


def _avoiding(most_gates: int) -> Habit:
    def leaves_no_deadlock(position: Position, move: Move) -> int:
        found = Supposer(position.play(move).columns).deadlock()
        proof = found and found.proof
        if not isinstance(proof, Deadlock) or len(proof.gates) > most_gates:
            return True
        return len(proof.gates) > 1 and proof.backwards

    return leaves_no_deadlock


HABITS: list[list[Habit]] = [
    [tallest],
    [_avoiding(1), tallest],
    [_avoiding(2), tallest],
]


def wins(habits: list[Habit], number: int) -> bool:
    position = numbered_deal(number)
    while moves := position.legal_moves():
        for habit in habits:
            scores = [habit(position, move) for move in moves] if moves[1:] else [0]
            moves = [move for move, one in zip(moves, scores, strict=True) if one == max(scores)]
        position = position.play(moves[0])
    return position.won


def measure() -> list[int]:
    deals = range(1, DEALS + 1)
    levels = [finish(difficulty(numbered_deal(number))) for number in deals]
    return [
        round(sum(level.random_wins for level in levels)),
        *(sum(wins(habits, number) for number in deals) for habits in HABITS),
        sum(level.level != "impossible" for level in levels),
    ]


def run() -> None:
    for habit, count in zip(WINS, measure(), strict=True):
        print(f"{habit:32}{count:4} of {DEALS}")


if __name__ == "__main__":
    run()

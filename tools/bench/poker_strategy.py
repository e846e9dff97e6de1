"""The figures on poker's Help pages, and how often Classic's reasons are specific ones."""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from itertools import accumulate, pairwise
from random import Random
from statistics import mean, median

from pyengine import Player, classic_trial, coach_player
from pyengine.core.cards import RANKS, SUITS, Card
from pyengine.core.search import finish
from pyengine.games.poker.classic.advice.hints import AS_GOOD, against_rival
from pyengine.games.poker.classic.advice.reasons import reason_for
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.strategy import AVERAGES, DEALS
from pyengine.games.poker.coach.advice import best_cell, cell_values
from pyengine.games.poker.deals import daily_puzzle, numbered_deal
from pyengine.games.poker.grid import (
    SIDE,
    Grid,
    PartGrid,
    cards_in,
    grid_score,
    line_scores,
    swapped,
)
from pyengine.games.poker.hands import STRAIGHTS
from pyengine.games.poker.puzzle.goals import target_for
from pyengine.games.poker.puzzle.strategy import FINDINGS, YEAR
from pyengine.games.poker.search.anneal import anneal
from pyengine.games.poker.search.beam import beam_for
from pyengine.games.poker.search.best import best_grid
from pyengine.games.poker.search.line_sums import SWAPS, LineSums
from pyengine.games.poker.search.routes import par_route

REASONED_GAMES = 100

Habit = Callable[[PartGrid, Card, int], int]  # the highest cells go on to the next habit


def most_points(grid: PartGrid, card: Card, cell: int) -> int:
    return grid_score([card if at == cell else one for at, one in enumerate(grid)])


def suits_column(grid: PartGrid, card: Card, cell: int) -> int:
    return {SUITS.index(card[1]): 2, len(SUITS): 1}.get(cell % SIDE, 0)


def ranks_row(grid: PartGrid, card: Card, cell: int) -> int:
    return sum(other[0] == card[0] for other in cards_in(grid, cell // SIDE))


def no_third_rank(grid: PartGrid, card: Card, cell: int) -> int:
    return len({other[0] for other in cards_in(grid, cell // SIDE)}) != 2


def with_habits(*habits: Habit) -> Player:
    chance = Random(0)

    def play(grid: PartGrid, card: Card, table: str) -> int:
        empty = [cell for cell, placed in enumerate(grid) if not placed]
        return max(
            empty, key=lambda cell: [*(one(grid, card, cell) for one in habits), chance.random()]
        )

    return play


PLAYERS: list[Callable[[], Player]] = [
    with_habits,
    lambda: with_habits(most_points),
    lambda: with_habits(suits_column),
    lambda: with_habits(suits_column, ranks_row),
    lambda: with_habits(suits_column, ranks_row, no_third_rank),
    lambda: coach_player,
]


def reasons() -> None:
    """In the games of a player with good habits."""
    player, hints, costly = PLAYERS[-2](), [], []
    for number in range(1, REASONED_GAMES + 1):
        game = ClassicPosition(numbered_deal(number).cards)
        while card := game.in_hand:
            values = finish(cell_values(game.grid, card))
            best, cell = best_cell(values), player(game.grid, card, game.table)
            if reason := finish(against_rival(game, best, values)):
                hints.append(bool(reason.merit))
            if values[best] - values[cell] > AS_GOOD:
                costly.append(bool(reason_for(game, best, cell).merit))
            game = game.place(cell)
    print(f"A specific reason: {mean(hints):.0%} of hints, {mean(costly):.0%} of costly moves")


def _climbs_to(cards: Grid, target: int) -> bool:
    sums = LineSums(cards)
    while sums.gain(swap := max(SWAPS, key=sums.gain)) > 0:
        sums.swap(*swap)
    return sums.score >= target


def findings_of(day: date) -> tuple[list[bool | None], int, int]:
    """Each finding, or None where it cannot hold; and the annealed and the best score."""
    deal = daily_puzzle(day)
    cards, annealed = deal.cards, finish(anneal(deal))
    best, target = finish(best_grid(cards, known=annealed.grid)), target_for(annealed.score)
    par = finish(par_route(finish(beam_for(cards)), cards, target, annealed.grid))
    scores = map(grid_score, accumulate(par.swaps, swapped, initial=cards))
    hands = [line.hand for line in line_scores(best.grid)]
    has_run = any({rank + suit for rank in run} <= {*cards} for run in STRAIGHTS for suit in SUITS)
    has_four = any({rank + suit for suit in SUITS} <= {*cards} for rank in RANKS)
    flushes = (sum("flush" in hand for hand in side) for side in (hands[:SIDE], hands[SIDE:]))
    found = [
        bool({"straight flush", "royal flush"} & {*hands}) if has_run else None,
        "four of a kind" in hands if has_four else None,
        max(flushes) >= 3,
        _climbs_to(cards, target),
        any(after < before for before, after in pairwise(scores)),
    ]
    return found, annealed.score, best.score


def run() -> None:
    for habit, player in zip(AVERAGES, PLAYERS, strict=True):
        trial = classic_trial(player(), range(1, DEALS + 1))
        print(f"{habit:32}{trial.mean:6.1f} ± {trial.standard_error:.1f}", flush=True)
    reasons()
    days = [findings_of(date(YEAR, 1, 1) + timedelta(day)) for day in range(365)]
    for at, finding in enumerate(FINDINGS):
        counts = Counter(found[at] for found, _, _ in days)
        print(f"{finding:52}{counts[True]:4} of {counts[True] + counts[False]}")
    print(f"Annealing: median {median(annealed for _, annealed, _ in days)}", end=", ")
    print(f"Perfect on {sum(annealed == best for _, annealed, best in days)} days")


if __name__ == "__main__":
    run()

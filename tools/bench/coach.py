"""The Classic coach: time a move, against scoring the grid once for each empty cell."""

from statistics import fmean
from time import process_time
from typing import get_args

from pyengine import Player, Table, classic_trial, coach_player
from pyengine.api.poker.tables import table_of
from pyengine.core.cards import Card
from pyengine.games.poker.grid import PartGrid, grid_score

DEALS = range(1, 101)


def greedy_player(grid: PartGrid, card: Card, table: Table) -> int:
    """The baseline: the cell that scores most at once."""
    points = table_of(table)
    empty = (cell for cell, placed in enumerate(grid) if placed is None)
    return max(empty, key=lambda cell: grid_score([*grid[:cell], card, *grid[cell + 1 :]], points))


def run() -> None:
    print(
        f"Classic coach, deals {DEALS[0]} to {DEALS[-1]}, in milliseconds of processor time a move"
    )
    print(f"{'':10}{'mean':>8}{'worst':>8}{'baseline':>10}{'ratio':>8}")
    for table in get_args(Table):
        coach: list[float] = []
        baseline: list[float] = []
        # Deal by deal, so that both players share any load.
        for number in DEALS:
            classic_trial(_timed(coach_player, coach), [number], table)
            classic_trial(_timed(greedy_player, baseline), [number], table)
        mean, usual = fmean(coach), fmean(baseline)
        print(f"{table:10}{mean:8.2f}{max(coach):8.1f}{usual:10.2f}{mean / usual:8.2f}")


def _timed(player: Player, milliseconds: list[float]) -> Player:
    def timed_player(grid: PartGrid, card: Card, table: Table) -> int:
        start = process_time()
        cell = player(grid, card, table)
        milliseconds.append((process_time() - start) * 1000)
        return cell

    return timed_player

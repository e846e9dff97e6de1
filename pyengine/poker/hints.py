"""Hints: a short way from the player's grid to one that makes a goal."""

from collections.abc import Sequence
from typing import NamedTuple

from pyengine.poker.arrangements import nearest_places
from pyengine.poker.grid import Grid, Swap, grid_score, swapped
from pyengine.search import Search, finish


class Plan(NamedTuple):
    """Swaps that make a goal, and the grid that they lead to. The hint is the first."""

    swaps: tuple[Swap, ...]
    grid: Grid


def swaps_to(grid: Grid, goal: Grid) -> list[Swap]:
    """The fewest swaps that give the goal's ten lines, in any order and either way round."""
    swaps = []
    for card, place in finish(nearest_places(grid, goal)).items():
        if grid[place] != card:
            swaps.append((grid.index(card), place))
            grid = swapped(grid, swaps[-1])
    return swaps


def plan(grid: Grid, goal_score: int, known: Sequence[Grid]) -> Search[Plan]:
    """The shortest way found to the goal, which one of the known grids must make."""
    yield
    if grid_score(grid) >= goal_score:
        return Plan((), grid)
    swaps = min((swaps_to(grid, k) for k in known if grid_score(k) >= goal_score), key=len)
    for swap in swaps:
        grid = swapped(grid, swap)
    return Plan(tuple(swaps), grid)

"""Few swaps to a score, for par and for hints: the shorter of a beam's route and a plan.

Why following plans never loops: a plan is the shortest of several routes, and each route, once
its first swap is made, is still among the routes found from the new grid. So every hint leaves
a plan at least one swap shorter, and the first has at most 24, as any trip between grids does.

The routes are a climb, which takes the most gainful swap each time; one of the few most gainful
swaps and then a climb; and any part of the trip to a known grid and then a climb. A hint's beam
avoids every grid that the player has passed through, so it does not loop either.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from heapq import nlargest
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search, or_else
from pyengine.games.poker.grid import (
    CELLS,
    LINES,
    Grid,
    PartGrid,
    Swap,
    grid_score,
    line_scores,
    swapped,
)
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.search.arrangements import Places, nearest_places
from pyengine.games.poker.search.beam import Beam
from pyengine.games.poker.search.best.proof import obstacle_to_proof
from pyengine.games.poker.search.line_sums import SWAPS, LineSums
from pyengine.games.poker.search.within import shortest_route

# How many of the most gainful first swaps get a climb of their own.
_OPENINGS = 4
PAR_WIDTH = 1000
HINT_WIDTH = 60
# To prove one more would take seconds, and hints wait for par.
LONGEST_PROVEN = 5
_PROOF_SLICES = 3000


class Plan(NamedTuple):
    """Swaps, and the grid that they lead to. The hint is the first."""

    swaps: tuple[Swap, ...]
    grid: Grid
    proven: bool = False  # whether no fewer swaps make its goal

    def then(self, swap: Swap) -> "Plan":
        return Plan((*self.swaps, swap), swapped(self.grid, swap))


def par_route(beam: Beam, dealt: Grid, target: int, annealed: Grid) -> Search[Plan]:
    """The fewest swaps found to the target. Fewer may exist, unless it is proven."""
    found = yield from _route(beam, PAR_WIDTH, [dealt], target, [annealed])
    if len(found.swaps) > LONGEST_PROVEN:
        return found
    return (yield from or_else(_proven(found, dealt, target, beam.table), _PROOF_SLICES, found))


def _proven(found: Plan, dealt: Grid, target: int, table: Table) -> Search[Plan]:
    if len(found.swaps) > 1 and (
        shorter := (yield from shortest_route(dealt, target, len(found.swaps) - 1, table))
    ):
        found = reduce(Plan.then, shorter, Plan((), dealt))
    return found._replace(proven=True)


def hint_route(beam: Beam, line: Sequence[Grid], goal: int, known: Sequence[Grid]) -> Search[Plan]:
    """A way on from the last grid of a line of play. One of the known grids must make the goal.

    Hints never loop, even if each is found afresh. A beam's route leads to a grid that the line has
    not been to, and there are only so many of those. A plan leaves a shorter plan.
    """
    return _route(beam, HINT_WIDTH, line, goal, known)


def _route(
    beam: Beam, width: int, line: Sequence[Grid], goal: int, known: Sequence[Grid]
) -> Search[Plan]:
    stay = Plan((), line[-1])
    if grid_score(stay.grid, beam.table) >= goal:
        return stay
    sure = yield from plan(stay.grid, goal, known, beam.table)
    swaps = yield from beam.route(stay.grid, goal, width, len(sure.swaps) - 1, avoid=line)
    return reduce(Plan.then, swaps, stay) if swaps else sure


def swaps_to(grid: Grid, goal: Grid) -> Search[list[Swap]]:
    """The fewest swaps that give the goal's ten lines, in any order and either way round."""
    *_, arrived = _trip(grid, (yield from nearest_places(grid, goal)), AMERICAN)
    return list(arrived.swaps)


def plan(
    grid: Grid, goal_score: int, known: Sequence[Grid], table: Table = AMERICAN
) -> Search[Plan]:
    """The shortest way found to the goal, which one of the known grids must make.

    A route makes a few swaps of a trip to a known grid, or one good swap, or none, and then climbs.
    """
    stay = Plan((), grid)
    starts = [stay, *map(stay.then, nlargest(_OPENINGS, SWAPS, key=LineSums(grid, table).gain))]
    aims = [
        _needed_cards(goal, goal_score, table)
        for goal in known
        if grid_score(goal, table) >= goal_score
    ]
    if not aims:
        raise ValueError(f"no known grid makes {goal_score}")
    for aim in dict.fromkeys(aims):
        starts += _trip(grid, (yield from nearest_places(grid, aim)), table)
        yield
    shortest, limit = stay, CELLS - 1
    for start in sorted(dict.fromkeys(starts), key=lambda start: len(start.swaps)):
        if route := (yield from _climb(start, goal_score, limit, table)):
            shortest, limit = route, len(route.swaps) - 1
    return shortest


def _climb(route: Plan, goal_score: int, limit: int, table: Table) -> Search[Plan | None]:
    """Go on by the most gainful swap each time, if that makes the goal within the limit."""
    sums = LineSums(route.grid, table)
    while sums.score < goal_score and len(route.swaps) < limit:
        yield
        swap = max(SWAPS, key=sums.gain)
        if sums.gain(swap) <= 0:
            return None
        sums.swap(*swap)
        route = route.then(swap)
    return route if sums.score >= goal_score and len(route.swaps) <= limit else None


def _trip(grid: Grid, places: Places, table: Table) -> Iterator[Plan]:
    """Each stage of putting one card after another in its place, the most gainful first."""
    route, sums = Plan((), grid), LineSums(grid, table)
    yield route
    while swaps := [
        (cell, places[card])
        for cell, card in enumerate(route.grid)
        if places.get(card, cell) != cell
    ]:
        swap = max(swaps, key=sums.gain)
        sums.swap(*swap)
        yield (route := route.then(swap))


def _needed_cards(grid: Grid, goal_score: int, table: Table) -> PartGrid:
    """The grid without the cards that the goal can spare, taken from its poorest lines first."""
    if obstacle_to_proof(table):  # A card that is left to lie anywhere might spoil a hand.
        return grid
    points = [line.points for line in line_scores(grid, table)]

    def at_stake(cell: int) -> int:
        return sum(worth for worth, line in zip(points, LINES, strict=True) if cell in line)

    needed: list[Card | None] = list(grid)
    for cell in sorted(range(CELLS), key=at_stake):
        needed[cell] = None
        if grid_score(needed, table) < goal_score:
            needed[cell] = grid[cell]
    return tuple(needed)

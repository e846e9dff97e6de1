"""Par, and the routes that hints follow: the shorter of a beam's and a plan's."""

from collections.abc import Sequence
from functools import reduce

from pyengine.core.search import Search
from pyengine.games.poker.grid import Grid, grid_score
from pyengine.games.poker.search.beam import Beam
from pyengine.games.poker.search.hints import Plan, plan

PAR_WIDTH = 1000
HINT_WIDTH = 60


def par_route(beam: Beam, dealt: Grid, target: int, annealed: Grid) -> Search[Plan]:
    """The fewest swaps found to the target. Fewer may exist."""
    return _route(beam, PAR_WIDTH, [dealt], target, [annealed])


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
    if grid_score(stay.grid) >= goal:
        return stay
    sure = yield from plan(stay.grid, goal, known)
    swaps = yield from beam.route(stay.grid, goal, width, len(sure.swaps) - 1, avoid=line)
    return reduce(Plan.then, swaps, stay) if swaps else sure

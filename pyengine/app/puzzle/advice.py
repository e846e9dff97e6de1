"""Hints for the Puzzle."""

from pyengine.app.attempt import Attempt
from pyengine.app.display import Note, action, note
from pyengine.app.poker_board import cell_marks, line_cards
from pyengine.app.puzzle import goals
from pyengine.app.puzzle.board import swap_name
from pyengine.app.words import counted
from pyengine.core.search import Search
from pyengine.games.poker.grid import LINES, grid_score, line_scores, swapped
from pyengine.games.poker.search.hints import Plan, plan

NOTHING_HIGHER = "No grid is known that scores more than this one."


def _next_plan(attempt: Attempt) -> Search[tuple[goals.Goal, Plan]]:
    """The way to the first goal not yet reached, or back to the last one."""
    annealed = yield from goals.engine_grid(attempt.deal).find()
    ladder, known = goals.star_goals(annealed.score), [annealed.grid]
    if attempt.peak >= ladder[-1].score:
        best = yield from goals.best(attempt.deal).find()
        ladder += goals.further_goals(annealed.score, best.score, best.proven)
        known.append(best.grid)
    goal = next((goal for goal in ladder if goal.score > attempt.peak), ladder[-1])
    return goal, (yield from plan(goals.grid_of(attempt.state), goal.score, known))


def hint(attempt: Attempt) -> Search[Note]:
    goal, way = yield from _next_plan(attempt)
    if not way.swaps:
        return note(NOTHING_HIGHER)
    grid, swap = goals.grid_of(attempt.state), way.swaps[0]
    dip = " The score dips first." if grid_score(swapped(grid, swap)) < grid_score(grid) else ""
    return note(
        f"Swap {swap_name(grid, swap)}: {counted(len(way.swaps), 'swap')} to {goal.name}.{dip}",
        marks=cell_marks(swap, "hint"),
        helps=True,
    )


def nudge(attempt: Attempt) -> Search[Note]:
    """The best hand that the hinted grid has and the player's lacks."""
    goal, way = yield from _next_plan(attempt)
    if not way.swaps:
        return note(NOTHING_HIGHER)
    grid, scores = goals.grid_of(attempt.state), line_scores(way.grid)
    lines = range(len(LINES))
    held = {frozenset(line_cards(grid, line)) for line in lines}
    had = line_scores(grid)
    lacking = [
        line
        for line in lines
        if frozenset(line_cards(way.grid, line)) not in held and scores[line] != had[line]
    ]
    line = max(lacking, key=lambda line: scores[line].points)
    hand, points = scores[line]
    return note(
        f"For {goal.name}, line up the marked cards: {hand}, {counted(points, 'point')}.",
        action("Show a swap", "advise:hint"),
        marks=cell_marks(map(grid.index, line_cards(way.grid, line)), "hint"),
        helps=True,
    )

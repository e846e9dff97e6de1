"""Hints for the Puzzle."""

from pyengine.core.attempt import Attempt
from pyengine.core.search import Search
from pyengine.core.showing import Advice
from pyengine.core.views import asking, marked, note
from pyengine.games.poker.grid import LINES, Grid, grid_score, line_scores, swapped
from pyengine.games.poker.puzzle import facts, words
from pyengine.games.poker.puzzle.board import cards_at
from pyengine.games.poker.puzzle.goals import Goal, further_goals, star_goals
from pyengine.games.poker.search.hints import Plan, plan

NOTHING_HIGHER = Advice(note(words.NOTHING_HIGHER), helps=False)


def _next_plan(attempt: Attempt[Grid]) -> Search[tuple[Goal, Plan]]:
    """The way to the first goal not yet reached, or back to the last one."""
    annealed = yield from facts.engine_grid(attempt.deal).find()
    ladder, known = star_goals(annealed.score), [annealed.grid]
    if attempt.peak >= ladder[-1].score:
        best = yield from facts.best(attempt.deal).find()
        ladder += further_goals(annealed.score, best.score, best.proven)
        known.append(best.grid)
    goal = next((goal for goal in ladder if goal.score > attempt.peak), ladder[-1])
    return goal, (yield from plan(attempt.state, goal.score, known))


def hint(attempt: Attempt[Grid]) -> Search[Advice]:
    goal, way = yield from _next_plan(attempt)
    if not way.swaps:
        return NOTHING_HIGHER
    grid, swap = attempt.state, way.swaps[0]
    said = [words.swap_toward(cards_at(grid, swap), len(way.swaps), goal.id)]
    if grid_score(swapped(grid, swap)) < grid_score(grid):
        said.append(words.DIPS_FIRST)
    return Advice(note(" ".join(said), marks=marked(swap, "hint")))


def nudge(attempt: Attempt[Grid]) -> Search[Advice]:
    """The best hand that the hinted grid has and the player's lacks."""
    goal, way = yield from _next_plan(attempt)
    if not way.swaps:
        return NOTHING_HIGHER
    grid = attempt.state
    held = {frozenset(cards_at(grid, line)) for line in LINES}
    lacking = [
        (wanted, cards_at(way.grid, line))
        for line, had, wanted in zip(LINES, line_scores(grid), line_scores(way.grid), strict=True)
        if frozenset(cards_at(way.grid, line)) not in held and wanted != had
    ]
    (hand, points), cards = max(lacking, key=lambda line: line[0].points)
    marks = marked([grid.index(card) for card in cards], "hint")
    text = words.line_up(goal.id, hand, points)
    return Advice(note(text, asking(words.SHOW_A_SWAP, "hint"), marks=marks))

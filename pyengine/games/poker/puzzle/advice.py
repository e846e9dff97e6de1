"""Hints for the Puzzle."""

from pyengine.core.attempt import Attempt
from pyengine.core.deal import Deal
from pyengine.core.memory import remembered
from pyengine.core.search import Search
from pyengine.core.showing import Advice
from pyengine.core.views import Note, asking, marked, note
from pyengine.games.poker.grid import Grid, grid_score, swapped
from pyengine.games.poker.puzzle import facts, words
from pyengine.games.poker.puzzle.aims import aim_of, most_wanted
from pyengine.games.poker.puzzle.board import cards_at
from pyengine.games.poker.puzzle.goals import Goal, target_for
from pyengine.games.poker.search.hints import Plan
from pyengine.games.poker.search.routes import hint_route

NOTHING_HIGHER = Advice(note(words.NOTHING_HIGHER), helps=False)


def hint(attempt: Attempt[Grid]) -> Search[Advice]:
    goal, way = yield from _way_on(attempt)
    return Advice(next_swap(attempt.state, way, goal.id)) if way.swaps else NOTHING_HIGHER


def nudge(attempt: Attempt[Grid]) -> Search[Advice]:
    goal, way = yield from _way_on(attempt)
    if not way.swaps:
        return NOTHING_HIGHER
    aim = most_wanted(attempt.state, way.grid)
    marks = marked([attempt.state.index(card) for card in aim.cards], "hint")
    text = words.line_up(goal.id, aim.made, aim.points)
    return Advice(note(text, asking(words.SHOW_A_SWAP, "hint"), marks=marks))


def next_swap(grid: Grid, way: Plan, goal: words.GoalId) -> Note:
    """The first swap of a route, and the hand that it is for."""
    swap = way.swaps[0]
    cards, after, aim = cards_at(grid, swap), swapped(grid, swap), aim_of(swap, grid, way.grid)
    if aim is None:
        aim = most_wanted(grid, way.grid)
        purpose = words.swap_on_the_way(cards, aim.made)
    else:
        say = words.swap_makes if aim.is_made_in(after) else words.swap_toward
        purpose = say(cards, aim.made, aim.line)
    dips = [words.DIPS_FIRST] if grid_score(after) < grid_score(grid) else []
    marks = marked([grid.index(card) for card in aim.cards], "look") | marked(swap, "hint")
    return note(" ".join([purpose, *dips, words.swaps_left(len(way.swaps), goal)]), marks=marks)


def _way_on(attempt: Attempt[Grid]) -> Search[tuple[Goal, Plan]]:
    """To three stars, and once they are earned to the highest score there is."""
    deal, line = attempt.deal, attempt.line.states
    annealed = yield from facts.engine_grid(deal).find()
    goal = Goal("star-3", target_for(annealed.score))
    if attempt.peak < goal.score:
        par = yield from facts.par(deal).find()
        if rest := _rest_of(par, deal.dealt, attempt.state):
            return goal, rest
        known = [par.grid, annealed.grid]
    else:
        best = yield from facts.best(deal).find()
        goal, known = Goal("perfect" if best.proven else "highest", best.score), [best.grid]
    return goal, (yield from route(deal, line, goal.score, tuple(known)).find())


@remembered(32)
def route(
    deal: Deal[Grid], line: tuple[Grid, ...], goal: int, known: tuple[Grid, ...]
) -> Search[Plan]:
    """A player who follows a hint keeps to its route."""
    hinted = route(deal, line[:-1], goal, known).answer
    if hinted and (rest := _rest_of(hinted, line[-2], line[-1])):
        return rest
    beam = yield from facts.beam(deal).find()
    return (yield from hint_route(beam, line, goal, known))


def _rest_of(way: Plan, start: Grid, grid: Grid) -> Plan | None:
    """What is left of a route from a grid that it passes."""
    for made in range(len(way.swaps)):
        if start == grid:
            return Plan(way.swaps[made:], way.grid)
        start = swapped(start, way.swaps[made])
    return None

"""Hints for the Puzzle: the next swap of a route, and the hand that it is for."""

from collections import Counter
from typing import NamedTuple

from pyengine.core.attempt import Attempt
from pyengine.core.cards import Card
from pyengine.core.deals import Source
from pyengine.core.page import Mark, Marks, Note, asking, marked, note
from pyengine.core.search import Search, cached_search
from pyengine.core.view import Advice
from pyengine.games.poker.grid import LINES, Grid, Swap, cards_in, swapped
from pyengine.games.poker.hands import Made, Table, made_by, scoring_cards
from pyengine.games.poker.puzzle import searches, words
from pyengine.games.poker.puzzle.goals import Goal, target_for
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.puzzle.view import cards_at
from pyengine.games.poker.search.routes import Plan, hint_route
from pyengine.language import sentences

NOTHING_HIGHER = Advice(note(words.NOTHING_HIGHER))


class Aim(NamedTuple):
    """A hand of the grid that a route leads to."""

    points: int
    line: int
    made: Made
    cards: list[Card]

    def placed_in(self, grid: Grid) -> int:
        return len({*self.cards} & {*cards_in(grid, self.line)})

    def is_made_in(self, grid: Grid) -> bool:
        return made_by(cards_in(grid, self.line)) == self.made


def aim_of(swap: Swap, grid: Grid, goal: Grid, table: Table) -> Aim | None:
    """The best unmade hand that the swap brings a card to."""
    after = swapped(grid, swap)
    served = (aim for aim in _aims(goal, table) if aim.placed_in(after) > aim.placed_in(grid))
    return next((aim for aim in served if not aim.is_made_in(grid)), None)


def most_wanted(grid: Grid, goal: Grid, table: Table) -> Aim:
    """For a goal that scores more: its best hand that does not score already, in any line."""
    lines = [cards_in(grid, line) for line in range(len(LINES))]
    aims = _aims(goal, table)
    apart = [aim for aim in aims if not any({*aim.cards} <= {*cards} for cards in lines)]
    lacking = Counter(aim.made for aim in aims) - Counter(map(made_by, lines))
    # Where a full house is worth less than its parts, the goal may only part cards.
    apart = apart or aims
    return next((aim for aim in apart if aim.made in lacking), apart[0])


def _aims(goal: Grid, table: Table) -> list[Aim]:
    aims = []
    for line in range(len(LINES)):
        made = made_by(cards := cards_in(goal, line))
        if points := table.points_for(made.hand):
            aims.append(Aim(points, line, made, scoring_cards(cards)))
    return sorted(aims, key=lambda aim: -aim.points)


def hint(attempt: Attempt[PuzzlePosition]) -> Search[Advice]:
    goal, way = yield from _way_on(attempt)
    return Advice(next_swap(attempt.state, way, goal.id)) if way.swaps else NOTHING_HIGHER


def nudge(attempt: Attempt[PuzzlePosition]) -> Search[Advice]:
    goal, way = yield from _way_on(attempt)
    if not way.swaps:
        return NOTHING_HIGHER
    aim, marks = aim_with_marks(attempt.state, way.grid)
    text = words.line_up(goal.id, aim.made, aim.points)
    return Advice(note(text, asking(words.SHOW_A_SWAP, "hint"), marks=marks))


def aim_with_marks(position: PuzzlePosition, goal: Grid, mark: Mark = "hint") -> tuple[Aim, Marks]:
    aim = most_wanted(position.grid, goal, position.table)
    return aim, marked([position.grid.index(card) for card in aim.cards], mark)


def next_swap(position: PuzzlePosition, way: Plan, goal: words.GoalId) -> Note:
    """The first swap of a route, and the hand that it is for."""
    (grid, table, _), swap = position, way.swaps[0]
    cards, after = cards_at(grid, swap), position.swap(swap)
    aim = aim_of(swap, grid, way.grid, table)
    if aim is None:
        purpose = words.swap_on_the_way(cards, most_wanted(grid, way.grid, table).made)
    else:
        wording = words.swap_makes if aim.is_made_in(after.grid) else words.swap_toward
        purpose = wording(cards, aim.made, aim.line)
    dips = words.DIPS_FIRST if after.score < position.score else None
    text = sentences(purpose, dips, words.swaps_left(len(way.swaps), goal))
    return note(text, marks=marked(swap, "hint"))


def _way_on(attempt: Attempt[PuzzlePosition]) -> Search[tuple[Goal, Plan]]:
    """To the target, and once that is made to the highest score there is."""
    annealed = yield from searches.engine_grid(*searches.of(attempt)).find()
    goal, line = Goal("target", target_for(annealed.score)), attempt.line.states
    if attempt.best_progress >= goal.score:
        return (yield from way_to_best(attempt.source, line))
    par = yield from searches.par(*searches.of(attempt)).find()
    if rest := _rest_of(par, attempt.dealt.grid, attempt.state.grid):
        return goal, rest
    known = par.grid, annealed.grid
    return goal, (yield from route(attempt.source, line, goal.score, known).find())


def way_to_best(source: Source, line: tuple[PuzzlePosition, ...]) -> Search[tuple[Goal, Plan]]:
    """Many grids may make the best score. Hints and the comparison both lead to this near one."""
    best = yield from searches.best(source, line[0].table).find()
    goal = Goal("perfect" if best.proven else "highest", best.score)
    return goal, (yield from route(source, line, best.score, (best.grid,)).find())


@cached_search(32)
def route(
    source: Source, line: tuple[PuzzlePosition, ...], goal: int, known: tuple[Grid, ...]
) -> Search[Plan]:
    """A player who follows a hint keeps to its route."""
    hinted, grids = route(source, line[:-1], goal, known).answer, [one.grid for one in line]
    if hinted and (rest := _rest_of(hinted, grids[-2], grids[-1])):
        return rest
    beam = yield from searches.beam(source, line[0].table).find()
    return (yield from hint_route(beam, grids, goal, known))


def _rest_of(way: Plan, start: Grid, grid: Grid) -> Plan | None:
    """What is left of a route from a grid that it passes."""
    for made in range(len(way.swaps)):
        if start == grid:
            return Plan(way.swaps[made:], way.grid)
        start = swapped(start, way.swaps[made])
    return None

"""Chooses the Puzzle's course: short puzzles by what their answers do, and then whole grids."""

from collections.abc import Iterator
from itertools import count, islice

from pyengine.core.game import Deal
from pyengine.core.search import finish
from pyengine.games.poker.grid import Grid, grid_score, swapped
from pyengine.games.poker.hands import AMERICAN, ENGLISH, NO_FLUSHES, NO_HOUSES, Table
from pyengine.games.poker.notation import table_parameters
from pyengine.games.poker.puzzle import searches
from pyengine.games.poker.puzzle.game import GAME as PUZZLE
from pyengine.games.poker.puzzle.goals import target_for
from pyengine.games.poker.search.within import best_within
from pyengine.games.poker.short.deals import grid_of
from pyengine.games.poker.short.game import GAME as SHORT
from pyengine.text.links import link_text
from tools.course.answers import GOOD, IDEAS, Answer, by_two_swaps
from tools.course.variety import varied

# Far from the numbers that players try, since the same cards in Classic would be practice.
SEED = 2_000_000
SHORT_PUZZLES = {"two-swaps": 8, "crossing": 8, "sacrifices": 8, "three-swaps": 7}
# A near miss would leave a player who has the idea to hunt for a pair.
MARGIN = 5
HOUSE_TABLES = (NO_FLUSHES, ENGLISH, NO_HOUSES)
GRIDS_A_TABLE = 3
# The best American grid must make no more than this share of a whole grid's target.
USUAL_PLAN_MAKES = 0.95


def hardness(answer: Answer) -> tuple[int, ...]:
    """It is easy to build one hand, with few lines to count, a small dip and a big prize."""
    made = answer.made
    return answer.built_from is None, len(made), answer.changed, answer.dip // 5, -sum(made)


def prize(answer: Answer) -> int:
    """Its best hand's points. A royal flush is found just as a straight flush is."""
    return min(answer.made[-1], AMERICAN.points_for("straight flush"))


def two_swap_answers(grid: Grid) -> list[Answer]:
    """Every answer, or none if the gain is small or there is a near miss."""
    if finish(best_within(grid, 2)).score < grid_score(grid) + GOOD:
        return []
    routes, *near_misses = by_two_swaps(grid, MARGIN - 1).values()
    return [] if near_misses else [Answer(grid, route) for route in routes]


def three_swap_answers(grid: Grid) -> list[Answer]:
    """The same, among the routes that begin with a swap of one answer."""
    swaps, _, goal = finish(best_within(grid, 3))
    if goal < finish(best_within(grid, 2)).score + GOOD:
        return []
    answers = []
    for first in swaps:
        for score, routes in by_two_swaps(swapped(grid, first), MARGIN - 1).items():
            if goal - MARGIN < score < goal:
                return []
            answers += [Answer(grid, (first, *route)) for route in routes if score == goal]
    return answers


def candidates(chapter: str) -> Iterator[Answer]:
    """Each chapter has numbers of its own, so that no two share their cards."""
    for number in count(SEED + [*IDEAS].index(chapter), len(IDEAS)):
        grid, swaps = grid_of(number), 3 if chapter == "three-swaps" else 2
        some = Answer(grid, finish(best_within(grid, swaps)).swaps)
        if len(some.swaps) < swaps or not (some.made and IDEAS[chapter](some)):
            continue
        answers = three_swap_answers(grid) if swaps == 3 else two_swap_answers(grid)
        if answers and all(map(IDEAS[chapter], answers)):
            yield min(answers, key=hardness)


def short_puzzles(chapter: str, wanted: int) -> list[str]:
    chosen = varied(candidates(chapter), wanted, prize, hardness)
    return [
        link_text(Deal(SHORT.variant({"swaps": str(len(one.swaps))}), (one.grid,)))
        for one in chosen
    ]


def defeats_usual_plan(number: int, table: Table) -> bool:
    target = target_for(finish(searches.engine_grid(number, table).find()).score)
    usual = finish(searches.best(number, AMERICAN).find()).grid
    return grid_score(usual, table) <= USUAL_PLAN_MAKES * target


def whole_grids() -> list[str]:
    """The tables take turns, and each one's grids rise by par."""
    columns = []
    for at, table in enumerate(HOUSE_TABLES):
        numbers = count(1000 + at, len(HOUSE_TABLES))
        pool = islice((n for n in numbers if defeats_usual_plan(n, table)), 2 * GRIDS_A_TABLE - 1)
        pars = {n: len(finish(searches.par(n, table).find()).swaps) for n in pool}
        ranked, game = sorted(pars, key=pars.__getitem__), PUZZLE.variant(table_parameters(table))
        columns.append([link_text(Deal(game, n)) for n in ranked[::2]])
    return [link for row in zip(*columns, strict=True) for link in row]


def choose() -> dict[str, list[str]]:
    chosen = {chapter: short_puzzles(chapter, count) for chapter, count in SHORT_PUZZLES.items()}
    return {**chosen, "house-rules": whole_grids()}

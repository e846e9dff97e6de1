"""The Puzzle's answers: par's route, the annealing run, the grid that it finds and the best."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate

from pyengine.core.attempt import Attempt, LineOfPlay
from pyengine.core.page import asking, buttons, marked, note, numbered, paragraph
from pyengine.core.rules import move_text
from pyengine.core.search import Search
from pyengine.core.view import Review, Sheet, Step, Walkthrough
from pyengine.games.poker.board import Sides, side
from pyengine.games.poker.deals import daily_puzzle, named_deal
from pyengine.games.poker.grid import Grid, Swap, grid_score, swapped
from pyengine.games.poker.hands import AMERICAN
from pyengine.games.poker.puzzle import searches, words
from pyengine.games.poker.puzzle.goals import target_for
from pyengine.games.poker.puzzle.view import Trace, Traces, cards_at
from pyengine.games.poker.search.anneal import Moment, moments
from pyengine.games.poker.search.routes import swaps_to
from pyengine.games.poker.words import SCORE, best_title
from pyengine.language import Text
from pyengine.text.buttons import play_from_here

ONE_MOMENT_IN = 3
# The run has 60 steps. With the time that each takes to draw, it lasts about ten seconds.
PAUSE_MS = 140


def to_engine_grid(attempt: Attempt[Grid]) -> Search[Walkthrough]:
    annealed = yield from searches.engine_grid(attempt.source).find()
    swaps = yield from swaps_to(attempt.state, annealed.grid)
    walkthrough = _swaps_shown(words.ENGINE_GRID, attempt.line, swaps, words.arrived)
    return walkthrough._replace(first=len(walkthrough.steps) - 1)


def to_best_grid(attempt: Attempt[Grid]) -> Search[Walkthrough]:
    """From the grid that the comparison shows: the player's highest."""
    best = yield from searches.best(attempt.source).find()
    swaps = yield from swaps_to(attempt.best.state, best.grid)
    walkthrough = _swaps_shown(best_title(best.proven), attempt.best, swaps, words.arrived)
    return walkthrough._replace(plays=True)


def along_par(attempt: Attempt[Grid]) -> Search[Walkthrough]:
    par = yield from searches.par(attempt.source).find()
    start = LineOfPlay((), (attempt.dealt,))
    return _swaps_shown(words.PAR_ROUTE, start, par.swaps, words.par_ends)._replace(plays=True)


def compare(attempt: Attempt[Grid]) -> Search[Review]:
    best = yield from searches.best(attempt.source).find()
    mine, title = attempt.best.state, best_title(best.proven)
    if attempt.best_progress >= best.score:
        return Review(title, [paragraph(words.YOURS_IS_BEST if best.proven else words.OUT_OF_TIME)])
    swaps = yield from swaps_to(mine, best.grid)
    theirs = side(
        words.BEST if best.proven else words.FOUND, reduce(swapped, swaps, mine), AMERICAN
    )
    sides = [side(words.YOURS, mine, AMERICAN), theirs]
    blocks = [
        Sides(kind="grids", sides=sides),
        paragraph(words.best_is_away(len(swaps)) if best.proven else words.OUT_OF_TIME),
        *buttons(asking(words.PLAY_THE_SWAPS, "best")),
        Sides(kind="line-by-line", sides=sides),
    ]
    return Review(title, blocks)


def answer_sheet(attempt: Attempt[Grid]) -> Search[Sheet]:
    par = yield from searches.par(attempt.source).find()
    best = yield from searches.best(attempt.source).find()
    grids = list(accumulate(par.swaps, swapped, initial=attempt.dealt))
    sides = [
        side(words.AFTER_THE_SWAPS, grids[-1], AMERICAN),
        side(best_title(best.proven), best.grid, AMERICAN),
    ]
    blocks = [
        paragraph(words.answer_on_paper(len(par.swaps), grid_score(grids[-1]))),
        numbered(map(words.swap, map(cards_at, grids, par.swaps))),
        Sides(kind="grids", sides=sides),
    ]
    return Sheet(Review(words.PAR_ROUTE, blocks))


def _swaps_shown(
    title: Text, start: LineOfPlay[Grid], swaps: Sequence[Swap], ending: Callable[[int, int], Text]
) -> Walkthrough:
    grid, moves = start.state, list(start.moves)
    steps = []
    for swap in swaps:
        text = words.swap(cards_at(grid, swap))
        steps.append(
            Step(len(moves), note(text, play_from_here(moves), marks=marked(swap, "hint")))
        )
        moves.append(move_text(swap))
        grid = swapped(grid, swap)
    end = note(ending(grid_score(grid), len(swaps)), play_from_here(moves))
    return Walkthrough(title, moves, [*steps, Step(len(moves), end)])


def annealing_run(attempt: Attempt[Grid]) -> Search[Walkthrough]:
    annealed = yield from searches.engine_grid(attempt.source).find()
    seen = (yield from moments(named_deal(attempt.source, daily_puzzle)))[::ONE_MOMENT_IN]
    said: list[Text] = [words.HOW_IT_SEARCHES] * len(seen)
    seen.append(Moment(*annealed, heat=0))
    said.append(words.search_ended(annealed.score, target_for(100)))
    traces: list[Trace] = [
        {"label": SCORE, "values": [moment.score for moment in seen]},
        {"label": words.HEAT, "values": [round(moment.heat, 1) for moment in seen]},
    ]
    steps: list[Step] = []
    for moment, text in zip(seen, said, strict=True):
        status = Traces(kind="traces", traces=traces, step=len(steps))
        steps.append(Step(0, note(text), _moves_between(attempt.dealt, moment.grid), status=status))
        yield
    return Walkthrough(words.THE_SEARCH, (), steps, plays=True, pause=PAUSE_MS)


def _moves_between(grid: Grid, goal: Grid) -> list[str]:
    moves = []
    for cell, card in enumerate(goal):
        if grid[cell] != card:
            swap = cell, grid.index(card)
            moves.append(move_text(swap))
            grid = swapped(grid, swap)
    return moves

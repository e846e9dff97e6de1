"""The Puzzle's answers: par's route, the best grid, and the search that set the target."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from pyengine.core.attempt import Attempt, LineOfPlay
from pyengine.core.page import Numbered, asking, buttons, marked, note, numbered, paragraph
from pyengine.core.rules import move_text
from pyengine.core.search import Search
from pyengine.core.view import Review, Step, Walkthrough
from pyengine.games.poker.board import Sides, side
from pyengine.games.poker.deals import daily_puzzle, named_deal
from pyengine.games.poker.grid import Grid, Swap, grid_score, swapped, swaps_between
from pyengine.games.poker.puzzle import hints, searches, words
from pyengine.games.poker.puzzle.goals import target_for
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.puzzle.view import cards_at
from pyengine.games.poker.search.anneal import progress
from pyengine.games.poker.words import best_title
from pyengine.language import Text, sentences
from pyengine.text.buttons import play_from_here

# The search is shown after about so many swaps, and at its end. Most of its gains come early.
STAGES = (500, 5_000, 15_000, 30_000)
# Long enough for the cards to come to rest, and be looked at.
STAGE_MS = 2000


def to_best_grid(attempt: Attempt[PuzzlePosition]) -> Search[Walkthrough]:
    mine = _highest(attempt)
    goal, way = yield from hints.way_to_best(attempt.source, mine.states)
    title = best_title(goal.id == "perfect")
    return swaps_shown(title, mine, way.swaps, words.arrived)._replace(plays=True)


def _highest(attempt: Attempt[PuzzlePosition]) -> LineOfPlay[PuzzlePosition]:
    """The grid on the board, which a hint starts from, unless the player has had a higher one."""
    return attempt.line if attempt.state.score == attempt.best_progress else attempt.best


def along_par(attempt: Attempt[PuzzlePosition]) -> Search[Walkthrough]:
    par = yield from searches.par(*searches.of(attempt)).find()
    start = LineOfPlay((), (attempt.dealt,))
    ending = partial(words.par_ends, is_proven=par.proven)
    return swaps_shown(words.PAR_ROUTE, start, par.swaps, ending)._replace(plays=True)


def compare(attempt: Attempt[PuzzlePosition]) -> Search[Review]:
    mine = _highest(attempt)
    goal, way = yield from hints.way_to_best(attempt.source, mine.states)
    is_proven = goal.id == "perfect"
    title = best_title(is_proven)
    if not way.swaps:
        return Review(title, [paragraph(words.YOURS_IS_BEST if is_proven else words.OUT_OF_TIME)])
    grid, table, _ = mine.state
    moved = [cell for cell, card in enumerate(grid) if way.grid[cell] != card]
    sides = [
        side(words.YOURS, grid, table, moved),
        side(words.BEST if is_proven else words.FOUND, way.grid, table, moved),
    ]
    annealed = yield from searches.engine_grid(*searches.of(attempt)).find()
    is_won = attempt.best_progress >= target_for(annealed.score)
    told = sentences(
        words.best_is_away(len(way.swaps)),
        None if is_proven else words.OUT_OF_TIME,
        words.result_stands(attempt.best_progress) if is_won else None,
    )
    blocks = [
        Sides(kind="grids", sides=sides),
        paragraph(told),
        *buttons(asking(words.PLAY_THE_SWAPS, "best")),
        Sides(kind="line-by-line", sides=sides),
    ]
    return Review(title, blocks)


def answer_sheet(attempt: Attempt[PuzzlePosition]) -> Search[Review]:
    par = yield from searches.par(*searches.of(attempt)).find()
    best = yield from searches.best(*searches.of(attempt)).find()
    table = attempt.dealt.table
    sides = [
        side(words.AFTER_THE_SWAPS, par.grid, table),
        side(best_title(best.proven), best.grid, table),
    ]
    blocks = [
        paragraph(words.answer_on_paper(len(par.swaps), grid_score(par.grid, table))),
        swaps_listed(attempt.dealt.grid, par.swaps),
        Sides(kind="grids", sides=sides),
    ]
    return Review(words.PAR_ROUTE, blocks)


def swaps_listed(start: Grid, swaps: Sequence[Swap]) -> Numbered:
    grids = accumulate(swaps, swapped, initial=start)
    return numbered(map(words.swap, map(cards_at, grids, swaps)))


def swaps_shown(
    title: Text,
    start: LineOfPlay[PuzzlePosition],
    swaps: Sequence[Swap],
    ending: Callable[[int, int], Text],
) -> Walkthrough:
    position, moves = start.state, list(start.moves)
    steps = []
    for swap in swaps:
        text = words.swap(cards_at(position.grid, swap))
        steps.append(
            Step(len(moves), note(text, play_from_here(moves), marks=marked(swap, "hint")))
        )
        moves.append(move_text(swap))
        position = position.swap(swap)
    end = note(ending(position.score, len(swaps)), play_from_here(moves))
    return Walkthrough(title, moves, [*steps, Step(len(moves), end)])


def annealing_run(attempt: Attempt[PuzzlePosition]) -> Search[Walkthrough]:
    seen = yield from progress(named_deal(attempt.source, daily_puzzle), attempt.dealt.table)
    *early, last = (*(min(tried for tried in seen if tried >= at) for at in STAGES), max(seen))

    def stage(tried: int, text: Text) -> Step:
        grid, score = seen[tried]
        status = paragraph(words.best_after(tried, score))
        moves = list(map(move_text, swaps_between(attempt.dealt.grid, grid)))
        return Step(0, note(text), moves, status=status)

    score = seen[last].score
    steps = [stage(tried, words.HOW_IT_SEARCHES) for tried in early]
    steps.append(stage(last, words.search_ended(score, target_for(100), target_for(score))))
    return Walkthrough(words.THE_SEARCH, (), steps, plays=True, pause=STAGE_MS)

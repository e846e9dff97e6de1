"""Hints for a short puzzle, and its answer."""

from functools import partial

from pyengine.core.attempt import Attempt, LineOfPlay
from pyengine.core.page import ask, asking, note, paragraph
from pyengine.core.search import Search
from pyengine.core.view import Advice, Questions, Review, Walkthrough
from pyengine.games.poker.board import Sides, side
from pyengine.games.poker.puzzle.hints import aim_with_marks, next_swap
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.puzzle.walkthroughs import swaps_listed, swaps_shown
from pyengine.games.poker.puzzle.words import AFTER_THE_SWAPS, line_up
from pyengine.games.poker.search.routes import Plan
from pyengine.games.poker.short import words
from pyengine.games.poker.short.deals import best_from
from pyengine.games.poker.short.view import START_AGAIN, swaps_in
from pyengine.text.buttons import ANSWER_SHEET

HINTED_SWAP = "hinted-swap"


def hint(shows_swap: bool, attempt: Attempt[PuzzlePosition]) -> Search[Advice]:
    """First the hand to aim for, and then a swap."""
    goal = (yield from best_from(attempt.dealt).find()).score
    swaps, grid, score = yield from best_from(attempt.state).find()
    if score < goal:
        return Advice(note(words.out_of_reach(goal), START_AGAIN))
    if not swaps:
        return Advice(note(words.is_the_most(goal, swaps_in(attempt))))
    if shows_swap:
        return Advice(next_swap(attempt.state, Plan(swaps, grid), "target"))
    aim, marks = aim_with_marks(attempt.state, grid, "look")
    text = line_up("target", aim.made, aim.points)
    said = note(text, asking(words.SHOW_THE_MOVE, HINTED_SWAP), marks=marks)
    return Advice({**said, "again": ask(HINTED_SWAP)})


def solution(attempt: Attempt[PuzzlePosition]) -> Search[Walkthrough]:
    best = yield from best_from(attempt.dealt).find()
    ending = words.is_the_most(best.score, swaps_in(attempt))
    start = LineOfPlay((), (attempt.dealt,))
    return swaps_shown(words.THE_ANSWER, start, best.swaps, lambda *_: ending)._replace(plays=True)


def answer_sheet(attempt: Attempt[PuzzlePosition]) -> Search[Review]:
    swaps, grid, score = yield from best_from(attempt.dealt).find()
    blocks = [
        paragraph(words.is_the_most(score, swaps_in(attempt))),
        swaps_listed(attempt.dealt.grid, swaps),
        Sides(kind="grids", sides=[side(AFTER_THE_SWAPS, grid, attempt.dealt.table)]),
    ]
    return Review(words.THE_ANSWER, blocks)


QUESTIONS: Questions[PuzzlePosition] = {
    "hint": partial(hint, False),
    HINTED_SWAP: partial(hint, True),
    "solution": solution,
    ANSWER_SHEET: answer_sheet,
}

"""What a player can ask: a hint, the solution, a review, and why a game is lost."""

from pyengine.core.attempt import Attempt
from pyengine.core.page import marked, note, numbered, paragraph
from pyengine.core.search import Search
from pyengine.core.view import Questions, Review, Step, Walkthrough
from pyengine.games.fourteen import searches, words
from pyengine.games.fourteen.advice import hints, review, scratch, why
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.view import LOOK, PROOF, SCRATCH
from pyengine.text.buttons import ANSWER_SHEET, play_from_here


def solution(attempt: Attempt[Position]) -> Search[Walkthrough]:
    """The most that the deal allows, from the last position that still allowed it."""
    is_impossible = (yield from searches.last_winnable(attempt).find()) is None
    made = yield from searches.last_on_course(attempt).find()
    if not attempt.line.states[made].legal_moves():
        made = 0
    position = attempt.line.states[made]
    line = yield from searches.furthest_line(position).find()
    moves = [*attempt.line.moves[:made], *searches.moves_of(position, line)]
    steps = [
        Step(
            at,
            note(words.move_was(at, pair), play_from_here(moves[:at]), marks=marked(pair, "hint")),
        )
        for at, pair in enumerate(line, made)
    ]
    left = position.cards_left - 2 * len(line)
    steps.append(Step(len(moves), note(words.must_stay(left) if left else words.ALL_OUT)))
    title = words.FURTHEST_TITLE if is_impossible else words.SOLUTION_TITLE
    return Walkthrough(title, moves, steps, plays=True)


def answer_sheet(attempt: Attempt[Position]) -> Search[Review]:
    line = yield from searches.furthest_line(attempt.dealt).find()
    is_won = 2 * len(line) == attempt.dealt.cards_left
    title = words.SOLUTION_TITLE if is_won else words.FURTHEST_TITLE
    text = words.answer_on_paper(2 * len(line))
    return Review(title, [paragraph(text), numbered(map(words.pair_sign, line))])


QUESTIONS: Questions[Position] = {
    "hint": hints.where_to_look,
    hints.SECOND_STEP: hints.hinted_move,
    "solution": solution,
    ANSWER_SHEET: answer_sheet,
    "review": review.review,
    review.EVERY_MOVE: review.every_move,
    LOOK: why.first_look,
    SCRATCH: scratch.scratch,
    PROOF: why.proof,
}

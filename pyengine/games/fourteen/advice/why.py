"""Why a game is lost, in three depths: one look, a scratch board, and the proof."""

from collections.abc import Sequence

from pyengine.core.attempt import Attempt
from pyengine.core.page import Note, asking, leading, marked, note
from pyengine.core.search import Search
from pyengine.core.view import Scratch, Step, Walkthrough
from pyengine.errors import FaceUpError
from pyengine.games.fourteen import searches
from pyengine.games.fourteen import words as game_words
from pyengine.games.fourteen.advice import words as advice_words
from pyengine.games.fourteen.advice.notes import loss_marks, loss_note
from pyengine.games.fourteen.explain import loss_words as words
from pyengine.games.fourteen.explain.loss import (
    Loss,
    leftovers_of,
    loss_at,
    loss_given,
    never_leaving,
)
from pyengine.games.fourteen.explain.steps import ProofStep, steps_for
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.view import PROOF, SCRATCH, WATCH_FURTHEST, tagged, way_back
from pyengine.language import sentences
from pyengine.text.words import AS_DEALT

TICK = "✓"


def one_look(attempt: Attempt[Position]) -> Search[Walkthrough]:
    moves, states = attempt.line
    made = yield from _first_lost(attempt)
    loss = yield from loss_at(states[made]).find()
    try_it, reason = leading(asking(words.TRY_IT, SCRATCH)), words.on_the_board(loss, states[made])
    if not made:
        text = sentences(game_words.IMPOSSIBLE, reason)
        said = note(text, try_it, WATCH_FURTHEST, tone="bad", marks=loss_marks(loss))
        step = Step(0, said, place=AS_DEALT)
        return Walkthrough(game_words.WHY_TITLE, moves, [step])
    before, move = states[made - 1], searches.pairs_played(attempt)[made - 1]
    better = _nearest((yield from searches.winning_moves(before).find()), move, loss)
    text = sentences(words.lost_the_game(move), reason, words.would_have_won(better))
    said = loss_note(text, loss, before, move, try_it, way_back(attempt, made - 1))
    step = Step(
        made, tagged(said, dict.fromkeys(better, TICK)), place=advice_words.after_move(made - 1)
    )
    return Walkthrough(game_words.WHY_LOST_TITLE, moves, [step])


def scratch(attempt: Attempt[Position]) -> Search[Scratch[Position]]:
    made = yield from _first_lost(attempt)
    facts = yield from leftovers_of(attempt.line.states[made]).find()
    start = loss_given(facts, attempt.line.states[made])

    def remark(states: Sequence[Position]) -> Note:
        position, see_proof = states[-1], asking(words.SEE_PROOF, PROOF)
        if len(states) == 1:
            return note(words.challenge(start), see_proof, marks=marked(start.never, "never"))
        if position.stuck:
            text = game_words.stuck(position.cards_left)
            return note(text, see_proof, tone="bad", marks=marked(start.never, "never"))
        loss, stuck_before = loss_given(facts, position), never_leaving(facts, states[-2])
        marks = loss_marks(loss._replace(ending=()))
        return note(words.runs_into(loss, stuck_before, position), see_proof, marks=marks)

    return Scratch(words.SCRATCH_TITLE, words.SCRATCH_PLACE, attempt.line.states[made], remark)


def proof(attempt: Attempt[Position]) -> Search[Walkthrough]:
    made = yield from _first_lost(attempt)
    position = attempt.line.states[made]
    steps = [
        Step(
            made, _note_of(step), searches.moves_of(position, step.table.played), status=step.cases
        )
        for step in (yield from steps_for(position))
    ]
    return Walkthrough(words.PROOF_TITLE, attempt.line.moves, steps, leads_on=True)


def _first_lost(attempt: Attempt[Position]) -> Search[int]:
    """How many moves had been made when the game could first no longer be won."""
    last = yield from searches.last_winnable(attempt).find()
    if last == len(attempt.line.moves):
        raise FaceUpError(game_words.STILL_WINNABLE)
    return 0 if last is None else last + 1


def _nearest(winning: list[Move], played: Move, loss: Loss) -> Move:
    """The winning move that best shows what the played one got wrong."""
    return max(winning, key=lambda move: (len({*move} & {*played}), len({*move} & {*loss.never})))


def _note_of(step: ProofStep) -> Note:
    said = note(step.text, tone="proof", marks=step.marks)
    pairs = (*step.table.last, *step.table.pairs)
    return tagged(
        said, {card: str(number) for number, pair in enumerate(pairs, 1) for card in pair}
    )

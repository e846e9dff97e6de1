"""Why a game is lost: what the move cost, and the proof. Between them lies the scratch board."""

from pyengine.core.attempt import Attempt
from pyengine.core.page import Action, Note, asking, leading, marked, note
from pyengine.core.search import Search
from pyengine.core.view import Step, Walkthrough
from pyengine.errors import FaceUpError
from pyengine.games.fourteen import searches
from pyengine.games.fourteen import words as game_words
from pyengine.games.fourteen.advice import words as advice_words
from pyengine.games.fourteen.advice.notes import cause_marks, cost_of_move
from pyengine.games.fourteen.explain import loss_words as words
from pyengine.games.fourteen.explain.impossible import cause_of_deal
from pyengine.games.fourteen.explain.steps import ProofStep, short_proof, steps_for
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.view import PROOF, SCRATCH, tagged, way_back
from pyengine.language import sentences
from pyengine.text.words import AS_DEALT

SEE_PROOF = asking(words.SEE_PROOF, PROOF)


def first_look(attempt: Attempt[Position]) -> Search[Walkthrough]:
    moves, made = attempt.line.moves, (yield from first_lost(attempt))
    if not made:
        step = Step(0, (yield from _impossible(attempt.dealt)), place=AS_DEALT)
        return Walkthrough(game_words.WHY_TITLE, moves, [step])
    cost = yield from cost_of_move(attempt, made - 1).find()
    marks = marked([cost.card, cost.taker], "played") | marked(cost.needed_by, "needy")
    buttons = leading(asking(words.WHY_NOT_ANOTHER, SCRATCH)), *ways_back(attempt, made)
    said = note(words.what_it_cost(cost), *buttons, marks=marks)
    step = Step(made - 1, said, place=advice_words.before_move(made - 1))
    return Walkthrough(game_words.WHY_LOST_TITLE, moves, [step])


def _impossible(dealt: Position) -> Search[Note]:
    cause, proof = (yield from cause_of_deal(dealt)), (yield from short_proof(dealt).find())
    buttons = [leading(asking(words.TRY_IT, SCRATCH)), *([SEE_PROOF] if proof else [])]
    if cause:
        return note(words.cause(cause), *buttons, marks=cause_marks(cause))
    reason = words.ONLY_A_PROOF if proof else words.NO_SHORT_REASON
    return note(sentences(game_words.IMPOSSIBLE, reason), *buttons)


def proof(attempt: Attempt[Position]) -> Search[Walkthrough]:
    made = yield from first_lost(attempt)
    position, back = attempt.line.states[made], ways_back(attempt, made)
    steps = [
        Step(
            made,
            _note_of(step, back),
            searches.moves_of(position, step.table.played),
            status=step.cases,
        )
        for step in (yield from steps_for(position))
    ]
    return Walkthrough(words.PROOF_TITLE, attempt.line.moves, steps, leads_on=True)


def first_lost(attempt: Attempt[Position]) -> Search[int]:
    """How many moves had been made when the game could first no longer be won."""
    last = yield from searches.last_winnable(attempt).find()
    if last == len(attempt.line.moves):
        raise FaceUpError(game_words.STILL_WINNABLE)
    return 0 if last is None else last + 1


def ways_back(attempt: Attempt[Position], made: int) -> list[Action]:
    """An impossible deal has no mistake to go back to."""
    return [way_back(attempt, made - 1)] if made else []


def _note_of(step: ProofStep, buttons: list[Action]) -> Note:
    said = note(step.text, *buttons, tone="proof", marks=step.marks)
    pairs = (*step.table.last, *step.table.pairs)
    return tagged(
        said, {card: str(number) for number, pair in enumerate(pairs, 1) for card in pair}
    )

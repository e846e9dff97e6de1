"""Why not: the proof for an impossible deal, or for the move that lost a game."""

from pyengine.core.attempt import Attempt
from pyengine.core.page import Key, Mark, marked, note
from pyengine.core.search import Search
from pyengine.core.view import Step, Walkthrough
from pyengine.errors import FaceUpError
from pyengine.games.fourteen import searches
from pyengine.games.fourteen import words as game_words
from pyengine.games.fourteen.advice import words
from pyengine.games.fourteen.advice.notes import loss_note, proof_steps
from pyengine.games.fourteen.advice.reasons import loss_by
from pyengine.games.fourteen.explain.steps import explain
from pyengine.games.fourteen.explain.words import LEGEND
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.view import REVIEW, WATCH_FURTHEST
from pyengine.text.buttons import play_from_here

TOPIC = "why"


def why(attempt: Attempt[Position]) -> Search[Walkthrough]:
    moves, states = attempt.line
    last = yield from searches.last_winnable(attempt).find()
    if last == len(moves):
        raise FaceUpError(game_words.STILL_WINNABLE)
    if last is None:
        steps = proof_steps(states[0], (yield from explain(states[0])), TOPIC, 0, 0)
        steps[-1].note["actions"].append(WATCH_FURTHEST)
        return Walkthrough(game_words.WHY_TITLE, moves, steps, legend=_legend(steps))

    move = searches.pairs_played(attempt)[last]
    loss = yield from loss_by(states[last], move)
    steps = [
        Step(last, loss_note(words.losing(last, move, words.loss(loss, states[last])), loss)),
        Step(last + 1, note(words.after_losing(move))),
    ]
    found = yield from explain(states[last + 1])
    steps += proof_steps(states[last + 1], found, TOPIC, last + 1, len(steps))
    winning = yield from searches.winning_moves(states[last]).find()
    marks = marked([card for pair in winning[:3] for card in pair], "hint")
    steps.append(
        Step(last, note(words.instead(winning), play_from_here(moves[:last]), REVIEW, marks=marks))
    )
    return Walkthrough(game_words.WHY_LOST_TITLE, moves, steps, legend=_legend(steps))


def _legend(steps: list[Step]) -> list[Key]:
    used: set[Mark] = {mark for step in steps for mark in step.note["marks"].values()}
    return [{"kind": mark, "label": label} for mark, label in LEGEND.items() if mark in used]

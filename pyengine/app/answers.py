"""What a player can ask without changing the board: hints, walkthroughs and reports."""

from itertools import accumulate
from typing import Any, TypedDict

from pyengine.app import words
from pyengine.app.records import Record, attempt_of, deal_of, shared_moves
from pyengine.core.attempt import Attempt
from pyengine.core.commands import Ask, OfPart, Topic
from pyengine.core.game import AnyGame, Deal
from pyengine.core.page import Block, Board, Note, note
from pyengine.core.rules import places_of
from pyengine.core.search import CachedSearch, Search, cached_search
from pyengine.core.view import REPLAY, Answer, Scene, Scratch, Step, Walkthrough
from pyengine.language import Text, as_sentences
from pyengine.text.words import AS_DEALT, so_many_of

PAUSE_MS = 900
FIRST_PAUSE_MS = 3000  # before a scratch board begins to play itself
READING_MS_A_WORD = 330
MOST_WORDS_AT_A_GLANCE = 22


class StepView(TypedDict):
    """One step of a walkthrough."""

    topic: Topic
    title: Text
    step: int
    count: int
    place: Text
    plays: bool
    pause: int  # milliseconds, when it is played through
    is_long: bool  # whether any step has much to read
    leads_on: bool
    status: Block | None
    tried: list[list[int]] | None  # on a scratch board, the moves so far
    note: Note
    board: Board


def prepare(record: Record, topic: Topic) -> Search[None]:
    """Search for an answer, but give nothing away: only `act` shows it, and records the help."""
    yield from answer(record, topic).find()


def answer(record: Record, topic: Topic) -> CachedSearch[Answer]:
    deal, attempt = deal_of(record), attempt_of(record)
    if topic == REPLAY:
        return _replay(deal, shared_moves(record), words.REPLAY)
    if isinstance(topic, dict):
        return _replay(deal, tuple(topic["moves"]), words.replay_of(topic))
    # Without its flags, so that recording the help does not make it another question.
    plain = Attempt(
        attempt.rules, attempt.source, attempt.line, attempt.best, attempt.best_progress
    )
    return _answer(deal.game, plain, topic if isinstance(topic, str) else OfPart(*topic))


def step_view(
    deal: Deal[Any],
    walkthrough: Walkthrough,
    topic: Topic,
    step: int | None,
    scene: Scene[Any, Any],
) -> StepView:
    step = walkthrough.first if step is None else max(0, min(step, len(walkthrough.steps) - 1))
    made, said, aside, place, status = walkthrough.steps[step]
    reading = 0 if walkthrough.plays else READING_MS_A_WORD * _length(said)
    scene = scene._replace(moves_shown=made)
    is_long = walkthrough.leads_on or any(
        _length(one.note) > MOST_WORDS_AT_A_GLANCE for one in walkthrough.steps
    )
    return {
        "topic": topic,
        "title": walkthrough.title,
        "step": step,
        "count": len(walkthrough.steps),
        "place": place or so_many_of(step + 1, len(walkthrough.steps)),
        "plays": walkthrough.plays,
        "pause": walkthrough.pause or PAUSE_MS + reading,
        "is_long": is_long,
        "leads_on": walkthrough.leads_on,
        "status": status,
        "tried": None,
        "note": said,
        "board": deal.game.view.board(deal.after([*walkthrough.moves[:made], *aside]), scene),
    }


def scratch_view(
    deal: Deal[Any], scratch: Scratch[Any], command: Ask, scene: Scene[Any, Any]
) -> StepView:
    """Raises IllegalMoveError if a move that was tried is none."""
    step, tried = max(0, command["step"] or 0), command.get("tried", [])
    states = list(accumulate(map(tuple, tried), deal.game.rules.play, initial=scratch.start))
    said = scratch.remark(step, states)
    only = Walkthrough(scratch.title, (), [Step(0, said, place=scratch.place)])
    return {
        **step_view(deal, only, command["topic"], 0, scene),
        "step": step,
        "plays": "then" in said and "tried" not in command,
        "pause": PAUSE_MS if tried else FIRST_PAUSE_MS,
        "is_long": True,
        "tried": tried,
        "board": deal.game.view.board(states[-1], scene),
    }


def _length(said: Note) -> int:
    """In English words, which is near enough for any language."""
    return len(str(said["text"]).split())


@cached_search(3)
def _answer(game: AnyGame, attempt: Attempt[Any], topic: str | OfPart) -> Search[Answer]:
    return game.view.questions()[topic](attempt)


@cached_search(1)
def _replay(deal: Deal[Any], moves: tuple[str, ...], title: Text) -> Search[Answer]:
    states = deal.begin().after(moves).line.states
    steps = [Step(0, note(as_sentences(AS_DEALT)), place=so_many_of(0, len(moves)))]
    for made, (state, move) in enumerate(zip(states, moves, strict=False), 1):
        said = note(deal.game.view.say_move(state, places_of(move)))
        steps.append(Step(made, said, place=so_many_of(made, len(moves))))
        yield
    return Walkthrough(title, moves, steps, plays=True)

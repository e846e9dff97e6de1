"""What a player can ask: a hint, the solution, a review, and why a position is lost."""

from collections.abc import Sequence

from pyengine.core.attempt import Attempt
from pyengine.core.game import Question
from pyengine.core.memory import remembered
from pyengine.core.moves import move_text
from pyengine.core.search import Search
from pyengine.core.showing import Advice, Stop, Tour
from pyengine.core.views import Note, asking, marked, note
from pyengine.errors import FaceUpError
from pyengine.games.fourteen import facts, words
from pyengine.games.fourteen.explain.explanation import explain
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.review import review as find_review
from pyengine.games.fourteen.view import WHY, way_back
from pyengine.text.buttons import play_from_here

FURTHEST = asking(words.FURTHEST, "furthest")

explanation = remembered(4)(explain)


def hint(attempt: Attempt[Position]) -> Search[Advice]:
    line = yield from facts.winning_line(attempt.state).find()
    if line:
        return Advice(note(words.take(line[0]), marks=marked(line[0], "hint")))
    if attempt.state.won:
        return Advice(note(words.NOTHING_TO_HINT), helps=False)
    last = yield from facts.last_winnable(attempt).find()
    if last is None:
        return Advice(note(words.NO_WINNING_MOVE, WHY, FURTHEST), helps=False)
    return Advice(note(words.lost_by(last), way_back(attempt, last), WHY, tone="bad"))


def solution(attempt: Attempt[Position]) -> Search[Tour]:
    """A win from the last position that had one, or else the most that the deal allows."""
    last = yield from facts.last_winnable(attempt).find()
    made = 0 if last is None or attempt.state.won else last
    title = words.FURTHEST_TITLE if last is None else words.SOLUTION_TITLE
    return (yield from _furthest_from(made, attempt, title))


def furthest(attempt: Attempt[Position]) -> Search[Tour]:
    return _furthest_from(len(attempt.line.moves), attempt, words.FURTHEST_TITLE)


def _furthest_from(made: int, attempt: Attempt[Position], title: str) -> Search[Tour]:
    position, moves = attempt.line.states[made], list(attempt.line.moves[:made])
    stops = []
    for pair in (yield from facts.furthest_line(position).find()):
        text = words.move_was(len(moves), pair)
        stops.append(
            Stop(len(moves), note(text, play_from_here(moves), marks=marked(pair, "hint")))
        )
        moves.append(move_text(sorted(position.places_of(pair))))
        position = position.play(pair)
    end = words.ALL_OUT if position.won else words.must_stay(position.cards_left)
    return Tour(title, moves, [*stops, Stop(len(moves), note(end))], plays=True)


def review(attempt: Attempt[Position]) -> Search[Tour]:
    pairs = facts.pairs_played(attempt)
    found = yield from find_review(attempt.deal.dealt, pairs)
    notes = []
    for made, pair in enumerate(pairs):
        winning = found.winning[made] if made < len(found.winning) else ()
        notes.append(_judged(made, pair, winning, lost_here=made == found.last_winnable))
    notes.append(note(f"{words.ENDS_HERE} {words.cards_left(attempt.state.cards_left)}"))
    for made, said in enumerate(notes):
        said["actions"] = [play_from_here(attempt.line.moves[:made])]
    lost_at = found.last_winnable if found.last_winnable != len(pairs) else None
    stops = [Stop(made, said) for made, said in enumerate(notes)]
    return Tour(words.REVIEW, attempt.line.moves, stops, first=lost_at or 0)


def _judged(made: int, pair: Move, winning: Sequence[Move], lost_here: bool) -> Note:
    played = marked(pair, "played")
    if lost_here:
        marks = marked([card for move in winning for card in move], "hint") | played
        return note(words.losing_move(made, pair, winning), tone="bad", marks=marks)
    if not winning:
        verdict = words.JUDGED_TOO_LATE
    else:
        verdict = words.JUDGED_ONLY if len(winning) == 1 else words.JUDGED_FINE
    return note(f"{words.move_was(made, pair)} {verdict}", marks=played)


def why(attempt: Attempt[Position]) -> Search[Tour]:
    """The knot of an impossible deal, or of the position that the player has reached."""
    last = yield from facts.last_winnable(attempt).find()
    made = 0 if last is None else len(attempt.line.moves)
    found = yield from explanation(attempt.line.states[made]).find()
    if found.winnable:
        raise FaceUpError(words.STILL_WINNABLE)
    knot = marked(found.knot, "knot")
    notes = [note(words.knot_of(len(knot)), tone="knot", marks=knot)]
    for step in found.steps:
        notes.append(note(step.text, tone="knot", marks=knot | marked(step.cards, "played")))
    notes[-1]["actions"] = [FURTHEST]
    stops = [Stop(made, said) for said in notes]
    # That a deal is impossible is told to everyone. Why a move lost is help.
    return Tour(words.WHY_TITLE, attempt.line.moves, stops, helps=last is not None)


QUESTIONS: dict[str, Question[Position]] = {
    "hint": hint,
    "solution": solution,
    "furthest": furthest,
    "review": review,
    "why": why,
}

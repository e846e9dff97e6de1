"""A hint in two steps: where to look, and then the move with its reason."""

from pyengine.core.attempt import Attempt
from pyengine.core.page import ask, asking, marked, note
from pyengine.core.search import Search
from pyengine.core.view import Advice
from pyengine.games.fourteen import searches
from pyengine.games.fourteen import words as game_words
from pyengine.games.fourteen.advice import words
from pyengine.games.fourteen.advice.notes import merit_note
from pyengine.games.fourteen.advice.reasons import best_merit
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.view import WHY, way_back

SECOND_STEP = "hinted-move"


def where_to_look(attempt: Attempt[Position]) -> Search[Advice]:
    move, advice = yield from _hint(attempt)
    if move is None:
        return advice
    marks = marked(attempt.state.family_of(move[0]), "look")
    said = note(words.look_at(move), asking(words.SHOW_MOVE, SECOND_STEP), marks=marks)
    said["again"] = ask(SECOND_STEP)
    return Advice(said)


def hinted_move(attempt: Attempt[Position]) -> Search[Advice]:
    _, advice = yield from _hint(attempt)
    advice.note["again"] = ask(SECOND_STEP)
    return advice


def _hint(attempt: Attempt[Position]) -> Search[tuple[Move | None, Advice]]:
    position = attempt.state
    if position.won:
        return None, Advice(note(game_words.NOTHING_TO_HINT))
    last = yield from searches.last_winnable(attempt).find()
    if last is None:
        return (yield from _toward_furthest(attempt))
    if last < len(attempt.line.moves):
        said = note(game_words.lost_by(last), WHY, way_back(attempt, last), tone="bad")
        return None, Advice(said)
    winning = yield from searches.winning_moves(position).find()
    merit = yield from best_merit(position, winning, *attempt.line.states[-2:-1])
    return merit.move, Advice(merit_note(words.take(merit.move, words.merit(merit)), merit, "hint"))


def _toward_furthest(attempt: Attempt[Position]) -> Search[tuple[Move | None, Advice]]:
    most = 2 * len((yield from searches.furthest_line(attempt.dealt).find()))
    last = yield from searches.last_on_course(attempt).find()
    if last < len(attempt.line.moves):
        back = way_back(attempt, last)
        return None, Advice(note(words.gave_up_furthest(last, most), back, tone="bad"))
    line = yield from searches.furthest_line(attempt.state).find()
    if not line:
        return None, Advice(note(game_words.NO_FURTHER, WHY))
    said = note(words.take(line[0], words.leads_furthest(most)), marks=marked(line[0], "hint"))
    return line[0], Advice(said)

"""The solution, the furthest line, the review and the reason why a position is lost."""

from collections.abc import Sequence

from pyengine.app.attempt import Attempt
from pyengine.app.display import Note, Stop, Tour, go_to, note
from pyengine.app.fourteen import facts
from pyengine.app.fourteen.advice import FURTHEST
from pyengine.app.fourteen.board import pair_name, say_state
from pyengine.app.words import counted, sentence
from pyengine.core.cards import card_name
from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.games.fourteen.rules import Move
from pyengine.games.fourteen.solve.review import review as find_review

PLAY_ON = "Play from here"


def solution(attempt: Attempt) -> Search[Tour]:
    """A win from the last position that had one, or else the most that the deal allows."""
    last = yield from facts.last_winnable(attempt).find()
    made = 0 if last is None or facts.position_of(attempt.state).won else last
    line = yield from facts.furthest_line(facts.position_of(attempt.states[made])).find()
    return _line_tour("The furthest line" if last is None else "The solution", attempt, made, line)


def furthest(attempt: Attempt) -> Search[Tour]:
    line = yield from facts.furthest_line(facts.position_of(attempt.state)).find()
    return _line_tour("The furthest line", attempt, len(attempt.moves), line)


def _line_tour(title: str, attempt: Attempt, made: int, line: list[Move]) -> Tour:
    position = facts.position_of(attempt.states[made])
    moves = [*attempt.moves[:made], *facts.line_text(position, line)]
    stops = [
        Stop(
            number,
            note(
                f"Move {number + 1}: {pair_name(pair)}.",
                go_to(PLAY_ON, moves[:number]),
                marks=dict.fromkeys(pair, "hint"),
                helps=True,
            ),
        )
        for number, pair in enumerate(line, made)
    ]
    left = position.cards_left - 2 * len(line)
    end = f"No line gets further: {counted(left, 'card')} must stay." if left else "All out."
    return Tour(title, moves, [*stops, Stop(len(moves), note(end))], plays=True)


def review(attempt: Attempt) -> Search[Tour]:
    pairs = facts.pairs_played(attempt)
    found = yield from find_review(facts.dealt(attempt), pairs)
    stops = []
    for made in range(len(pairs) + 1):
        winning = found.winning[made] if made < len(found.winning) else ()
        if made < len(pairs):
            said = _judged(made, pairs[made], winning, lost_here=made == found.last_winnable)
        else:
            said = note(f"The game ends here. {say_state(attempt.state)}")
        said["actions"] = [go_to(PLAY_ON, attempt.moves[:made])]
        stops.append(Stop(made, said))
    lost_at = found.last_winnable if found.last_winnable != len(pairs) else None
    return Tour("Review", attempt.moves, stops, first=lost_at or 0)


def _judged(made: int, pair: Move, winning: Sequence[Move], lost_here: bool) -> Note:
    marks = {card: "hint" for move in winning for card in move} if lost_here else {}
    marks |= dict.fromkeys(pair, "played")
    if lost_here:
        wins = "; ".join(f"{card_name(one)} with {card_name(other)}" for one, other in winning)
        text = f"Move {made + 1} lost the game: {pair_name(pair)}. Winning instead: {wins}."
        return note(text, tone="bad", marks=marks, helps=True)
    if not winning:
        verdict = "The game could not be won by then."
    else:
        verdict = "The only winning move." if len(winning) == 1 else "Still winnable."
    return note(f"Move {made + 1}: {pair_name(pair)}. {verdict}", marks=marks, helps=True)


def why(attempt: Attempt) -> Search[Tour]:
    """The knot of an impossible deal, or of the position that the player has reached."""
    last = yield from facts.last_winnable(attempt).find()
    made = 0 if last is None else len(attempt.moves)
    found = yield from facts.explanation(facts.position_of(attempt.states[made])).find()
    if found.winnable:
        raise FaceUpError("this position can still be won")
    knot = dict.fromkeys(found.knot, "knot")
    opening = f"these {len(found.knot)} cards cannot all go, even with every other card set free"
    notes = [note(sentence(opening), tone="knot", marks=knot)]
    for step in found.steps:
        notes.append(note(step.text, tone="knot", marks=knot | dict.fromkeys(step.cards, "played")))
    notes[-1]["actions"] = [FURTHEST]
    return Tour("Why it cannot be won", attempt.moves, [Stop(made, said) for said in notes])

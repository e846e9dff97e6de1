"""Answers about two decks: in time or not at all, and with twin cards told apart."""

from itertools import accumulate

from pyengine.core.attempt import Attempt
from pyengine.core.game import Question
from pyengine.core.search import Search, within
from pyengine.core.showing import Advice, Answer, Tour
from pyengine.core.views import Note
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.signs import cards_named, resolved, twin_of


def on_two_decks(question: Question[Position], seconds: float) -> Question[Position]:
    def ask(attempt: Attempt[Position]) -> Search[Answer]:
        answer = yield from within(seconds, question(attempt))
        if isinstance(answer, Advice):
            _resolve(answer.note, attempt.state)
        elif isinstance(answer, Tour):
            play = attempt.deal.play
            states = list(accumulate(answer.moves, play, initial=attempt.deal.dealt))
            for stop in answer.stops:
                yield
                *_, shown = accumulate(stop.aside, play, initial=states[stop.made])
                _resolve(stop.note, shown)
        return answer

    return ask


def _resolve(note: Note, shown: Position) -> None:
    """Marks show which copy is meant, unless the other is named too or is just as playable."""
    ends = shown.uncovered
    mistakable = cards_named(note["text"]) | {card for card in ends if twin_of(card) in ends}
    note["text"] = resolved(note["text"], shown.columns, mistakable)
    # A button has no marks to go by, and little room.
    note["actions"] = [
        {**one, "label": resolved(one["label"], shown.columns, shown.cards).replace("column ", "")}
        for one in note["actions"]
    ]

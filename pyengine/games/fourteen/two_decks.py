"""Double Fourteen and Juvenile: Fourteen Out with twin cards, and searches that may time out."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial, reduce
from itertools import accumulate
from typing import Any, cast

from pyengine.core.about import Choice
from pyengine.core.attempt import Attempt
from pyengine.core.commands import OfPart
from pyengine.core.game import Game
from pyengine.core.page import Note, Numbered
from pyengine.core.search import CachedSearch, Search, cached_search, within
from pyengine.core.view import (
    Advice,
    Answer,
    Questions,
    Review,
    Scratch,
    Step,
    Walkthrough,
)
from pyengine.errors import NotKnownError
from pyengine.games.fourteen import scoring, searches, spreads, tries, view, words
from pyengine.games.fourteen.deals import SECONDS_FOR_TWO_DECKS, dealing, deals_in
from pyengine.games.fourteen.game import GAME
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.scoring import Removed
from pyengine.games.fourteen.symbols import cards_named, resolved, twin_of
from pyengine.language import Text
from pyengine.text.buttons import ANSWER_SHEET

SECONDS_FOR_A_NEW_DEAL = 1


def _preset(spread: spreads.Spread) -> Game[Position, Removed]:
    deals = deals_in(spread)

    def matches_choices(number: int, choices: Mapping[str, str]) -> Search[bool]:
        assert deals.matches_choices
        try:
            return (
                yield from within(SECONDS_FOR_A_NEW_DEAL, deals.matches_choices(number, choices))
            )
        except NotKnownError:
            return False

    return replace(
        GAME,
        id=spread.game_id,
        about={
            **GAME.about,
            "title": spread.title,
            "preset_of": GAME.id,
            "blurb": words.two_decks(spread.width),
            "on_home": False,
            "choices": list(map(_without_expert, GAME.about["choices"])),
            "switches": [],  # Those of Fourteen Out apply.
            "dealing": dealing(spread),
        },
        deals=deals._replace(matches_choices=matches_choices),
        scoring=GAME.scoring._replace(searches=_searches, with_findings=_with_findings),
        view=GAME.view._replace(
            how_to_play=partial(view.how_to_play, spread), questions=_questions
        ),
    )


def _without_expert(choice: Choice) -> Choice:
    """Two decks are too large for the exact chance that makes a deal Expert."""
    labels = {name: label for name, label in choice["labels"].items() if name != words.EXPERT}
    return {**choice, "labels": labels}


def _searches(attempt: Attempt[Position]) -> Iterator[CachedSearch[Any]]:
    yield from tries.searches(attempt)  # They keep their own time.
    for cached in searches.for_attempt(attempt):
        yield cached if cached.known else _tried(cached)
        if not cached.known:
            return  # What else is needed depends on its answer.


@cached_search(64)
def _tried(cached: CachedSearch[Any]) -> Search[None]:
    """Ends when the search does, or when its time is up. Then its answer stays unknown."""
    try:
        yield from within(SECONDS_FOR_TWO_DECKS, cached.find())
    except NotKnownError:
        return


def _with_findings(attempt: Attempt[Position], earlier: Removed) -> Removed:
    summary = scoring.with_findings(attempt, earlier)
    if scoring.lacks_findings(summary) and all(cached.known for cached in _searches(attempt)):
        return {"level": scoring.NOT_KNOWN, **summary, "timed_out": 1}
    return summary


def _questions() -> Questions[Position]:
    return {topic: partial(_answer, topic) for topic in GAME.view.questions()}


def _answer(topic: str | OfPart, attempt: Attempt[Position]) -> Search[Answer]:
    """In time or not at all, and with twin cards told apart."""
    answer = yield from within(SECONDS_FOR_TWO_DECKS, GAME.view.questions()[topic](attempt))
    if isinstance(answer, Advice):
        _resolve(answer.note, attempt.state)
    elif isinstance(answer, Walkthrough):
        states = list(accumulate(answer.moves, attempt.rules.after, initial=attempt.dealt))
        for step in answer.steps:
            yield
            _resolve_step(step, reduce(attempt.rules.after, step.aside, states[step.made]))
    elif isinstance(answer, Scratch):
        remark = answer.remark
        return answer._replace(
            remark=lambda step, states: _resolve(remark(step, states), states[-1])
        )
    elif isinstance(answer, Review) and topic == ANSWER_SHEET:
        # Paper has no marks, so every twin gets its column.
        dealt, pairs = attempt.dealt, cast(Numbered, answer.blocks[-1])
        pairs["items"] = [resolved(pair, dealt.columns, dealt.cards) for pair in pairs["items"]]
    return answer


def _resolve_step(step: Step, shown: Position) -> None:
    _resolve(step.note, shown)
    if cases := cast(view.Cases | None, step.status):
        cases["heading"] = _in_brief(cases["heading"], shown)
        cases["labels"] = [_in_brief(label, shown) for label in cases["labels"]]


def _resolve(note: Note, shown: Position) -> Note:
    """Marks show which copy is meant, unless the other is named too or is just as playable."""
    ends = shown.uncovered
    named = (one.card for one in cards_named(note["text"]) if not one.is_with_twin)
    mistakable = {*named, *(card for card in ends if twin_of(card) in ends)}
    note["text"] = resolved(note["text"], shown.columns, mistakable)
    note["actions"] = [{**one, "label": _in_brief(one["label"], shown)} for one in note["actions"]]
    return note


def _in_brief(label: Text, shown: Position) -> Text:
    """A label has no marks to go by, and little room."""
    return resolved(label, shown.columns, shown.cards, is_brief=True)


DOUBLE_FOURTEEN = _preset(spreads.DOUBLE)
JUVENILE = _preset(spreads.JUVENILE)

"""What two decks change in the game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pyengine.core.about import About
from pyengine.core.attempt import Attempt
from pyengine.core.game import Question
from pyengine.core.memory import Fact, remembered
from pyengine.core.search import Search, within
from pyengine.errors import NotKnownError
from pyengine.games.fourteen import facts, results, words
from pyengine.games.fourteen.deals import SECONDS_FOR_TWO_DECKS
from pyengine.games.fourteen.game import GAME, Fourteen, dealing
from pyengine.games.fourteen.results import Removed
from pyengine.games.fourteen.rules import Position

SECONDS_FOR_A_NEW_DEAL = 1


@dataclass(frozen=True)
class TwoDecks(Fourteen):
    @cached_property
    def about(self) -> About:
        return {
            **GAME.about,
            "title": self.spread.title,
            "preset_of": GAME.id,
            "blurb": words.two_decks(self.spread.width),
            "on_home": False,
            "teaches": False,
            "switches": [],  # Those of Fourteen Out apply.
            "dealing": dealing(self.spread),
        }

    def variant(self, parameters: Mapping[str, str]) -> Fourteen:
        return self

    def course(self) -> None:
        return None

    def suits(self, number: int, choices: Mapping[str, str]) -> Search[bool]:
        try:
            return (yield from within(SECONDS_FOR_A_NEW_DEAL, super().suits(number, choices)))
        except NotKnownError:
            return False

    def needs(self, attempt: Attempt[Position]) -> Iterator[Fact[Any]]:
        for fact in facts.needs(attempt):
            yield fact if fact.known else _tried(fact)
            if not fact.known:
                return  # What else is needed depends on its answer.

    def with_findings(self, attempt: Attempt[Position], earlier: Removed) -> Removed:
        summary = results.with_findings(attempt, earlier)
        if results.lacks_findings(summary) and all(fact.known for fact in self.needs(attempt)):
            return {"level": results.NOT_KNOWN, **summary, "timed_out": 1}
        return summary

    def questions(self) -> Mapping[str, Question[Position]]:
        from pyengine.games.fourteen.presets.questions import on_two_decks

        return {
            topic: on_two_decks(ask, SECONDS_FOR_TWO_DECKS)
            for topic, ask in super().questions().items()
        }


@remembered(64)
def _tried(fact: Fact[Any]) -> Search[None]:
    """Ends when the search does, or when its time is up. Then the fact stays unknown."""
    try:
        yield from within(SECONDS_FOR_TWO_DECKS, fact.find())
    except NotKnownError:
        return

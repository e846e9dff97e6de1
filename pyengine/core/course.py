"""What a game's lessons and drills consist of. `pyengine.teach` makes them playable."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeGuard

from pyengine.core.attempt import Attempt
from pyengine.core.cards import Layout
from pyengine.core.game import Deal, Game
from pyengine.core.page import Note
from pyengine.core.rules import State
from pyengine.core.scoring import AnyResult, Summary
from pyengine.core.search import Search
from pyengine.core.view import Message
from pyengine.language import Text

LEVELS = 5


class Lesson(NamedTuple, Generic[State]):
    title: Text
    blurb: Text
    cards: Layout
    goal: int  # the progress that completes it
    prompt: Callable[[Attempt[State]], Note]  # what is said until then
    moral: Text  # and what is said then
    game: Game[State, Any]  # with any parts that the lesson changes


class Chapter(NamedTuple):
    """Some lessons, and then puzzles that need them."""

    title: Text
    blurb: Text
    lessons: tuple[str, ...]  # their names
    puzzles: tuple[str, ...]  # their links, as the engine writes them


class Rating(NamedTuple):
    theme: str
    difficulty: int  # from 1 to LEVELS


class Rated(Summary):
    """The summary of a drill, once it has its rating."""

    theme: str
    difficulty: int
    takebacks: int  # before the right answer. The drill's own game must give it


def is_rated(summary: Summary) -> TypeGuard[Rated]:
    """A stored theme is kept only with the other two figures, so it stands for all three."""
    return "theme" in summary


class Drills(NamedTuple, Generic[State]):
    """A drill is one position and one move."""

    blurb: Text
    themes: Mapping[str, Text]  # their names
    game: Callable[[str], Game[State, Any]]  # with the parts that a link's `drill` value changes
    rating: Callable[[State], Rating | None]  # None until that game's searches have ended
    question: Callable[[State, Text | None], Text]  # given the name of any deal that it is from
    verdict: Callable[[Attempt[State]], Message | None]  # None until there is an answer to judge
    new: Callable[[int, int, str | None], Search[Deal[State]]]  # by seed, level and theme
    went_wrong: Callable[[AnyResult, bool], bool]  # given whether it was last played before today
    from_game: Callable[[Attempt[State]], Search[Deal[State] | None]]  # one that went wrong
    is_help: bool = False  # whether a hint is help on the deal that it came from too


class Course(NamedTuple, Generic[State]):
    lessons: Mapping[str, Lesson[State]]  # by their names in links
    drills: Drills[State] | None = None
    # Whether there is nothing left to ask about. Any question then gets the message again.
    has_ended: Callable[[Attempt[State]], bool] = lambda attempt: False
    # Whether a lesson's link that has other cards plays as an ordinary deal.
    plays_other_cards: bool = False

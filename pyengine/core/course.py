"""Lessons and drills. Each is a deal of typed cards, in a variant of its game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pyengine.core.attempt import Attempt
from pyengine.core.deal import Deal
from pyengine.core.search import Search

# The parameters of their links. A drill's origin is the deal that it was taken from.
LESSON = "lesson"
DRILL = "drill"
ORIGIN = "from"

LEVELS = 5


class Listed(NamedTuple):
    title: str
    blurb: str
    deal: Deal[Any]


class Course(NamedTuple):
    """A drill's summary has `takebacks`, and once they are known its `theme` and `difficulty`."""

    lessons: Sequence[Listed]
    themes: Mapping[str, str]  # their names
    new_drill: Callable[[int, int, str | None], Search[Deal[Any]]]  # by seed, level and theme
    drill_from: Callable[[Attempt[Any]], Search[Deal[Any] | None]]  # a game that went wrong


def is_exercise(link: str) -> bool:
    return f"?{LESSON}=" in link or is_drill(link)


def is_drill(link: str) -> bool:
    return f"?{DRILL}=" in link


def course_link(game_id: str) -> str:
    return f"#/learn/{game_id}"


def drill_link(game_id: str) -> str:
    """It leads to a drill that suits the player."""
    return f"#/drill/{game_id}"

"""A course's chapters and their steps. Home needs these, and should not wait for the lessons."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from pyengine.core.course import Chapter, Course, Lesson
from pyengine.games import GAMES, folder_of, game_named
from pyengine.language import NOTHING, Text
from pyengine.teach import words
from pyengine.text.links import HOME, LESSON, SET, parameters_in, query_in


class Step(NamedTuple):
    """A lesson or a puzzle, in its place."""

    game: str  # whose course it is in
    chapter: str
    is_lesson: bool
    key: str  # a lesson's name, or a puzzle's link
    number: int  # of a puzzle among its chapter's, from 1

    @property
    def chapter_link(self) -> str:
        return chapter_link(self.game, self.chapter)

    @property
    def lesson(self) -> Lesson[Any] | None:
        course = course_of(self.game) if self.is_lesson else None
        return course.lessons[self.key] if course else None

    @property
    def puzzle_name(self) -> Text:
        return words.puzzle_of(chapters_of(self.game)[self.chapter].title, self.number)


@cache
def course_of(game_id: str) -> Course[Any] | None:
    """The COURSE of the module `course` in a game's folder."""
    course: Course[Any] | None = _part_of(game_id, "course", "COURSE")
    return course


@cache
def chapters_of(game_id: str) -> dict[str, Chapter]:
    """The CHAPTERS of its module `chapters`. Without that, any lessons are one chapter."""
    chapters: dict[str, Chapter] | None = _part_of(game_id, "chapters", "CHAPTERS")
    if not chapters and (course := course_of(game_id)):
        return {"lessons": Chapter(words.LESSONS, NOTHING, tuple(course.lessons), ())}
    return chapters or {}


def _part_of(game_id: str, module: str, name: str) -> Any:
    """A preset has no course of its own."""
    path = f"{folder_of(game_id)}.{module}"
    if "preset_of" in game_named(game_id).about or not find_spec(path):
        return None
    return getattr(import_module(path), name)


@cache
def steps_of(game_id: str) -> list[Step]:
    steps = []
    for name, (_, _, lessons, puzzles) in chapters_of(game_id).items():
        steps += [Step(game_id, name, True, lesson, 0) for lesson in lessons]
        steps += [Step(game_id, name, False, link, at) for at, link in enumerate(puzzles, 1)]
    return steps


def step_at(game_id: str, link: str) -> Step | None:
    """The step that a record's deal is. A lesson is the same one if its cards have changed."""
    return _by_key(game_id).get(parameters_in(query_in(link)).get(LESSON, link))


@cache
def _by_key(game_id: str) -> dict[str, Step]:
    course = game_named(game_id).about.get("preset_of", game_id)
    return {step.key: step for step in steps_of(course)}


def chapter_link(game_id: str, chapter: str) -> str:
    return f"{HOME}{SET}/{game_id}-{chapter}"


def chapter_at(link: str) -> tuple[str, str] | None:
    """Its game and its name."""
    named = ((game, name) for game in GAMES for name in chapters_of(game))
    return next((one for one in named if chapter_link(*one) == link), None)

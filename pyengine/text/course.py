"""What the lessons and drills of every game say, offer and read alike."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from pyengine.core.course import ORIGIN, Course, course_link, drill_link
from pyengine.core.game import AnyGame
from pyengine.core.views import Action, Note, action, note, opening
from pyengine.errors import UnreadableError
from pyengine.text.links import link_text
from pyengine.text.names import looks_like_name, read_name

NO_SUCH_LESSON = "there is no such lesson"
EXERCISE_NEEDS_CARDS = "the link of a lesson or a drill must hold its cards"
LESSON_IS_DONE = "This lesson is done."
DRILL = "Drill"
TRY_AGAIN = action("Try again", {"do": "undo"})


def origin_of(parameters: Mapping[str, str]) -> int | date | None:
    """Some chat apps add words of their own under this name."""
    with suppress(UnreadableError):
        if looks_like_name(origin := parameters.get(ORIGIN, "")):
            return read_name(origin)
    return None


def lesson_name(number: int, title: str) -> str:
    return f"Lesson {number + 1}: {title}"


def right(reason: str) -> str:
    return f"Right. {reason}"


def all_lessons(game_id: str) -> Action:
    return opening("All lessons", course_link(game_id))


def other_cards(game_id: str) -> Note:
    return note("This lesson is about other cards than those in the link.", all_lessons(game_id))


def next_drill(game_id: str) -> Action:
    return opening("Next drill", drill_link(game_id))


def after_lesson(course: Course, lesson: AnyGame) -> Action:
    deals = [listed.deal for listed in course.lessons]
    if later := deals[[deal.game for deal in deals].index(lesson) + 1 :]:
        return opening("Next lesson", link_text(later[0]))
    if course.drills:
        return opening("Try a drill", drill_link(lesson.id))
    return opening("Today's deals", "#/")

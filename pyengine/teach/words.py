"""What the lessons and drills of every game say alike."""

from datetime import date

from pyengine.text.words import day_text

NO_SUCH_LESSON = "there is no such lesson"
NEEDS_CARDS = "the link of a lesson or a drill must hold its cards"
OTHER_CARDS = "This lesson is about other cards than those in the link."
DRILL = "Drill"
ALL_LESSONS = "All lessons"
NEXT_LESSON = "Next lesson"
TRY_A_DRILL = "Try a drill"
NEXT_DRILL = "Next drill"
TODAYS_DEALS = "Today's deals"


def lesson_name(number: int, title: str) -> str:
    return f"Lesson {number + 1}: {title}"


def deal_called(name: int | date) -> str:
    return f"the daily of {day_text(name)}" if isinstance(name, date) else f"deal {name}"

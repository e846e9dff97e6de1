"""What the lessons and drills of every game say alike."""

from pyengine.language import Text, say

NO_SUCH_LESSON = say("there is no such lesson")
NEEDS_CARDS = say("the link of a lesson or a drill must hold its cards")
OTHER_CARDS = say("This lesson is about other cards than those in the link.")
# Translators: A short exercise: one position, and one move to find. It is not "practice".
DRILL = say("Drill")
ALL_LESSONS = say("All lessons")
NEXT_LESSON = say("Next lesson")
TRY_A_DRILL = say("Try a drill")
NEXT_DRILL = say("Next drill")
TODAYS_DEALS = say("Today's deals")


def lesson_name(number: int, title: Text) -> Text:
    return say("Lesson {number}: {title}", number=number + 1, title=title)


def drill_name(number: int, theme: Text | None) -> Text:
    # Translators: As in "Drill 3: Flushes", the third that the player has answered.
    return say("Drill {number}: {theme}", number=number + 1, theme=theme) if theme else DRILL

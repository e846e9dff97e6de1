"""What the lessons and drills of every game say alike."""

from pyengine.language import Text, commas, say, say_plural

NO_SUCH_LESSON = say("there is no such lesson")
NEEDS_CARDS = say("the link of a lesson or a drill must hold its cards")
OTHER_CARDS = say("This lesson is about other cards than those in the link.")
# Translators: A short exercise: one position, and one move to find. It is not "practice".
DRILL = say("Drill")
LESSONS = say("Lessons")
ALL_CHAPTERS = say("All chapters")
NEXT_LESSON = say("Next lesson")
# Translators: A puzzle is one position of the course, in any game.
FIRST_PUZZLE = say("First puzzle")
NEXT_PUZZLE = say("Next puzzle")
SEE_THE_CHAPTER = say("See the chapter")
NEXT_CHAPTER = say("Next chapter")
NEXT_DRILL = say("Next drill")


def lesson_name(number: int, title: Text) -> Text:
    return say("Lesson {number}: {title}", number=number + 1, title=title)


def puzzle_name(number: int) -> Text:
    return say("Puzzle {number}", number=number)


def puzzle_of(chapter: Text, number: int) -> Text:
    return say("{chapter}, puzzle {number}", chapter=chapter, number=number)


def next_up(step: Text) -> Text:
    return say("Next: {step}", step=step)


def cards(count: int) -> Text:
    return say_plural("{count} card", "{count} cards", count)


def solved(number: int, total: int, at_once: int) -> Text:
    some = say("{number} of {total} solved", number=number, total=total)
    return commas(some, say("{number} at the first try", number=at_once) if at_once else None)


def drill_name(number: int, theme: Text | None) -> Text:
    # Translators: As in "Drill 3: Flushes", the third that the player has answered.
    return say("Drill {number}: {theme}", number=number + 1, theme=theme) if theme else DRILL

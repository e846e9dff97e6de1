"""The chapters of Classic's course. Its puzzles are drills, with one card to place."""

from pyengine.core.course import Chapter
from pyengine.games.poker.classic.course_deals import DEALS
from pyengine.language import say

CHAPTERS = {
    "suits-and-ranks": Chapter(
        say("Suits and ranks"),
        say("The card belongs in its suit's column. Find the right row."),
        ("suits", "ranks"),
        DEALS["suits-and-ranks"],
    ),
    "exceptions": Chapter(
        say("Exceptions"),
        say("The card does better outside its suit's column."),
        ("discard", "count"),
        DEALS["exceptions"],
    ),
}

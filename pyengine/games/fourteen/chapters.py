"""The chapters of the course. Home imports this, so it holds only words and links."""

from pyengine.core.course import Chapter
from pyengine.games.fourteen.course_deals import DEALS
from pyengine.language import say

CHAPTERS: dict[str, Chapter] = {
    "first-pairs": Chapter(
        say("First pairs"),
        say("Small puzzles, won by freeing the cards that you need."),
        ("sums", "safe", "dig"),
        DEALS["first-pairs"],
    ),
    "partners": Chapter(
        say("Scarce partners"),
        say("Cards that share a column each need a partner elsewhere."),
        ("column", "keep"),
        DEALS["partners"],
    ),
    "crossblocks": Chapter(
        say("Crossblocks"),
        say("Do not leave two cards waiting for each other."),
        ("crossblock",),
        DEALS["crossblocks"],
    ),
    "chains": Chapter(
        say("Chains and dead ends"),
        say("Before you take a pair, see what can follow it."),
        ("buried", "dead-end"),
        DEALS["chains"],
    ),
    "finish": Chapter(
        say("The finish"),
        say("Save a pair at the very top of the columns for the last move."),
        ("finish",),
        DEALS["finish"],
    ),
    "long-game": Chapter(
        say("The long game"),
        say("Bigger puzzles, where it pays to take from the tallest columns."),
        ("tallest",),
        DEALS["long-game"],
    ),
    "looking-ahead": Chapter(
        say("Looking ahead"),
        say("Whole deals that good habits alone do not win."),
        (),
        DEALS["looking-ahead"],
    ),
    "hardest": Chapter(
        say("The hardest deals"),
        say("Each can be won, but almost never by luck."),
        (),
        DEALS["hardest"],
    ),
}

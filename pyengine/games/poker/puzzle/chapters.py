"""The chapters of the Puzzle's course. A test holds each puzzle to its chapter's blurb."""

from pyengine.core.course import Chapter
from pyengine.games.poker.puzzle.course_deals import DEALS
from pyengine.language import say

CHAPTERS = {
    "two-swaps": Chapter(
        say("Two cards short"),
        say("Find the hand that two swaps can finish."),
        ("swap",),
        DEALS["two-swaps"],
    ),
    "crossing": Chapter(
        say("Crossing lines"),
        say("One of the swaps only reorders a good hand."),
        ("cross",),
        DEALS["crossing"],
    ),
    "sacrifices": Chapter(
        say("Sacrifices"),
        say("Break up a good hand to make more."),
        ("dip",),
        DEALS["sacrifices"],
    ),
    "three-swaps": Chapter(
        say("Three swaps"),
        say("Two swaps are not enough for these."),
        ("weave",),
        DEALS["three-swaps"],
    ),
    "house-rules": Chapter(
        say("House rules"),
        say("Whole grids on other points, where the usual plan falls short."),
        ("runs",),
        DEALS["house-rules"],
    ),
}

"""The advice and the history on the Help page. `build.py bench strategy` measures the wins."""

from pyengine.core.page import Essay
from pyengine.language import plain, say

DEALS = 300
# Each habit is added to those before it.
WINS = {
    say("Any move at random, on average"): 32,
    say("Take from the tallest columns"): 121,
    say("… and never crowd a column"): 171,
    say("… and never leave a crossblock"): 190,
    say("Perfect play"): 282,
}

STRATEGY: Essay = {
    "title": say("Strategy"),
    "paragraphs": [
        say(
            "Dig into the tallest columns, so that cards come free evenly. A pair is safe when "
            "every card of both its ranks is uncovered, so those need no thought."
        ),
        say(
            "Before any other move, look at what it leaves of those two ranks. Cards in one column "
            "can never pair, so each needs a partner elsewhere. And if two cards each cover what "
            "the other needs, a crossblock, keep a partner back to break it."
        ),
        say(
            "A program with these habits, and no other foresight, played deals 1 to {last}:",
            last=DEALS,
        ),
    ],
    "table": [[say("Habit"), say("Wins")], *([habit, plain(wins)] for habit, wins in WINS.items())],
}

HISTORY: Essay = {
    "title": say("History"),
    "paragraphs": [
        say(
            # xgettext: no-python-format
            "Fourteen Out is a traditional patience of the same family as Pyramid, also called "
            "Take Fourteen and the Fourteen Puzzle. Writing in 2008, Michael Keller put its age at "
            "some sixty years or more, and estimated that an expert can win 90 to 95% of games."
        ),
        say(
            "Face Up has settled deals 1 to 1,000,000, and 927,807 of them can be won: 92.78%. "
            "So perfect play falls within his range."
        ),
    ],
}

WITH_TWO_DECKS: Essay = {
    "title": say("Strategy"),
    "paragraphs": [
        say(
            "Nearly every deal of two decks can be won, but the game is twice as long, and a slip "
            "may not show for many moves. Dig into the tallest columns, so that cards come free "
            "evenly."
        ),
        say(
            "Look at the deepest card of each column early. The last move takes two of those, so "
            "keep such a pair for the finish."
        ),
    ],
}

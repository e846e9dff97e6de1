"""The Puzzle's advice on the Help page. `build.py bench poker_strategy` measures its figures."""

from pyengine.core.page import Essay
from pyengine.games.poker.puzzle import words
from pyengine.language import say
from pyengine.text.words import so_many_of

YEAR = 2027

# The days on which each holds, and those on which it could.
FINDINGS = {
    say("Perfect uses a straight flush, if there is one"): (157, 157),
    say("Perfect uses four of a kind, if there is one"): (180, 181),
    say("Perfect has three flushes or more, side by side"): (351, 365),
    say("Always taking the best swap makes the target"): (6, 365),
    say("Par's route has a swap that loses points"): (107, 365),
}

STRATEGY: Essay = {
    "title": say("Strategy"),
    "paragraphs": [
        say(
            "Open Cards first, and look for a straight flush or four of a kind. Then run suits one "
            "way and ranks the other, so that each card scores twice. A swap inside a line never "
            "changes that line, so use those to mend the lines that cross it."
        ),
        say("Grabbing points is not enough. In the dailies of {year}:", year=str(YEAR)),
    ],
    "table": [
        [say("Finding"), say("Days")],
        *([name, so_many_of(*days)] for name, days in FINDINGS.items()),
    ],
}

HOUSE_RULES: Essay = {
    "title": say("House rules"),
    "paragraphs": [
        say("New game offers other points, which call for other plans. The daily never has them."),
        *words.HOUSE_RULES.values(),
    ],
}

"""Classic's advice on the Help page. `build.py bench poker_strategy` measures the averages."""

from pyengine.core.page import Essay
from pyengine.games.poker.classic.scoring import GRADES, LIMITS
from pyengine.games.poker.words import TABLE_NAMES
from pyengine.language import plain, say, say_as

DEALS = 1000
AVERAGES = {
    say("Any cell at random"): 14,
    say("Most points at once"): 51,
    say("A column for each suit"): 81,
    say("… and ranks along the rows"): 103,
    say("… and no third rank in a row"): 107,
    say("The coach"): 129,
}

STRATEGY: Essay = {
    "title": say("Strategy"),
    "paragraphs": [
        say(
            "Give each suit a column, and keep the fifth column for cards that fit nowhere. Within "
            "its column, put a card in the row that has its rank. Keep each row to two ranks, so "
            "that it can become a full house."
        ),
        say(
            "A program with these habits played deals 1 to {last} with American points:", last=DEALS
        ),
    ],
    "table": [
        [say("Habit"), say("Average")],
        *([habit, plain(mean)] for habit, mean in AVERAGES.items()),
    ],
}

GRADING: Essay = {
    "title": say("Grades"),
    "paragraphs": [
        say(
            "The coach works out what each cell is worth on average, knowing only what you knew. A "
            "move loses the points by which its cell falls short of the best one. Your grade goes "
            "by their sum, so lucky or unlucky cards hardly touch it."
        ),
    ],
    "table": [
        [say("Most points lost"), *(TABLE_NAMES[table.name] for table in LIMITS)],
        *([*map(plain, row)] for row in zip(GRADES, *LIMITS.values(), strict=False)),
        [plain(GRADES[-1]), *[say_as("points", "more")] * len(LIMITS)],
    ],
}

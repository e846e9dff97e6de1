"""Classic's advice on the Help page. `build.py bench poker_strategy` measures the averages."""

from pyengine.core.page import Essay
from pyengine.games.poker.classic.scoring import GRADES, LIMITS
from pyengine.games.poker.words import table_name

DEALS = 1000
AVERAGES = {
    "Any cell at random": 14,
    "Most points at once": 51,
    "A column for each suit": 81,
    "… and ranks along the rows": 103,
    "… and no third rank in a row": 107,
    "The coach": 129,
}

STRATEGY: Essay = {
    "title": "Strategy",
    "paragraphs": [
        "Give each suit a column, and keep the fifth column for cards that fit nowhere. Within its "
        "column, put a card in the row that has its rank. Keep each row to two ranks, so that it "
        "can become a full house.",
        f"A program with these habits played deals 1 to {DEALS:,} with American points:",
    ],
    "table": [["Habit", "Average"], *([habit, str(mean)] for habit, mean in AVERAGES.items())],
}

GRADING: Essay = {
    "title": "Grades",
    "paragraphs": [
        "The coach works out what each cell is worth on average, knowing only what you knew. A "
        "move loses the points by which its cell falls short of the best one. Your grade goes by "
        "their sum, so lucky or unlucky cards hardly touch it."
    ],
    "table": [
        ["Most points lost", *map(table_name, LIMITS)],
        *([grade, *map(str, row)] for grade, *row in zip(GRADES, *LIMITS.values(), strict=False)),
        [GRADES[-1], *["more"] * len(LIMITS)],
    ],
}

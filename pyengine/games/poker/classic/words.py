"""What the page says in Classic. Moves and cells are given from 0."""

from pyengine.core.cards import Card, card_name
from pyengine.games.poker.hands import Table
from pyengine.games.poker.words import (
    LINES_GUIDE,
    LINES_RULE,
    cell_name,
    points,
    points_lost,
    table_name,
)
from pyengine.text.words import counted, squares_with_key, symbol

TITLE = "Poker Classic"
BLURB = "One card at a time"
RULE = "Place each card as it comes, to make poker hands in every row and column."
TYPING = "Go in the order of play."
TABLE = "Points for each hand"
TABLE_DETAIL = "A flush beats a straight in American points. In English, the straight wins."
RULES = (
    "25 cards come one at a time. Tap an empty cell to place each. It stays there, so there is no "
    "undo. A score counts only the first time that you see its cards.",
    LINES_RULE,
    "Tap a line's score to see what it can still become, or Cards to see which may yet come.",
    "At the end you get a grade for skill, and the score of the coach: a computer player that gets "
    "the same cards, and cannot see ahead either.",
)
GUIDE = (
    "Tap an empty cell to place the next card. It stays where you put it.",
    LINES_GUIDE,
    "A good plan: one suit down each column, and matching ranks along the rows.",
)


def variant_name(table: Table) -> str:
    return f"{table_name(table)} points"


def placed(card: Card, cell: int) -> str:
    return f"Placed the {card_name(card)} in {cell_name(cell)}."


def next_card(card: Card) -> str:
    return f"Next card: {card_name(card)}."


# Under the board


GRID_FULL = "The grid is full"
WAS_PRACTICE = "This was practice, and does not count."


def graded(grade: str) -> str:
    return f"Grade {grade} for skill"


def graded_with_help(grade: str) -> str:
    return f"Grade {grade}, with help"


def coach_scored(score: int) -> str:
    return f"The coach, a computer player, scored {score} with the same cards."


def final_score(score: int) -> str:
    return f"Final score {score}."


# Buttons

REVIEW = "Review"
EVERY_CELL = "Compare the cells"
AS_PUZZLE = "Play these cards as a puzzle"
EVERY_MOVE = "Step through your moves"
WATCH_COACH = "Watch the coach's game"
CHANGE_TABLE = "Change the points?"
SEEN_ALREADY = "You have begun this deal, so a new game of it will be practice."
CHANGE_AS_PRACTICE = "Play as practice"
PRINT_CARDS = "Print the cards to come?"
PRINT_SHOWS = "The sheet lists all 25 cards, so this game will be practice."
PRINT_AS_PRACTICE = "Print them"


def play_on_table(table: Table) -> str:
    return f"Play with {variant_name(table)}"


# On paper

ANSWER_TITLE = "Scores to aim for"
GOAL_ON_PAPER = "Score as much as you can."
CARDS_ON_PAPER = (
    "Cover the cards below. Uncover one at a time, and write it in a cell. Score all you can."
)

# Hints and the review

GRID_IS_FULL = "The grid is full. There is nothing left to hint."
STILL_HIDDEN = "the cards to come stay hidden until the grid is full"
LUCK_AND_SKILL = "Luck and skill"
EXPECTED = "Expected with good play"
LUCK = "The luck of your cards"
LOST = "Lost by your moves"
YOUR_SCORE = "Your score"
GRADE_IS_FOR_LOSSES = "Your grade goes only by the points that your moves lost."
COSTLIEST = "Costliest moves"
YOUR_MOVES = "Your moves"
COACH_GAME = "The coach's game"
NO_CELL_BETTER = "No cell was clearly better."


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def looks_best(cell: int) -> str:
    return (
        f"{cell_name(cell).capitalize()} looks best. "
        "Each number is the points that its cell would lose, on average."
    )


def costly_move(move: int, card: Card, lost: float) -> str:
    return f"Move {move + 1}, {symbol(card)}, lost {points_lost(lost)}"


def went_to(move: int, card: Card, cell: int) -> str:
    return f"Move {move + 1}: {symbol(card)} went to {cell_name(cell)}."


def goes_to(card: Card, cell: int) -> str:
    return f"{symbol(card)} goes to {cell_name(cell)}."


def coach_scores(score: int) -> str:
    return f"The coach scores {score} with the same cards in the same order."


# Lessons and drills

DRILLS = "Where does this card go? They follow your level, and return to your costliest moves."
THEMES = {"suits": "Flushes", "ranks": "Ranks", "discard": "Least harm"}
NOT_THERE = "Not there."
NO_MORE_CARDS = "there is no other card to place here"
ODD_DRILL = "this drill's link does not say where its cards lie"


def level_in(theme: str) -> str:
    return f"{THEMES[theme]}, level"


def where_does_it_go(card: Card, origin: str | None) -> str:
    question = f"Where does {symbol(card)} go?"
    return f"{question} This was a costly move in {origin}." if origin else question


# Results

AVERAGE = "Average score"
COACH_BEATEN = "Times you beat the coach"
SCORE = "Score"
SKILL = "Points lost"
ON_SKILL = "on skill"
SCORES = "Scores, oldest first"
GRADES = "Grades without help"
FIRST_GAME = "Your first full grid"
MOST_SKILFUL = "Your most skilful game"
WELL_PLACED, FAIR, COSTLY = "🟩🟨🟥"


def best_score_by(margin: int) -> str:
    return f"Your best score, by {margin}"


def coach_beaten_by(margin: int) -> str:
    return f"You beat the coach by {margin}"


def on_table(label: str, table: Table) -> str:
    return f"{label}, {variant_name(table)}"


def cards_placed(count: int) -> str:
    return f"{counted(count, 'card')} placed"


def so_far(score: int, placed: int) -> str:
    return f"{points(score)} from {counted(placed, 'card')}"


def against_coach(score: int, coach: int) -> str:
    return f"You {score}, coach {coach}"


def shared_score(score: int, grade: str | None) -> str:
    return f"Scored {score}" if grade is None else f"Scored {score}, grade {grade} for skill"


def shared_coach(score: int) -> str:
    return f"The computer scored {score} with the same cards"


def story(rows: list[str]) -> str:
    key = {WELL_PLACED: "well placed", FAIR: "so-so", COSTLY: "costly"}
    return squares_with_key(rows, "Card by card", key)

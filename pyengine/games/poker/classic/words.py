"""What the page says in Classic. Moves and cells are given from 0."""

from pyengine.core.cards import Card, card_name
from pyengine.games.poker.words import LINES_GUIDE, LINES_RULE, cell_name, points, table_name
from pyengine.text.words import counted

TITLE = "Poker Classic"
BLURB = "One card at a time"
RULE = "Place each card as it comes, to make poker hands in every row and column."
TYPING = "The cards in the order that they come."
TABLE = "Scoring table"
RULES = (
    "25 cards come one at a time. Tap an empty cell to place each. It stays there, so there is no "
    "undo. A score counts only the first time that you see its cards.",
    LINES_RULE,
    "Afterwards the coach, who never sees the cards to come, plays the same deal and splits your "
    "score into luck and skill.",
)
GUIDE = (
    "Tap an empty cell to place the next card. It stays where you put it.",
    LINES_GUIDE,
    "A good plan: one suit down each column, and matching ranks along the rows.",
)


def variant_name(table: str) -> str:
    return f"{table_name(table)} table"


def placed(card: Card, cell: int) -> str:
    return f"Placed the {card_name(card)} in {cell_name(cell)}."


def next_card(card: Card) -> str:
    return f"Next card: {card_name(card)}."


# Under the board

LEVEL_WITH_COACH = "You are level with the coach."


def final_score(score: int) -> str:
    return f"Final score {score}."


def final_score_helped(score: int) -> str:
    return f"Final score {score}, with help."


def final_score_practice(score: int) -> str:
    return f"Final score {score}. This was practice, so the score does not count."


def ahead_of_coach(lead: int) -> str:
    return f"You are {lead} ahead of the coach."


def behind_coach(gap: int) -> str:
    return f"You are {gap} behind the coach."


# Buttons

REVIEW = "Review"
EVERY_CELL = "Rate every cell"
AS_PUZZLE = "Play these cards as a puzzle"
EVERY_MOVE = "Every move"
CHANGE_TABLE = "Change the table?"
CHANGE_AS_PRACTICE = "Play as practice"


def play_on_table(table: str) -> str:
    return f"Play on the {table_name(table)} table"


# Hints and the review

GRID_IS_FULL = "The grid is full. There is nothing left to hint."
STILL_HIDDEN = "the cards to come stay hidden until the grid is full"
LUCK_AND_SKILL = "Luck and skill"
COACH = "Coach"
COSTLIEST = "Costliest moves"
YOUR_MOVES = "Your moves"
COACH_GAME = "The coach's game"
ALL_KNOWN = "With all cards known"
NO_CELL_BETTER = "No cell was better."


def coach_picks(cell: int, expected: float) -> str:
    return f"The coach picks {cell_name(cell)}, and expects to finish on {expected:.0f}."


def expected_at_first(opening: float) -> str:
    return f"The coach expects {opening:.1f} from an unseen deal."


def lucky(added: float, given_up: float) -> str:
    return f"The cards added {added:.1f}, and your placements gave up {given_up:.1f}."


def unlucky(taken: float, given_up: float) -> str:
    return f"The cards took away {taken:.1f}, and your placements gave up {given_up:.1f}."


def costly_move(move: int, card: Card, given_up: float) -> str:
    return f"Move {move + 1}, {card_name(card)}: −{given_up:.1f}"


def went_to(move: int, card: Card, cell: int) -> str:
    return f"Move {move + 1}: the {card_name(card)} went to {cell_name(cell)}."


def cell_was_better(cell: int, margin: float) -> str:
    return f"{cell_name(cell).capitalize()} was {margin:.1f} better."


def goes_to(card: Card, cell: int) -> str:
    return f"The {card_name(card)} goes to {cell_name(cell)}."


def coach_scores(score: int) -> str:
    return f"The coach scores {score} with the same cards in the same order."


def most_possible(score: int) -> str:
    return f"With all cards known, {score} is the most that they can make."


def most_found(score: int) -> str:
    return f"The search found {score} before its time ran out. More may be possible."


# Results

AVERAGE = "Average"
COACH_BEATEN = "Coach beaten"
GIVEN_UP = "Given up a game"
SCORE = "Score"
SKILL = "Given up"
ON_SKILL = "on skill"
SCORES = "Scores"
GIVEN_UP_OVER_TIME = "Points given up a game, unaided"


def on_table(label: str, table: str) -> str:
    return f"{label}, {table_name(table)}"


def cards_placed(count: int) -> str:
    return f"{counted(count, 'card')} placed"


def so_far(score: int, placed: int) -> str:
    return f"{points(score)} from {counted(placed, 'card')}"


def given_up(lost: float) -> str:
    return f"{lost:.1f} given up"


def shared_result(score: int, coach: int | None) -> str:
    return points(score) if coach is None else f"{points(score)} · coach {coach}"


def games(first: int, last: int) -> str:
    return f"Game {first + 1}" if first == last else f"Games {first + 1}–{last + 1}"

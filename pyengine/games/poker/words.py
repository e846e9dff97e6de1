"""What the page says in both poker games. Cells and lines are given from 0."""

from pyengine.games.poker.grid import SIDE
from pyengine.text.words import counted

TITLE = "Poker Solitaire"
LINE_NAMES = [f"{kind} {number}" for kind in ("Row", "Column") for number in range(1, SIDE + 1)]
# Each hand in a sentence, and at the end of its line on the board.
HANDS = {
    "royal flush": ("royal flush", "royal flush"),
    "straight flush": ("straight flush", "straight flush"),
    "four of a kind": ("four of a kind", "4 of a kind"),
    "full house": ("full house", "full house"),
    "flush": ("flush", "flush"),
    "straight": ("straight", "straight"),
    "three of a kind": ("three of a kind", "3 of a kind"),
    "two pair": ("two pair", "two pair"),
    "pair": ("pair", "pair"),
    "nothing": ("nothing", ""),
}
LINES_RULE = (
    "Each of the five rows and five columns scores as a poker hand, in any order. An ace is high "
    "or low, but a straight does not wrap around."
)
LINES_GUIDE = "Every row and column is a poker hand. Its points show at the end of the line."
HAND = "Hand"
POINTS = "Points"
YOU = "You"
BEST = "Best"
FOUND = "Found"
HELPED = "Helped"
BEST_UNAIDED = "Best unaided"


def table_name(table: str) -> str:
    return table.capitalize()


def hand_name(hand: str) -> str:
    return HANDS[hand][0]


def cell_name(cell: int) -> str:
    return f"row {cell // SIDE + 1}, column {cell % SIDE + 1}"


def points(count: int) -> str:
    return counted(count, "point")


def line_became(line: int, hand: str, worth: int) -> str:
    return f"{LINE_NAMES[line]}: {hand_name(hand)}, {points(worth)}."


def score_is(score: int) -> str:
    return f"Score {score}."

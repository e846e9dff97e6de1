"""What the page says in both poker games. Cells and lines are given from 0."""

from pyengine.core.cards import RANK_NAMES, SUIT_NAMES
from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.hands import Made, Table
from pyengine.text.words import counted, listed

TITLE = "Poker Solitaire"
LINE_NAMES = [f"{kind} {number}" for kind in ("Row", "Column") for number in range(1, SIDE + 1)]
# At the end of its line, where "2 pair" would read as two pair. Each breaks into two lines at most.
SHORT_NAMES = {
    "pair": "one pair",
    "three of a kind": "three\u00a0of a\u00a0kind",
    "four of a kind": "four\u00a0of a\u00a0kind",
    "nothing": "",
}
LINES_RULE = (
    "Each of the five rows and five columns scores as a poker hand, in any order. An ace is high "
    "or low, but a straight does not wrap around."
)
LINES_GUIDE = "Every row and column is a poker hand. Its points show at the end of the line."
HAND = "Hand"
POINTS = "Points"
SCORE = "Score"
BEST_UNAIDED = "Best score without help"
SHOW_BEST_GRID = "Show the best grid"


def with_score(title: str, score: int) -> str:
    return f"{title}: {score}"


def best_title(is_proven: bool) -> str:
    return "The best grid" if is_proven else "The highest grid found"


def most_possible(score: int) -> str:
    return f"No grid of these cards scores more than {score}."


def most_found(score: int) -> str:
    return f"The search found {score} before its time ran out. More may be possible."


def table_name(table: Table) -> str:
    return table.name.capitalize()


def a_hand(hand: str) -> str:
    return hand if hand.endswith(("kind", "two pair")) else f"a {hand}"


def ranks_named(rank: str) -> str:
    return counted(2, RANK_NAMES[rank]).removeprefix("2 ")


def made_name(made: Made) -> str:
    """
    >>> made_name(Made("four of a kind", "6")), made_name(Made("straight", "6T"))
    ('four sixes', 'a straight to the ten')
    """
    hand, ranks, suit = made
    if suit:
        return f"{a_hand(hand)} in {SUIT_NAMES[suit]}"
    names = [*map(ranks_named, ranks)]
    match hand:
        case "straight":
            return f"a straight to the {RANK_NAMES[ranks[1]]}"
        case "full house":
            return f"a full house of {listed(names)}"
        case "two pair":
            return f"pairs of {listed(names)}"
        case "pair":
            return f"a pair of {names[0]}"
    return f"{hand.split()[0]} {names[0]}"


def line_name(line: int) -> str:
    return LINE_NAMES[line].lower()


def cell_name(cell: int) -> str:
    return f"row {cell // SIDE + 1}, column {cell % SIDE + 1}"


def points(count: int) -> str:
    return counted(count, "point")


def points_lost(lost: float) -> str:
    """In whole points, where even a small loss is one."""
    return points(max(1, round(lost)))


def line_became(line: int, hand: str, worth: int) -> str:
    return f"{LINE_NAMES[line]}: {hand}, {points(worth)}."


def score_is(score: int) -> str:
    return f"Score {score}."


def games_named(first: int, last: int) -> str:
    return f"Game {first + 1}" if first == last else f"Games {first + 1}–{last + 1}"

"""What the page says in both poker games. Cells and lines are given from 0."""

from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.hands import Made
from pyengine.language import NOTHING, Text, listed, say, say_as, say_plural
from pyengine.text.words import SUIT_NAMES, column_name, rank_symbol, ranks_named, row_name

TITLE = say("Poker Solitaire")
LINE_NAMES = [name(at) for name in (row_name, column_name) for at in range(SIDE)]
HAND_NAMES: dict[str, Text] = {
    # Translators: The poker hands, as they stand in a table.
    "royal flush": say("Royal flush"),
    "straight flush": say("Straight flush"),
    "four of a kind": say("Four of a kind"),
    "full house": say("Full house"),
    "flush": say("Flush"),
    "straight": say("Straight"),
    "three of a kind": say("Three of a kind"),
    "two pair": say("Two pair"),
    "pair": say("Pair"),
    "nothing": say("Nothing"),
}
SHORT_NAMES: dict[str, Text] = {
    # Translators: The hands again, under their points. There is room for two lines of eight
    # letters, or of five kana. No-break spaces, or zero-width ones, set where a line breaks.
    "royal flush": say_as("end of a line", "royal flush"),
    "straight flush": say_as("end of a line", "straight flush"),
    "four of a kind": say_as("end of a line", "four of a kind"),
    "full house": say_as("end of a line", "full house"),
    "flush": say_as("end of a line", "flush"),
    "straight": say_as("end of a line", "straight"),
    "three of a kind": say_as("end of a line", "three of a kind"),
    "two pair": say_as("end of a line", "two pair"),
    "pair": say_as("end of a line", "one pair"),  # "2 pair" would read as two pair.
    "nothing": NOTHING,
}
A_HAND: dict[str, Text] = {
    # Translators: The hands again, for {hand}. They are always objects, as in "makes a flush".
    "royal flush": say("a royal flush"),
    "straight flush": say("a straight flush"),
    "four of a kind": say("four of a kind"),
    "full house": say("a full house"),
    "flush": say("a flush"),
    "straight": say("a straight"),
    "three of a kind": say("three of a kind"),
    "two pair": say("two pair"),
    "pair": say("a pair"),
}
# Translators: The two traditional tables of points. Each heads a narrow column.
TABLE_NAMES: dict[str, Text] = {"american": say("American"), "english": say("English")}
TABLE = say("Points for each hand")
VARIANT_NAMES: dict[str, Text] = {
    "american": say("American points"),
    "english": say("English points"),
    "no-flushes": say("No flushes"),
    # Translators: Fours are four of a kind.
    "no-houses": say("No full houses or fours"),
}
LINES_RULE = say(
    "Each of the five rows and five columns scores as a poker hand, in any order. An ace is high "
    "or low, but a straight does not wrap around."
)
# Translators: A line is a row or a column of the grid.
LINES_GUIDE = say("Every row and column is a poker hand. Its points show at the end of the line.")
HAND = say("Hand")
POINTS = say("Points")
SCORE = say("Score")
BEST_UNAIDED = say("Best score without help")
# Translators: A grid is the 25 cards as they lie, five by five.
SHOW_BEST_GRID = say("Show the best grid")
SCORE_ALL_YOU_CAN = say("Score as much as you can.")


def best_title(is_proven: bool) -> Text:
    return say("The best grid") if is_proven else say("The highest grid found")


def most_possible(score: int) -> Text:
    return say("No grid of these cards scores more than {score}.", score=score)


def most_found(score: int) -> Text:
    return say(
        "The search found {score} before its time ran out. More may be possible.", score=score
    )


def made_name(made: Made) -> Text:
    """
    >>> print(made_name(Made("four of a kind", "6")), "/", made_name(Made("straight", "6T")))
    four sixes / a straight from 6 to 10
    """
    hand, ranks, suit = made
    if suit:
        # Translators: This and the next six are for {hand} too, and are objects.
        return say("{hand} in {suit}", hand=A_HAND[hand], suit=SUIT_NAMES[suit])
    names = listed(map(ranks_named, ranks))
    match hand:
        case "straight":
            low, high = map(rank_symbol, ranks)
            return say("a straight from {low} to {high}", low=low, high=high)
        case "full house":
            return say("a full house of {ranks}", ranks=names)
        case "two pair":
            return say("pairs of {ranks}", ranks=names)
        case "pair":
            return say("a pair of {ranks}", ranks=names)
        case "three of a kind":
            return say_as("three of a kind", "three {ranks}", ranks=names)
    return say_as("four of a kind", "four {ranks}", ranks=names)


def line_name(line: int) -> Text:
    if line < SIDE:
        # Translators: For {line} inside a sentence. "Row {row}" is for its start.
        return say("row {row}", row=line + 1)
    return say("column {column}", column=line - SIDE + 1)


def cell_name(cell: int) -> Text:
    # Translators: For {cell}. At the start of a sentence it is given a capital for you.
    return say("row {row}, column {column}", row=cell // SIDE + 1, column=cell % SIDE + 1)


def points(count: int) -> Text:
    return say_plural("{count} point", "{count} points", count)


def line_became(line: int, hand: str, worth: int) -> Text:
    return say_plural(
        # Translators: As in "Row 1: Flush, 20 points."
        "{line}: {hand}, {count} point.",
        "{line}: {hand}, {count} points.",
        worth,
        line=LINE_NAMES[line],
        hand=HAND_NAMES[hand],
    )


def score_is(score: int) -> Text:
    return say("Score {score}.", score=score)


def games_named(first: int, last: int) -> Text:
    if first == last:
        return say("Game {number}", number=first + 1)
    return say("Games {first}–{last}", first=first + 1, last=last + 1)

"""Words for cards and deals, in any game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from pyengine.core.cards import RANKS, Card
from pyengine.language import Day, Text, commas, joined, labelled, listed, plain, say, say_plural

NONE_YET = plain("–")
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {
    # Translators: The four suits, for {suit}.
    "C": say("clubs"),
    "D": say("diamonds"),
    "H": say("hearts"),
    "S": say("spades"),
}
_FORMS = (
    # Translators: Each rank has three forms. "an ace" is for {a_rank} and "one ace" for {so_many}.
    # Both are always objects, as in "5♦ needs a nine". "aces" is for {ranks}.
    (say("an ace"), say("aces"), say_plural("one ace", "{count} aces", 1)),
    (say("a two"), say("twos"), say_plural("one two", "{count} twos", 1)),
    (say("a three"), say("threes"), say_plural("one three", "{count} threes", 1)),
    (say("a four"), say("fours"), say_plural("one four", "{count} fours", 1)),
    (say("a five"), say("fives"), say_plural("one five", "{count} fives", 1)),
    (say("a six"), say("sixes"), say_plural("one six", "{count} sixes", 1)),
    (say("a seven"), say("sevens"), say_plural("one seven", "{count} sevens", 1)),
    (say("an eight"), say("eights"), say_plural("one eight", "{count} eights", 1)),
    (say("a nine"), say("nines"), say_plural("one nine", "{count} nines", 1)),
    (say("a ten"), say("tens"), say_plural("one ten", "{count} tens", 1)),
    (say("a jack"), say("jacks"), say_plural("one jack", "{count} jacks", 1)),
    (say("a queen"), say("queens"), say_plural("one queen", "{count} queens", 1)),
    (say("a king"), say("kings"), say_plural("one king", "{count} kings", 1)),
)

# Translators: The name of the one deal that everyone gets on that day.
DAILY = say("Daily, {day}")
# Translators: A deal is one shuffle of the cards. Each has a number.
NUMBERED = say("Deal {number}")
# Translators: Of an answer to a drill.
RIGHT = say("Right.")
AS_DEALT = say("The cards as dealt")


def a_rank(rank: str) -> Text:
    return _FORMS[RANKS.index(rank)][0]


def ranks_named(rank: str) -> Text:
    return _FORMS[RANKS.index(rank)][1]


def so_many(count: int, rank: str) -> Text:
    """
    >>> print(so_many(3, "6"))
    3 sixes
    """
    return _FORMS[RANKS.index(rank)][2].filled(count=count)


def rank_symbol(rank: str) -> str:
    return rank.replace("T", "10")


def symbol(card: Card) -> str:
    """A card in prose. The page draws it, and gives a screen reader its name."""
    return rank_symbol(card[0]) + SUIT_SYMBOLS[card[1]]


def symbols(cards: Iterable[Card], joint: Literal["and", "or"] = "and") -> Text:
    return listed(map(symbol, cards), joint)


@dataclass(unsafe_hash=True)
class TypedCard(Text):
    """A card in an error. The command line prints it as it is typed, and the page draws it."""

    card: Card

    def __str__(self) -> str:
        return self.card

    def as_json(self) -> object:
        return symbol(self.card)


def row_name(row: int) -> Text:
    return say("Row {row}", row=row + 1)


def column_name(column: int) -> Text:
    return say("Column {column}", column=column + 1)


def so_many_of(count: int, total: int) -> Text:
    return say("{number} of {total}", number=count, total=total)


def deal_called(name: int | date) -> Text:
    if isinstance(name, date):
        return DAILY.filled(day=Day(name))
    return NUMBERED.filled(number=str(name))


def squares_with_key(squares: Sequence[str], heading: Text, key: Mapping[str, Text]) -> Text:
    """Rows of squares for a shared text, and what those that occur mean.

    >>> key = {"a": say("good"), "b": say("fair"), "c": say("bad")}
    >>> print(squares_with_key(["ab", "a"], say("Moves"), key))
    ab
    a
    Moves: a good, b fair
    """
    used = (joined(" ", square, key[square]) for square in key if square in "".join(squares))
    return joined("\n", "\n".join(squares), labelled(heading, commas(*used)))


def time_text(seconds: int) -> str:
    """
    >>> time_text(270), time_text(29406)
    ('4:30', '490:06')
    """
    return f"{seconds // 60}:{seconds % 60:02}"

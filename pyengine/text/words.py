"""Small pieces of English."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from pyengine.core.cards import RANK_NAMES, Card

MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
NONE_YET = "–"
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "six"), counted(3, "six"), counted(1200, "deal")
    ('1 six', '3 sixes', '1,200 deals')
    """
    ending = "" if count == 1 else "es" if noun.endswith("x") else "s"
    return f"{count:,} {noun}{ending}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Items as a list in a sentence.

    >>> listed(["a ten", "an ace", "an eight"]), listed(["QS"])
    ('a ten, an ace and an eight', 'QS')
    """
    *others, final = items
    if not others:
        return final
    comma = "," if any(f" {last} " in item for item in (*others, final)) else ""
    return f"{', '.join(others)}{comma} {last} {final}"


def spelled(count: int) -> str:
    """
    >>> spelled(3), spelled(1200)
    ('three', '1,200')
    """
    names = NUMBERS.split()
    return names[count] if count < len(names) else f"{count:,}"


def a_rank(rank: str) -> str:
    return f"{'an' if rank in 'A8' else 'a'} {RANK_NAMES[rank]}"


def symbol(card: Card) -> str:
    """A card in prose. The page draws it, and gives a screen reader its name."""
    return card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]


def symbols(cards: Iterable[Card], last: str = "and") -> str:
    """
    >>> symbols(["TD", "7S"], "or")
    '10♦ or 7♠'
    """
    return listed(map(symbol, cards), last)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def sentences(*texts: str | None) -> str | None:
    """
    >>> sentences("one", None, "two"), sentences(None)
    ('One. Two.', None)
    """
    return " ".join(map(sentence, filter(None, texts))) or None


def squares_with_key(squares: Sequence[str], heading: str, key: Mapping[str, str]) -> str:
    """Rows of squares for a shared text, and what those that occur mean.

    >>> print(squares_with_key(["ab", "a"], "Moves", {"a": "good", "b": "fair", "c": "bad"}))
    ab
    a
    Moves: a good, b fair
    """
    used = (f"{square} {meaning}" for square, meaning in key.items() if square in "".join(squares))
    return "\n".join([*squares, f"{heading}: {', '.join(used)}"])


def right(reason: str) -> str:
    return f"Right. {reason}"


def day_text(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def time_text(seconds: int) -> str:
    """
    >>> time_text(270), time_text(29406)
    ('4:30', '490:06')
    """
    return f"{seconds // 60}:{seconds % 60:02}"

"""Small pieces of English."""

from collections.abc import Sequence
from datetime import date

from pyengine.app.deal import Deal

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


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(2, "card")
    ('1 card', '2 cards')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    """
    >>> listed(["a", "b", "c"])
    'a, b and c'
    """
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def day_text(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def deal_name(deal: Deal) -> str:
    if isinstance(deal.source, date):
        name = f"Daily, {day_text(deal.source)}"
    else:
        name = f"Deal {deal.source}" if isinstance(deal.source, int) else "Your own deal"
    return f"{name}, English table" if deal.table == "english" else name

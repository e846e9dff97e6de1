"""Dates with a month's name in them, as the page and people write them."""

import re
from datetime import date

from pyengine.errors import UnreadableError
from pyengine.text.limits import quoted
from pyengine.text.words import MONTHS

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_GAP = r"[\s,./-]*"
_WEEKDAY = rf"(?:(?P<weekday>{'|'.join(day[:3] for day in WEEKDAYS)})[a-z]*{_GAP})?"
_DAY = r"(?P<day>[0-9]{1,2})(?![0-9])(?:st|nd|rd|th)?"
_MONTH = f"(?P<month>{'|'.join(f'{name}|{name[:3]}' for name in MONTHS)}|Sept)"
_YEAR = r"(?P<year>[0-9]{1,4})"
FORMS = (
    rf"{_WEEKDAY}{_DAY}{_GAP}(?:of\s+)?{_MONTH}(?:{_GAP}{_YEAR})?\.?",
    rf"{_WEEKDAY}{_MONTH}{_GAP}{_DAY}(?:{_GAP}{_YEAR})?\.?",
    rf"{_WEEKDAY}(?P<year>[0-9]{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}\.?",
)


def match_spelled_date(text: str) -> re.Match[str] | None:
    # The forms are compiled at first use, which keeps them out of the page's start.
    return next(filter(None, (re.fullmatch(form, text, re.IGNORECASE) for form in FORMS)), None)


def read_spelled_date(written: re.Match[str]) -> date:
    """
    >>> read_spelled_date(match_spelled_date("Friday, December 25th, 2026"))
    datetime.date(2026, 12, 25)
    """
    text, year, weekday = quoted(written[0]), written["year"] or "", written["weekday"]
    if len(year) < len("2027"):
        raise UnreadableError(f"{text} needs its whole year, such as 31 Jan 2027")
    month = [name[:3].casefold() for name in MONTHS].index(written["month"][:3].casefold()) + 1
    try:
        day = date(int(year), month, int(written["day"]))
    except ValueError:
        raise UnreadableError(f"there is no such date as {text}") from None
    actual = WEEKDAYS[day.weekday()]
    if weekday and not actual.casefold().startswith(weekday.casefold()):
        raise UnreadableError(f"{text} disagrees with the calendar: that date is a {actual}")
    return day

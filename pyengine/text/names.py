"""Deal numbers and dates, as people and the page write them."""

import re
from datetime import date

from pyengine.core.deals import check_day, check_number, no_such_deal
from pyengine.errors import UnreadableError
from pyengine.language import Day, say
from pyengine.text.limits import quoted

NUMBER = re.compile(r"(?:#\s?|ms)?(-?(?:\d+|\d{1,3}(?:,\d{3})+))", re.ASCII | re.IGNORECASE)
DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)", re.ASCII)
OTHER_DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}", re.ASCII)
OTHER_NUMBER = re.compile(r"[-+#]?\d[\d.,]*", re.ASCII)
MOST_DIGITS = 20
LONGEST_NAME = 80
# What the page, the command line and people put before a number or a date.
LABEL = re.compile(
    r"(?:the\s+)?(?:deal|game|daily)[\s,:·]*(?:(?:of|for|number|no\.?)\s+)?", re.IGNORECASE
)
EXAMPLE_DAY = Day(date(2027, 1, 31))

# The page reads the dates of other languages, since only it can write them.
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
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_GAP = r"[\s,./-]*"
_WEEKDAY = rf"(?:(?P<weekday>{'|'.join(day[:3] for day in WEEKDAYS)})[a-z]*{_GAP})?"
_DAY = r"(?P<day>[0-9]{1,2})(?![0-9])(?:st|nd|rd|th)?"
_MONTH = f"(?P<month>{'|'.join(f'{name}|{name[:3]}' for name in MONTHS)}|Sept)"
_YEAR = r"(?P<year>[0-9]{1,4})"
SPELLED_DATES = (
    rf"{_WEEKDAY}{_DAY}{_GAP}(?:of\s+)?{_MONTH}(?:{_GAP}{_YEAR})?\.?",
    rf"{_WEEKDAY}{_MONTH}{_GAP}{_DAY}(?:{_GAP}{_YEAR})?\.?",
    rf"{_WEEKDAY}(?P<year>[0-9]{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}\.?",
)


def looks_like_name(text: str) -> bool:
    """Whether the text was meant as a number or a date, well formed or not."""
    text = _unlabelled(text)
    if any(form.fullmatch(text) for form in (NUMBER, OTHER_DATE, OTHER_NUMBER)):
        return True
    return _spelled(text) is not None


def read_name(text: str) -> int | date:
    """A deal's number or date.

    >>> read_name("#1,344"), read_name("2027-01-01")
    (1344, datetime.date(2027, 1, 1))
    >>> read_name("Deal 21"), read_name("Daily, 25 Dec 2026")
    (21, datetime.date(2026, 12, 25))
    """
    text = _unlabelled(text)
    if spelled := _spelled(text):
        return check_day(_read_spelled(spelled))
    if written := DATE.fullmatch(text):
        try:
            day = date(*map(int, written.groups()))
        except ValueError:
            raise UnreadableError(say("there is no such date as {text}", text=text)) from None
        return check_day(day)
    if OTHER_DATE.fullmatch(text):
        raise UnreadableError(
            say("{text}: write a date as YYYY-MM-DD, such as 2027-01-31", text=quoted(text))
        )
    return read_number(text)


def read_number(text: str) -> int:
    written = NUMBER.fullmatch(text)
    if not written:
        raise UnreadableError(say("{text} is not a deal number, such as 1344", text=quoted(text)))
    digits = written[1].replace(",", "")
    if len(digits) > MOST_DIGITS:
        raise UnreadableError(no_such_deal(quoted(text)))
    return check_number(int(digits))


def refuse_ms_number(text: str) -> None:
    written = NUMBER.fullmatch(text := _unlabelled(text))
    if written and text.lower().startswith("ms"):
        raise UnreadableError(
            say(
                "{text} is one of PySolFC's deals, which this game does not have. "
                'For its own deal of that number, leave out the "ms"',
                text=quoted(text),
            )
        )


def is_name(text: str) -> bool:
    """Whether the text has the form of a deal number, a date or "today"."""
    return bool(NUMBER.fullmatch(text) or DATE.fullmatch(text)) or text.lower() == "today"


def _unlabelled(text: str) -> str:
    label = LABEL.match(text)
    return text[label.end() :] if label else text


def _spelled(text: str) -> re.Match[str] | None:
    # Digits alone, as in most links, need no month's name to be looked for.
    if len(text) > LONGEST_NAME or not any(map(str.isalpha, text)):
        return None
    # The forms are compiled at first use, which keeps them out of the page's start.
    matches = (re.fullmatch(form, text, re.IGNORECASE) for form in SPELLED_DATES)
    return next(filter(None, matches), None)


def _read_spelled(written: re.Match[str]) -> date:
    """
    >>> _read_spelled(_spelled("Friday, December 25th, 2026"))
    datetime.date(2026, 12, 25)
    """
    text, year, weekday = quoted(written[0]), written["year"] or "", written["weekday"]
    if len(year) < len("2027"):
        raise UnreadableError(
            say("{text} needs its whole year, such as {day}", text=text, day=EXAMPLE_DAY)
        )
    month = [name[:3].casefold() for name in MONTHS].index(written["month"][:3].casefold()) + 1
    try:
        day = date(int(year), month, int(written["day"]))
    except ValueError:
        raise UnreadableError(say("there is no such date as {text}", text=text)) from None
    actual = WEEKDAYS[day.weekday()]
    if weekday and not actual.casefold().startswith(weekday.casefold()):
        raise UnreadableError(
            say(
                # Translators: The date was typed in English, and so {weekday} is in English.
                "{text} disagrees with the calendar: that date is a {weekday}",
                text=text,
                weekday=actual,
            )
        )
    return day

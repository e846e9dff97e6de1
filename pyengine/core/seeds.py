"""What names a deal: a number or a date, and the hash that turns text into a seed."""

from datetime import date

from pyengine.errors import UnreadableError

LAST_NUMBER = 2**31 - 1
FIRST_YEAR = 1900
LAST_YEAR = 2999


def check_number(number: int) -> int:
    if not 1 <= number <= LAST_NUMBER:
        raise UnreadableError(f"there is no deal {number}: deals run from 1 to {LAST_NUMBER:,}")
    return number


def check_day(day: date) -> date:
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise UnreadableError(
            f"there is no deal for {day.isoformat()}: dates run from {FIRST_YEAR} to {LAST_YEAR}"
        )
    return day


def fnv1a(text: str) -> int:
    """The 32-bit FNV-1a hash of ASCII text."""
    hashed = 0x811C9DC5
    for byte in text.encode("ascii"):
        hashed = (hashed ^ byte) * 16777619 & 0xFFFFFFFF
    return hashed

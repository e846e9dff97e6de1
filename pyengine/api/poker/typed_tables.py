"""A table of points as text: a name, a family with its seed, or ten numbers."""

import re
from collections.abc import Sequence

from pyengine.api.poker.families import FAMILIES, family_points
from pyengine.errors import UnreadableError
from pyengine.games.poker.hands import ENGLISH, HANDS, NAMED_TABLES
from pyengine.language import listed
from pyengine.text.limits import quoted
from pyengine.text.markup import visible

MOST_POINTS = 1_000_000
LONGEST_TEXT = 1000
TOO_MANY_POINTS = f"points run from {-MOST_POINTS:,} to {MOST_POINTS:,}"

TABLE_NAMES = ", ".join(table.name for table in NAMED_TABLES)

_NAMED = {table.name: table for table in NAMED_TABLES} | {"british": ENGLISH}
_FAMILY = re.compile(rf"({'|'.join(FAMILIES).replace('-', '[-_ ]')})(?:[\s:#-]*([0-9]+))?")
_WORD = re.compile(r"""(?:[^\s;()[\]{}"']|(?<=[0-9])'(?=[0-9]))+""")
_WHOLE_NUMBER = re.compile(r"[-+]?(?:[0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.0*)?")
_END_OF_THOUSANDS = re.compile(r"0[0-9]{2}")
_DOTTED_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}\.000")
_MINUS_SIGNS = str.maketrans("−–", "--")


def typed_points(text: str) -> tuple[int, ...]:
    """From the royal flush down, as a Table holds them.

    >>> typed_points("[0, 1, 3, 6, 12, 5, 10, 16, 30, 30]") == typed_points(" British")
    True
    """
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(f"this is too long for a table: {quoted(text)}")
    bare = visible(text).strip().lower().translate(_MINUS_SIGNS)
    if named := _NAMED.get(re.sub("[_ ]", "-", bare)):
        return named.points
    if found := _FAMILY.fullmatch(bare):
        family = re.sub("[_ ]", "-", found[1])
        if found[2] is None:
            raise UnreadableError(f"{family} is a family of tables: add a seed, as in {family}:1")
        return family_points(family, int(found[2]))
    words = _words_of(bare)
    if not any(map(_WHOLE_NUMBER.fullmatch, words)):
        families = listed((f"{family}:1" for family in FAMILIES), "or")
        raise UnreadableError(
            f"{quoted(text)} is not a table: give {TABLE_NAMES}, ten numbers, "
            f"or a family and a seed such as {families}"
        )
    _check_numbers(words)
    points = tuple(int(word.partition(".")[0].replace(",", "")) for word in reversed(words))
    check_size(points)
    return points


def _words_of(text: str) -> list[str]:
    """Where spaces part most of the numbers, a comma with no space is inside one.

    >>> _words_of("5, 10, 25, 50, 75, 1,000")[-1], _words_of("5,10,25, 50,75,100")[-1]
    ('1,000', '100')
    """
    spaced = [bare for word in _WORD.findall(text) if (bare := word.strip(","))]
    if len(spaced) > len(HANDS) / 2:
        return spaced
    return [part for word in spaced for part in word.split(",") if part]


def _check_numbers(words: list[str]) -> None:
    all_have_decimals = all("." in word for word in words)
    for word in words:
        if not _WHOLE_NUMBER.fullmatch(word):
            raise UnreadableError(f"{quoted(word)} in the table is not a whole number")
        if _END_OF_THOUSANDS.fullmatch(word) or (
            _DOTTED_THOUSANDS.fullmatch(word) and not all_have_decimals
        ):
            raise UnreadableError(
                f"{quoted(word)} in the table may mark thousands: write plain digits, as in 1000"
            )
    grouped = next((word for word in words if "," in word), None)
    check_count(words, f", with {quoted(grouped)} as one" if grouped else "")


def check_count(points: Sequence[object], remark: str = "") -> None:
    if len(points) != len(HANDS):
        raise UnreadableError(
            f"a table has ten numbers, not {len(points)}{remark}: "
            f"they are for {listed(HANDS[::-1])}"
        )


def check_size(points: Sequence[float]) -> None:
    for hand, worth in zip(HANDS, points, strict=True):
        if abs(worth) > MOST_POINTS:
            raise UnreadableError(f"the number for {hand} is too large: {TOO_MANY_POINTS}")

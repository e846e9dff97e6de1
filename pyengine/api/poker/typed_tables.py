"""A table of points as text: a name, a family with its seed, or ten numbers."""

import re
from collections.abc import Sequence

from pyengine.api.poker.families import FAMILIES, family_points
from pyengine.errors import UnreadableError
from pyengine.games.poker.hands import ENGLISH, HANDS, TABLES
from pyengine.language import listed
from pyengine.text.limits import quoted
from pyengine.text.markup import visible

MOST_POINTS = 1_000_000
LONGEST_TEXT = 1000
TOO_MANY_POINTS = f"points run from {-MOST_POINTS:,} to {MOST_POINTS:,}"

_NAMED = {table.name: table for table in TABLES} | {"british": ENGLISH}
_FAMILY = re.compile(rf"({'|'.join(FAMILIES).replace('-', '[-_ ]')})(?:[\s:#-]*([0-9]+))?")
_WORD = re.compile(r"""[^\s,;()[\]{}"']+""")
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]+)(?:\.0*)?")
_MINUS_SIGNS = str.maketrans("−–", "--")


def typed_points(text: str) -> tuple[int, ...]:
    """From the royal flush down, as a Table holds them.

    >>> typed_points("[0, 1, 3, 6, 12, 5, 10, 16, 30, 30]") == typed_points(" British")
    True
    """
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(f"this is too long for a table: {quoted(text)}")
    bare = visible(text).strip().lower().translate(_MINUS_SIGNS)
    if bare in _NAMED:
        return _NAMED[bare].points
    if found := _FAMILY.fullmatch(bare):
        family = re.sub("[_ ]", "-", found[1])
        if found[2] is None:
            raise UnreadableError(f"{family} is a family of tables: add a seed, as in {family}:1")
        return family_points(family, int(found[2]))
    words = _WORD.findall(bare)
    if not any(map(_WHOLE_NUMBER.fullmatch, words)):
        families = listed((f"{family}:1" for family in FAMILIES), "or")
        raise UnreadableError(
            f"{quoted(text)} is not a table: give american, english, ten numbers, "
            f"or a family and a seed such as {families}"
        )
    for word in words:
        if not _WHOLE_NUMBER.fullmatch(word):
            raise UnreadableError(f"{quoted(word)} in the table is not a whole number")
    check_count(words)
    points = tuple(int(word.partition(".")[0]) for word in reversed(words))
    check_size(points)
    return points


def check_count(points: Sequence[object]) -> None:
    if len(points) != len(HANDS):
        raise UnreadableError(
            f"a table has ten numbers, not {len(points)}: they are for {listed(HANDS[::-1])}"
        )


def check_size(points: Sequence[float]) -> None:
    for hand, worth in zip(HANDS, points, strict=True):
        if abs(worth) > MOST_POINTS:
            raise UnreadableError(f"the number for {hand} is too large: {TOO_MANY_POINTS}")

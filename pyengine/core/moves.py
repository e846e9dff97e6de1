"""Moves of any game as short strings, which is how links and records hold them.

A letter is a place, such as a column or a cell, with "a" first.
"""

from collections.abc import Iterable
from string import ascii_lowercase
from typing import TypeVar

from pyengine.errors import IllegalMoveError

# A game's position: a value that never changes, and can be hashed.
State = TypeVar("State")
Places = tuple[int, ...]

_LETTERS = dict(enumerate(ascii_lowercase))
_PLACES = {letter: place for place, letter in _LETTERS.items()}


def move_text(places: Iterable[int]) -> str:
    try:
        text = "".join(map(_LETTERS.__getitem__, places))
    except KeyError as error:
        raise IllegalMoveError(f"there is no place {error}") from None
    if not text:
        raise IllegalMoveError("a move needs a place")
    return text


def places_of(move: str) -> Places:
    try:
        return tuple(map(_PLACES.__getitem__, move))
    except KeyError:
        raise IllegalMoveError(f"{move!r} is not a move") from None

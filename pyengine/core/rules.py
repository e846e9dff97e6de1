"""A game's rules, and its moves as short strings, which is how links and records hold them.

A letter is a place, such as a column or a cell, with "a" first.
"""

from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import Generic, NamedTuple, TypeVar

from pyengine.errors import IllegalMoveError
from pyengine.language import say

# A game's position: a value that never changes, and can be hashed.
State = TypeVar("State")
Places = tuple[int, ...]

_LETTERS = dict(enumerate(ascii_lowercase))
_PLACES = {letter: place for place, letter in _LETTERS.items()}


class Rules(NamedTuple, Generic[State]):
    """Which moves there are, and what they do."""

    places_per_move: int
    # Each in rising order, or None when any places will do.
    legal_moves: Callable[[State], list[list[int]] | None]
    play: Callable[[State, Places], State]  # raises IllegalMoveError
    # How far a position has got, given the deal first. A result is the position that got furthest.
    progress: Callable[[State, State], int]
    has_undo: bool = True  # without it, Restart begins another attempt
    hidden_cards: Callable[[State], int] = lambda state: 0  # if any, only a first attempt counts
    # How many moves of a friend's unfinished game can be seen without help. None for any number.
    free_moves: int | None = None
    # Few moves from one position to another, in a game where play can go on for ever.
    shortcut: Callable[[State, State], list[Places]] | None = None

    def after(self, state: State, move: str) -> State:
        """The position after a move that is written as text. Raises IllegalMoveError."""
        if len(move) != self.places_per_move:
            raise IllegalMoveError(say("{text} is not a move in this game", text=repr(move)))
        return self.play(state, places_of(move))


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
        raise IllegalMoveError(say("{text} is not a move", text=repr(move))) from None

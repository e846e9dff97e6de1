"""A deal of any game: which game, and which cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from pyengine.core.cards import Layout
from pyengine.core.moves import State, places_of
from pyengine.errors import IllegalMoveError

if TYPE_CHECKING:
    from pyengine.core.game import Game

# A number, a day, or the faces of typed cards.
Source = int | date | Layout


@dataclass(frozen=True)
class Deal(Generic[State]):
    game: "Game[State, Any]"
    source: Source

    @cached_property
    def dealt(self) -> State:
        return self.game.deal(self.source)

    def play(self, state: State, move: str) -> State:
        """The position after a move. Raises IllegalMoveError."""
        if len(move) != self.game.picks:
            raise IllegalMoveError(f"{move!r} is not a move in this game")
        return self.game.play(state, places_of(move))

    def after(self, moves: Iterable[str]) -> State:
        return reduce(self.play, moves, self.dealt)


class Link(NamedTuple):
    """A deal, the moves that can be played on it, and what stopped any others."""

    deal: Deal[Any]
    moves: tuple[str, ...] = ()
    problem: str | None = None

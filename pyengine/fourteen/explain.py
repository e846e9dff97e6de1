"""Why a position cannot be won."""

from typing import NamedTuple

from pyengine.cards import Card
from pyengine.fourteen.rules import Position
from pyengine.fourteen.solver import winning_line
from pyengine.search import Search


class Step(NamedTuple):
    text: str
    cards: tuple[Card, ...]


class Explanation(NamedTuple):
    winnable: bool
    knot: tuple[Card, ...]
    steps: tuple[Step, ...]
    complete: bool


def explain(position: Position) -> Search[Explanation]:
    """Whether the position can be won and, if not, the cards that stop it."""
    if (yield from winning_line(position)) is not None:
        return Explanation(True, (), (), True)
    cards = tuple(card for column in position.columns for card in column)
    return Explanation(False, cards, (Step("No order of play clears these cards.", cards),), False)

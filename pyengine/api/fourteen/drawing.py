"""Positions as boards, for a terminal and for a notebook."""

from collections.abc import Collection
from itertools import zip_longest

from pyengine.api.drawing import CardRows, Drawing, draw_with
from pyengine.api.english import counted
from pyengine.core.cards import Card
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.spreads import spread_of


def board(position: Position, marked: Collection[Card] = ()) -> CardRows:
    """The columns as they lie on the table, uncovered cards lowest."""
    is_close = spread_of(position.columns).decks > 1
    return CardRows(list(zip_longest(*position.columns)), marked, is_close=is_close)


def position_drawing(position: Position, marked: Collection[Card] = ()) -> Drawing:
    """Its heading lets the text be read back in the right spread."""
    heading = f"{spread_of(position.columns).title}, {counted(position.cards_left, 'card')}"
    return Drawing(heading, board(position, marked))


draw_with(Position, position_drawing)

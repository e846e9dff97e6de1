"""What is left over however a game is played on, from each of its positions.

Each fact about an ending is one bit, so what is true of every ending is a bitwise and.
"""

from functools import reduce
from operator import and_
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.packed import BIT, PackedColumns, members
from pyengine.games.fourteen.solve.whole_game import key_of, value_of_each


class Leftovers(NamedTuple):
    never: tuple[Card, ...]  # the cards that no line removes
    fewest: int  # cards that the best line leaves


class LeftoverFacts(NamedTuple):
    """From the lowest bit: one for each card, and one for each card left."""

    layout: PackedColumns
    values: dict[int, int]

    def of(self, position: Position) -> Leftovers:
        names, facts = self.layout.names, self.values[key_of(position, self.layout)]
        count, never = divmod(facts, 1 << len(names))
        stuck = {names[card] for card in members(never)}
        return Leftovers(
            tuple(card for card in position.cards if card in stuck), count.bit_length()
        )


def find_leftovers(start: Position, *, patient: bool = False) -> Search[LeftoverFacts | None]:
    """None if the game has too many positions."""
    layout = PackedColumns(start.columns)
    with_covered = {
        card: sum(BIT[one] for one in column[: at + 1])
        for column in layout.columns
        for at, card in enumerate(column)
    }

    def of_ending(uncovered: int) -> int:
        left = sum(with_covered[card] for card in members(uncovered))
        counted = (1 << left.bit_count()) - 1
        return counted << len(layout.names) | left

    values = yield from value_of_each(layout, of_ending, lambda after: reduce(and_, after), patient)
    return None if values is None else LeftoverFacts(layout, values)

"""How many ways there are to win from each position of a game, and how often random play does."""

from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.packed import PackedColumns
from pyengine.games.fourteen.solve.whole_game import key_of, value_of_each

# One integer holds both figures, so that one sum adds both. The chance is in the low bits, as a
# fraction of CERTAIN, with room above it for a sum over all the moves.
CERTAIN = 1 << 140
ONE_LINE = CERTAIN << 8
CHANCE_BITS = ONE_LINE - 1


class Wins(NamedTuple):
    chance: float  # that a player wins who takes each legal move with equal chance
    lines: int  # how many orders of moves win


class WinCounts(NamedTuple):
    layout: PackedColumns
    values: dict[int, int]

    def of(self, position: Position) -> Wins:
        lines, chance = divmod(self.values[key_of(position, self.layout)], ONE_LINE)
        return Wins(chance / CERTAIN, lines)


def count_wins(start: Position, *, patient: bool = False) -> Search[WinCounts | None]:
    """None if the game has too many positions."""
    layout = PackedColumns(start.columns)
    values = yield from value_of_each(layout, _of_ending, _of_moves, patient)
    return None if values is None else WinCounts(layout, values)


def chance_of(position: Position) -> Search[float | None]:
    counts = yield from count_wins(position)
    return counts.of(position).chance if counts else None


def _of_ending(uncovered: int) -> int:
    return 0 if uncovered else ONE_LINE + CERTAIN


def _of_moves(values: list[int]) -> int:
    """Lines add up, and chances are averaged."""
    total = sum(values)
    chances = total & CHANCE_BITS
    return total and total - chances + chances // len(values)

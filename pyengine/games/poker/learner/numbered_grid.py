"""A part-filled grid as the learner holds it, and what its weights make of it."""

from collections.abc import Sequence
from typing import NamedTuple

from pyengine.games.poker.coach.bit_grid import BitGrid, bits, lines_through
from pyengine.games.poker.grid import CELLS, SIDE
from pyengine.games.poker.hands import Table
from pyengine.games.poker.learner.lines import EMPTY, FINISHED, GROWTH
from pyengine.games.poker.learner.weights import Weights

# A row and a column, numbered together from 0 to 9.
Cell = tuple[int, int]


class NumberedGrid(NamedTuple):
    """Its methods run millions of times, so they call little."""

    points: Sequence[float]
    lines: dict[int, int]  # the number of each unfinished row and column
    empty: list[Cell]
    unseen: int
    settled: float  # the points of the finished lines

    @classmethod
    def of(cls, grid: BitGrid, table: Table) -> "NumberedGrid":
        lines, settled = {}, 0.0
        for at, cards in enumerate(grid.lines):
            line = EMPTY
            for card in bits(cards):
                line = GROWTH[card][line]
            if line < FINISHED:
                lines[at] = line
            else:
                settled += table.points[line - FINISHED]
        empty = list(map(lines_through, grid.empty_cells()))
        return cls(table.points, lines, empty, grid.unseen, settled)

    def place(self, choice: int, card: int) -> "NumberedGrid":
        """With the card on one of the empty cells, counted from 0."""
        points, lines, empty, unseen, settled = self
        lines, empty, after = lines.copy(), empty.copy(), GROWTH[card]
        for at in empty.pop(choice):
            line = lines[at] = after[lines[at]]
            if line >= FINISHED:
                settled += points[line - FINISHED]
                del lines[at]
        return NumberedGrid(points, lines, empty, unseen & ~card, settled)

    def nudge(self, weights: Weights, change: float) -> None:
        """Add to every weight that counts towards this grid's worth."""
        _, lines, empty, unseen, _ = self
        move, of_line, of_cell = CELLS - 1 - len(empty), weights.of_line, weights.of_cell
        group = [0] * (2 * SIDE)
        for at, line in lines.items():
            by_move, by_rank, by_other, by_gap, ranks, others, gaps, group[at] = of_line[at][line]
            by_move[move] += change
            by_rank[(unseen & ranks).bit_count()] += change
            by_other[(unseen & others).bit_count()] += change
            if gaps:
                by_gap[(unseen & gaps).bit_count()] += change
        for row, column in empty:
            of_cell[group[row]][group[column]] += change

    def values(self, card: int, weights: Weights) -> list[float]:
        """What the grid is worth with the card on each empty cell.

        A cell changes only its row and its column, so each line is weighed just twice: as it is,
        and grown by the card.
        """
        points, lines, empty, unseen, total = self
        move, after, unseen = CELLS - len(empty), GROWTH[card], unseen & ~card
        of_line, of_cell = weights.of_line, weights.of_cell
        gains, kept, grown = [0.0] * (2 * SIDE), [0] * (2 * SIDE), [0] * (2 * SIDE)
        for at, line in lines.items():
            by_move, by_rank, by_other, by_gap, ranks, others, gaps, kept[at] = of_line[at][line]
            before = (
                by_move[move]
                + by_rank[(unseen & ranks).bit_count()]
                + by_other[(unseen & others).bit_count()]
            )
            if gaps:
                before += by_gap[(unseen & gaps).bit_count()]
            total += before
            line = after[line]
            if line >= FINISHED:
                gains[at] = points[line - FINISHED] - before
                continue
            by_move, by_rank, by_other, by_gap, ranks, others, gaps, grown[at] = of_line[at][line]
            worth = (
                by_move[move]
                + by_rank[(unseen & ranks).bit_count()]
                + by_other[(unseen & others).bit_count()]
            )
            if gaps:
                worth += by_gap[(unseen & gaps).bit_count()]
            gains[at] = worth - before
        # A grown line changes the weight of each of its empty cells, but the filled one has none.
        filled = []
        for row, column in empty:
            of_row, column_group = of_cell[kept[row]], kept[column]
            as_is = of_row[column_group]
            by_row = of_cell[grown[row]][column_group] - as_is
            by_column = of_row[grown[column]] - as_is
            total += as_is
            gains[row] += by_row
            gains[column] += by_column
            filled.append((row, column, as_is + by_row + by_column))
        return [total + gains[row] + gains[column] - lost for row, column, lost in filled]

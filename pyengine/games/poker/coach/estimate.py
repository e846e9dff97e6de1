"""The learned value of each cell for one card: the sum of what its ten lines are then worth.

A cell changes two lines, so the sums are made once a move and adjusted for each cell.
"""

from pyengine.core.search import Search
from pyengine.games.poker.coach.bit_grid import BitGrid, line_points, lines_through
from pyengine.games.poker.coach.features import (
    FILLED_CROSSING,
    OPEN_CROSSING,
    PARALLEL,
    LineFeatures,
    Unseen,
    describe,
    link,
)
from pyengine.games.poker.coach.network import SCALE, line_value, weights
from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.hands import Table


def estimated_values(position: BitGrid, card: int, table: Table) -> Search[dict[int, float]]:
    placing = _Placing(position, card, table)
    for line in (*placing.kept.values(), *placing.grown.values()):
        weights(table, line.kind)  # The first use of a kind reads its weights, so give way.
        yield
    placing.sum_units()
    yield
    return {cell: placing.value_at(cell) / SCALE for cell in position.empty_cells()}


class _Placing:
    """Each unfinished line as it is (kept), and with the card (grown) unless that finishes it.

    A cell grows just two lines, so the hidden units are summed once, and each cell then replaces
    only the links to its row and column.
    """

    def __init__(self, position: BitGrid, card: int, table: Table) -> None:
        self.lines, self.card, self.table = position.lines, card, table
        unseen = Unseen(position.unseen & ~card)
        self.kept: dict[int, LineFeatures] = {}
        self.grown: dict[int, LineFeatures] = {}
        self.settled_points = 0
        for at, cards in enumerate(self.lines):
            if cards.bit_count() == SIDE:
                self.settled_points += line_points(cards, table)
                continue
            self.kept[at] = describe(cards, unseen)
            if cards.bit_count() < SIDE - 1:
                self.grown[at] = describe(cards | card, unseen)
        self.kept_units: dict[int, int] = {}
        self.grown_units: dict[int, int] = {}
        # What a kept line's units gain when another line grows.
        self.changes: dict[int, dict[int, int]] = {}

    def sum_units(self) -> None:
        for at, line in self.kept.items():
            relations = {other: self._relation(at, other) for other in self.kept if other != at}
            links = self._links(line, self.kept, relations)
            grown_links = self._links(line, self.grown, relations)
            self.changes[at] = {other: grown_links.get(other, 0) - links[other] for other in links}
            self.kept_units[at] = self._units(line, links)
            if grown := self.grown.get(at):
                self.grown_units[at] = self._units(grown, self._links(grown, self.kept, relations))

    def value_at(self, cell: int) -> int:
        row, column = lines_through(cell)
        value = self.settled_points * SCALE
        for at, units in self.kept_units.items():
            if at != row and at != column:
                changes = self.changes[at]
                value += line_value(units + changes[row] + changes[column])
        return value + self._grown_value(row, column) + self._grown_value(column, row)

    def _grown_value(self, at: int, crossing: int) -> int:
        if at not in self.grown:
            return line_points(self.lines[at] | self.card, self.table) * SCALE
        line = self.grown[at]
        rows = weights(self.table, line.kind)
        units = self.grown_units[at] - rows[link(line, self.kept[crossing], OPEN_CROSSING)]
        if crossing in self.grown:
            units += rows[link(line, self.grown[crossing], FILLED_CROSSING)]
        return line_value(units)

    def _relation(self, at: int, other: int) -> int:
        if (at < SIDE) == (other < SIDE):
            return PARALLEL
        return FILLED_CROSSING if self.lines[at] & self.lines[other] else OPEN_CROSSING

    def _links(
        self, line: LineFeatures, others: dict[int, LineFeatures], relations: dict[int, int]
    ) -> dict[int, int]:
        rows = weights(self.table, line.kind)
        return {
            at: rows[link(line, others[at], relation)]
            for at, relation in relations.items()
            if at in others
        }

    def _units(self, line: LineFeatures, links: dict[int, int]) -> int:
        rows = weights(self.table, line.kind)
        return sum([rows[feature] for feature in line.features]) + sum(links.values())

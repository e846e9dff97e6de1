"""The line that removes the most cards.

A game that jams early has few positions, so they are all visited. Any other has a few thousand
endings at most. They are tried smallest first, by asking the solver to clear what lies on top.
"""

from pyengine.core.search import Search
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.endings import endings
from pyengine.games.fourteen.solve.layout import BIT, Layout, members
from pyengine.games.fourteen.solve.scan import Scan
from pyengine.games.fourteen.solve.solver import clearing_line, leftmost_first, winning_line

WIDEST_VISIT = 150
POSITIONS_PER_SLICE = 25
# Most endings that matter are small, and small ones are far cheaper to list.
ENDING_SIZES = (range(1, 7), range(7, 17), range(17, 53))


def furthest_line(position: Position) -> Search[list[Move]]:
    """A line that removes as many cards as any can: a winning line when there is one."""
    line = yield from winning_line(position)
    if line is None:
        layout = Layout(position.columns)
        line = yield from _visit_all(layout)
        if line is None:
            line = yield from _reach_smallest_ending(layout)
    return leftmost_first(position, line)


def _visit_all(layout: Layout) -> Search[list[Move] | None]:
    """The longest line, breadth first; None if some move number has too many positions."""
    names, leave = layout.names, layout.leave
    lines: dict[int, list[Move]] = {layout.uncovered: []}
    while len(lines) <= WIDEST_VISIT:
        longer: dict[int, list[Move]] = {}
        for count, (uncovered, line) in enumerate(lines.items()):
            if count % POSITIONS_PER_SLICE == 0:
                yield
            for first in members(uncovered):
                for second in members(layout.partners[first] & uncovered & BIT[first] - 1):
                    after = uncovered ^ leave[first] ^ leave[second]
                    longer[after] = [*line, (names[first], names[second])]
        if not longer:
            return next(iter(lines.values()))
        lines = longer
    return None


def _reach_smallest_ending(layout: Layout) -> Search[list[Move]]:
    scan = Scan(layout.columns)
    blockers = scan.blockers(layout.partners)
    for sizes in ENDING_SIZES:
        for ending in (yield from endings(layout, blockers, sizes)):
            yield
            partners = [
                0 if BIT[card] & ending else mates & ~ending
                for card, mates in enumerate(layout.partners)
            ]
            if scan.blockers(partners) & ~ending:
                continue
            on_top = [
                tuple(layout.names[card] for card in column if not BIT[card] & ending)
                for column in layout.columns
            ]
            if (line := (yield from clearing_line(on_top))) is not None:
                return line
    raise AssertionError("every game reaches some ending")

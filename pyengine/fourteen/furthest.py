"""The line that removes the most cards.

A longest line stops at an ending: what is left of each column, with no move on top and as many
cards of each rank as of its partner rank. A deal has a few thousand endings at most, so they
are tried smallest first, each by asking the solver to clear everything that lies on top of it.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pyengine.cards import RANKS
from pyengine.fourteen.layout import BIT, Layout
from pyengine.fourteen.rules import PARTNER_RANK, Move, Position
from pyengine.fourteen.scan import Scan
from pyengine.fourteen.solver import clearing_line, leftmost_first, winning_line
from pyengine.search import Search

# Most endings that matter are small, and small ones are far cheaper to list.
SIZES = (range(1, 7), range(7, 17), range(17, 53))
STUMPS_PER_SLICE = 200

# Weights under which cards sum to a multiple of BALANCED exactly when each has a partner.
BALANCED = 2 * 16**6
WEIGHT = dict(
    zip(
        RANKS,
        [*(16**n for n in range(6)), BALANCED // 2, *(-(16**n) for n in reversed(range(6)))],
        strict=True,
    )
)


class Stump(NamedTuple):
    """What is left of some columns, with no move among them."""

    cards: int
    weight: int
    showing: int
    """The uncovered ranks, as a bit mask."""
    wanted: int
    """The ranks that would pair with those."""


def furthest_line(position: Position) -> Search[list[Move]]:
    """A line that removes as many cards as any can: a winning line when there is one."""
    if (line := (yield from winning_line(position))) is not None:
        return line
    layout = Layout(position.columns)
    scan = Scan(layout.columns)
    blockers = scan.blockers(layout.partners)
    choices = [_stumps(layout, column, blockers) for column in layout.columns]
    for sizes in SIZES:
        for ending in (yield from _endings(choices, sizes)):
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
                return leftmost_first(position, line)
    raise AssertionError("every game reaches some ending")


def _stumps(layout: Layout, column: list[int], blockers: int) -> list[Stump]:
    """Each way to leave the bottom of one column. A blocker has to stay."""
    stumps = [Stump(0, 0, 0, 0)]
    for card in column:
        rank, below = layout.names[card][0], stumps[-1]
        if BIT[card] & blockers:
            stumps.clear()
        showing, wanted = BIT[RANKS.index(rank)], BIT[RANKS.index(PARTNER_RANK[rank])]
        stumps.append(Stump(below.cards | BIT[card], below.weight + WEIGHT[rank], showing, wanted))
    return stumps


def _endings(choices: Sequence[list[Stump]], sizes: range) -> Search[list[int]]:
    """The endings of these sizes, smallest first: halves of the board that balance each other."""
    lefts = yield from _combine(choices[::2], sizes[-1])
    rights = yield from _combine(choices[1::2], sizes[-1])
    needing: defaultdict[int, list[Stump]] = defaultdict(list)
    for right in rights:
        needing[-right.weight % BALANCED].append(right)
    endings = []
    for count, left in enumerate(lefts):
        if count % STUMPS_PER_SLICE == 0:
            yield
        endings += [
            left.cards | right.cards
            for right in needing.get(left.weight % BALANCED, ())
            if not left.wanted & right.showing and (left.cards | right.cards).bit_count() in sizes
        ]
    return sorted(endings, key=int.bit_count)


def _combine(choices: Sequence[list[Stump]], most: int) -> Search[list[Stump]]:
    """Every choice of one stump a column that has no move and at most `most` cards."""
    combined = [Stump(0, 0, 0, 0)]
    for stumps in choices:
        earlier, combined = combined, []
        for count, (cards, weight, showing, wanted) in enumerate(earlier):
            if count % STUMPS_PER_SLICE == 0:
                yield
            combined += [
                Stump(
                    cards | stump.cards,
                    weight + stump.weight,
                    showing | stump.showing,
                    wanted | stump.wanted,
                )
                for stump in stumps
                if not wanted & stump.showing and (cards | stump.cards).bit_count() <= most
            ]
    return combined

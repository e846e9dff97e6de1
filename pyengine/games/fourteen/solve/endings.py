"""Every way that a lost game might end.

An ending is what is left of each column, with no move on top and a partner for every card.
Each half of the board is listed alone, and halves that balance each other are joined.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.cards import RANKS
from pyengine.core.search import Search
from pyengine.errors import NotKnownError
from pyengine.games.fourteen.rules import PARTNER_RANK
from pyengine.games.fourteen.solve.layout import BIT, Layout

STUMPS_PER_SLICE = 100
# One deck never has this many. Two could fill a phone's memory before their time ran out.
MOST_STUMPS = 400_000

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


def endings(layout: Layout, blockers: int, sizes: range) -> Search[list[int]]:
    """The endings of these sizes that hold all the blockers, smallest first."""
    choices = [_stumps(layout, column, blockers) for column in layout.columns]
    lefts = yield from _combine(choices[::2], sizes[-1])
    rights = yield from _combine(choices[1::2], sizes[-1])
    needing: defaultdict[int, list[Stump]] = defaultdict(list)
    for count, right in enumerate(rights):
        if count % STUMPS_PER_SLICE == 0:
            yield
        needing[-right.weight % BALANCED].append(right)
    found = []
    for count, left in enumerate(lefts):
        if count % STUMPS_PER_SLICE == 0:
            yield
        found += [
            left.cards | right.cards
            for right in needing.get(left.weight % BALANCED, ())
            if not left.wanted & right.showing and (left.cards | right.cards).bit_count() in sizes
        ]
    return sorted(found, key=int.bit_count)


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


def _combine(choices: Sequence[list[Stump]], most: int) -> Search[list[Stump]]:
    """Every choice of one stump a column that has no move and at most `most` cards."""
    combined = [Stump(0, 0, 0, 0)]
    for stumps in choices:
        earlier, combined = combined, []
        for count, (cards, weight, showing, wanted) in enumerate(earlier):
            if count % STUMPS_PER_SLICE == 0:
                yield
                if len(combined) > MOST_STUMPS:
                    raise NotKnownError(
                        "the answer is not known: there are too many endings to try"
                    )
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

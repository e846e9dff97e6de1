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
from pyengine.games.fourteen.solve.packed import BIT, PackedColumns
from pyengine.language import say

LEFTOVERS_PER_SLICE = 100
# One deck never has this many. Two could fill a phone's memory before their time ran out.
MOST_LEFTOVERS = 400_000

# Weights under which cards sum to a multiple of BALANCED exactly when each has a partner.
BALANCED = 2 * 16**6
WEIGHT = dict(
    zip(
        RANKS,
        [*(16**n for n in range(6)), BALANCED // 2, *(-(16**n) for n in reversed(range(6)))],
        strict=True,
    )
)


class Leftover(NamedTuple):
    """What is left of some columns, with no move among them."""

    cards: int
    weight: int
    showing: int
    """The uncovered ranks, as a bit mask."""
    wanted: int
    """The ranks that would pair with those."""


def endings(layout: PackedColumns, blockers: int, sizes: range) -> Search[list[int]]:
    """The endings of these sizes that hold all the blockers, smallest first."""
    choices = [_leftovers(layout, column, blockers) for column in layout.columns]
    lefts = yield from _combine(choices[::2], sizes[-1])
    rights = yield from _combine(choices[1::2], sizes[-1])
    needing: defaultdict[int, list[Leftover]] = defaultdict(list)
    for count, right in enumerate(rights):
        if count % LEFTOVERS_PER_SLICE == 0:
            yield
        needing[-right.weight % BALANCED].append(right)
    found = []
    for count, left in enumerate(lefts):
        if count % LEFTOVERS_PER_SLICE == 0:
            yield
        found += [
            left.cards | right.cards
            for right in needing.get(left.weight % BALANCED, ())
            if not left.wanted & right.showing and (left.cards | right.cards).bit_count() in sizes
        ]
    return sorted(found, key=int.bit_count)


def _leftovers(layout: PackedColumns, column: list[int], blockers: int) -> list[Leftover]:
    """Each way to leave the bottom of one column. A blocker has to stay."""
    leftovers = [Leftover(0, 0, 0, 0)]
    for card in column:
        rank, below = layout.names[card][0], leftovers[-1]
        if BIT[card] & blockers:
            leftovers.clear()
        showing, wanted = BIT[RANKS.index(rank)], BIT[RANKS.index(PARTNER_RANK[rank])]
        leftovers.append(
            Leftover(below.cards | BIT[card], below.weight + WEIGHT[rank], showing, wanted)
        )
    return leftovers


def _combine(choices: Sequence[list[Leftover]], most: int) -> Search[list[Leftover]]:
    """Every choice of one leftover a column that has no move and at most `most` cards."""
    combined = [Leftover(0, 0, 0, 0)]
    for leftovers in choices:
        earlier, combined = combined, []
        for count, (cards, weight, showing, wanted) in enumerate(earlier):
            if count % LEFTOVERS_PER_SLICE == 0:
                yield
                if len(combined) > MOST_LEFTOVERS:
                    raise NotKnownError(
                        say("the answer is not known: there are too many endings to try")
                    )
            combined += [
                Leftover(
                    cards | leftover.cards,
                    weight + leftover.weight,
                    showing | leftover.showing,
                    wanted | leftover.wanted,
                )
                for leftover in leftovers
                if not wanted & leftover.showing and (cards | leftover.cards).bit_count() <= most
            ]
    return combined

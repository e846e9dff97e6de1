"""What a losing move cost.

Taking a pair early never hurts. So if a move loses, no win pairs its two cards, and each of them
was needed by some other card.
"""

from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search, cached_search, or_else
from pyengine.games.fourteen.explain.causes import plain_cause
from pyengine.games.fourteen.explain.proof import Cards
from pyengine.games.fourteen.rules import Move, Position, exceed_a_deck
from pyengine.games.fourteen.solve.solver import clearing_line

SLICES_FOR_TWO_DECKS = 100


class MoveCost(NamedTuple):
    """Every win pairs `card` with one of `needed_by`, and the move gave it to `taker`."""

    card: Card
    taker: Card
    needed_by: Cards
    needy: Card  # the one of those whose other partners are easiest to rule out


def find_cost(before: Position, move: Move, *, patient: bool = False) -> Search[MoveCost]:
    """It is about the card that had the fewer partners in wins.

    With two decks, unless it is patient, it keeps any partner that it cannot soon rule out.
    """
    is_hurried = not patient and exceed_a_deck(before.cards)
    found = []
    for card, taker in (move, move[::-1]):
        needed_by = []
        for mate in before.partners_elsewhere(card):
            search = clearing_line(before.columns, (card, mate))
            if is_hurried:
                search = or_else(search, SLICES_FOR_TWO_DECKS, [])
            if mate != taker and (yield from search) is not None:
                needed_by.append(mate)
        found += [MoveCost(card, taker, tuple(needed_by), needy) for needy in needed_by]
    after, effort = before.play(move), {}
    for one in found:
        yield
        others = after.partners_of(one.needy)
        unanswered = sum(plain_cause(after, (one.needy, other)) is None for other in others)
        # If it was there for the taking, the player can see at once what they should have done.
        is_covered = one.needy not in before.uncovered
        choices = len(after.partners_elsewhere(one.needy))
        effort[one] = (len(one.needed_by), unanswered, is_covered, choices)
    return min(found, key=effort.__getitem__)


# Enough for every wrong answer to a drill.
move_cost = cached_search(16)(find_cost)

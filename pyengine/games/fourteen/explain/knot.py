"""Finding a knot: a few cards that are enough to make a position impossible.

Lifting a card out of its column, so that it is always uncovered, can only make a game easier.
A knot is a set of cards that cannot be cleared with all the others lifted, and can as soon as
any one more is lifted.
"""

from collections.abc import Collection
from itertools import combinations

from pyengine.core.cards import Card
from pyengine.core.search import Search, or_else
from pyengine.games.fourteen.rules import FAMILY, Position, exceed_a_deck
from pyengine.games.fourteen.solve.solver import clearing_line

# With this few cards in play it costs little to look for a second, smaller knot.
CHEAP_TO_SHRINK = 16
# With two decks a card stays in the knot unless it is soon shown not to be needed.
SLICES_FOR_TWO_DECKS = 60


def find_knot(position: Position) -> Search[tuple[Card, ...]]:
    """A knot of an impossible position, column by column, from as few families as possible."""
    families = sorted({FAMILY[card[0]] for card in position.cards})
    knots: list[tuple[Card, ...]] = []
    for count in range(1, len(families) + 1):
        for chosen in combinations(families, count):
            cards = [card for card in position.cards if FAMILY[card[0]] in chosen]
            if not (yield from _clears(position, cards)):
                knots.append((yield from _shrink(position, cards)))
                if len(cards) > CHEAP_TO_SHRINK:
                    break
        if knots:
            return min(knots, key=len)
    raise ValueError("a winnable position has no knot")


def _shrink(position: Position, cards: list[Card]) -> Search[tuple[Card, ...]]:
    """Lift each card in turn, and put it back if that lets the rest be cleared."""
    for lifted in tuple(cards):
        rest = [card for card in cards if card != lifted]
        if not (yield from _clears(position, rest)):
            cards = rest
    return tuple(cards)


def _clears(position: Position, kept: Collection[Card]) -> Search[bool]:
    """Whether the kept cards can be cleared, with the rest of their families lifted."""
    families = {FAMILY[card[0]] for card in kept}
    columns = [tuple(card for card in column if card in kept) for column in position.columns]
    lifted = [
        (card,) for card in position.cards if card not in kept and FAMILY[card[0]] in families
    ]
    search = clearing_line(columns + lifted)
    if exceed_a_deck(position.cards) and len(kept) < position.cards_left:
        search = or_else(search, SLICES_FOR_TWO_DECKS, [])
    return (yield from search) is not None

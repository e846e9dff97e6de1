"""Causes of a loss that show on the board as it lies, and fit in a line."""

from itertools import chain, combinations
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.games.fourteen.explain.facts import Crowd, ProofBoard
from pyengine.games.fourteen.explain.proof import Cards
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.packed import PackedColumns, members

MOST_SENTENCES = 4
MOST_PARTNERS_NAMED = 6


class OneColumn(NamedTuple):
    """The two cards that were supposed to pair share a column."""

    pair: Move


class Stuck(NamedTuple):
    """No two of the uncovered cards add to 14."""

    uncovered: Cards


class Need(NamedTuple):
    card: Card
    mates: Cards  # every card that it could take
    holders: Cards  # the blocked cards that cover those
    is_paired: bool  # whether it is one of the supposed pair
    beside: Cards  # its partners in its own column, which it cannot take


class Blocked(NamedTuple):
    """Cards that cover, between them, every card that any of them could take.

    There are two, or three that have one such card each.
    """

    needs: tuple[Need, ...]

    @property
    def cards(self) -> Cards:
        return tuple(need.card for need in self.needs)

    @property
    def is_short(self) -> bool:
        """Each need takes a sentence, and another if it has partners beside it."""
        sentences = sum(1 + bool(need.beside) for need in self.needs)
        named = sum(len(need.mates + need.beside) for need in self.needs)
        return sentences <= MOST_SENTENCES and named <= MOST_PARTNERS_NAMED


Cause = OneColumn | Crowd | Blocked | Stuck


def plain_cause(position: Position, pair: Move | None = None) -> Cause | None:
    """Why the position is lost, supposing that the cards of `pair` take each other."""
    if pair and position.place_of(pair[0]) == position.place_of(pair[1]):
        return OneColumn(pair)
    supposed = ProofBoard(position, pairs=(pair,) if pair else ())
    crowds = (supposed.crowd(card) for card in position.cards if card not in (pair or ()))
    if crowd := min((one for one in crowds if one.is_short), key=_size, default=None):
        return crowd
    stuck = Stuck(tuple(position.uncovered)) if position.stuck else None
    return _blocked(position, pair) or stuck


def _size(crowd: Crowd) -> int:
    return len(crowd.cards + crowd.beside + crowd.outside)


def _blocked(position: Position, pair: Move | None) -> Blocked | None:
    layout = PackedColumns(position.columns, pair)
    names, partners = layout.names, layout.partners
    under = {
        card: sum(1 << one for one in column[:at])
        for column in layout.columns
        for at, card in enumerate(column)
    }
    covering = [card for card in under if under[card]]
    # The supposed pair comes first, since the question was about it.
    covering.sort(key=lambda card: [*(pair or ()), names[card]].index(names[card]))
    choiceless = [card for card in covering if partners[card].bit_count() == 1]
    for cards in chain(combinations(covering, 2), combinations(choiceless, 3)):
        covered = wanted = 0
        for card in cards:
            covered, wanted = covered | under[card], wanted | partners[card]
        if not wanted & ~covered:
            mates = {names[one]: [names[mate] for mate in members(partners[one])] for one in cards}
            found = _chained(position, mates, pair)
            if found.is_short:
                return found
    return None


def _chained(position: Position, mates: dict[Card, list[Card]], pair: Move | None) -> Blocked:
    """Each need takes up, if it can, a card that the last found in the way."""
    needs, untold = list[Need](), list(mates)
    while untold:
        in_the_way = needs[-1].holders if needs else ()
        card = max(untold, key=in_the_way.__contains__)
        untold.remove(card)
        wanted = tuple(sorted(mates[card], key=position.place_of))
        holders = (one for mate in wanted for one in mates if mate in position.covered_by(one))
        is_paired = card in (pair or ())
        others = () if is_paired else position.partners_of(card)
        beside = tuple(one for one in others if one not in (*wanted, *(pair or ())))
        needs.append(Need(card, wanted, tuple(dict.fromkeys(holders)), is_paired, beside))
    return Blocked(tuple(needs))

"""A lost position at one look: the cards that can never leave, and the simplest true cause."""

from itertools import combinations
from typing import Literal, NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search, cached_search
from pyengine.games.fourteen.explain.deadlocks import End
from pyengine.games.fourteen.explain.facts import ProofBoard
from pyengine.games.fourteen.explain.proof import Cards
from pyengine.games.fourteen.rules import FAMILY, Position
from pyengine.games.fourteen.solve.leftovers import LeftoverFacts, find_leftovers
from pyengine.games.fourteen.solve.packed import PackedColumns, members

MOST_NAMED = 3
# That play soon stops is a cause only if it strands the better part of the board.
FEW_MOVES = 3
MOST_OF_THE_BOARD = 2 / 3

# One at a time, since each holds every position of a game.
leftovers_of = cached_search(1)(find_leftovers)


class Cause(NamedTuple):
    """Why some cards can never leave.

    no-move: there is none now.
    column: the cards are of one rank and in one column, and have too few partners outside it.
    blocked: between them, the cards cover every partner that they could take.
    jam: no line is longer than `moves`.
    out-of-reach: the card is covered, and no partner can be uncovered once it is not.
    covered: every partner of the card is covered by a card that never leaves.
    """

    kind: Literal["no-move", "column", "blocked", "jam", "out-of-reach", "covered"]
    cards: Cards = ()
    moves: int = 0


class Loss(NamedTuple):
    """If the game is too large to visit, `never` has only the cards that a quick scan can find."""

    never: Cards
    cause: Cause | None = None
    # Where no one card always stays:
    families: tuple[str, ...] = ()  # some card of one of them does
    ending: Cards = ()  # what one of the longest lines leaves


@cached_search(8)
def loss_at(position: Position) -> Search[Loss]:
    facts = yield from leftovers_of(position).find()
    return loss_given(facts, position)


def loss_given(facts: LeftoverFacts | None, position: Position) -> Loss:
    """The facts may be those of any earlier position of the game."""
    if facts is None:
        never = _plainly_stuck(position)
        return Loss(never, _pattern(position, never) if never else None)
    never, groups, fewest = facts.of(position)
    if never:
        moves = (position.cards_left - fewest) // 2
        return Loss(never, _pattern(position, never) or _plain_cause(position, never, moves))
    ending = _best_ending(facts, position)
    in_the_way = [FAMILY[card[0]] for card in ending.uncovered]
    families = min(
        groups, key=lambda group: (len(group), -sum(map(in_the_way.count, group))), default=()
    )
    return Loss((), None, families, tuple(ending.cards))


def never_leaving(facts: LeftoverFacts | None, position: Position) -> Cards:
    """A loss's `never`, without the search for a cause or an ending."""
    return _plainly_stuck(position) if facts is None else facts.of(position).never


def _pattern(position: Position, never: Cards) -> Cause | None:
    """A cause that shows on the board as it lies."""
    if position.stuck:
        return Cause("no-move")
    crowds = [crowd for crowd in map(ProofBoard(position).crowd, never) if crowd.is_short]
    if crowds:
        return Cause("column", min((crowd.cards for crowd in crowds), key=len))
    wanted = {card: set(position.partners_elsewhere(card)) for card in never}
    under = {card: set(position.covered_by(card)) for card in never}
    # Only a card whose partners lie in few columns can be one of a few that block each other.
    suspects = [c for c in never if len(set(map(position.place_of, wanted[c]))) < MOST_NAMED]
    for count in range(2, MOST_NAMED + 1):
        for cards in combinations(reversed(suspects), count):
            covered = set[Card]().union(*(under[card] for card in cards))
            if all(wanted[card] <= covered for card in cards):
                return Cause("blocked", cards[::-1])
    return None


def _plain_cause(position: Position, never: Cards, moves: int) -> Cause:
    if moves <= FEW_MOVES and len(never) > MOST_OF_THE_BOARD * position.cards_left:
        return Cause("jam", moves=moves)
    lowest = position.only(never).uncovered
    hidden = {card for one in lowest for card in position.covered_by(one)}
    tempting = [card for card in lowest if not hidden.issuperset(position.partners_elsewhere(card))]
    if not tempting:
        return Cause("covered", (lowest[0],))
    nearest = min(
        tempting, key=lambda card: position.columns[position.place_of(card)][::-1].index(card)
    )
    return Cause("out-of-reach", (nearest,))


def _best_ending(facts: LeftoverFacts, position: Position) -> Position:
    fewest = facts.of(position).fewest
    while moves := position.legal_moves():
        position = next(one for one in map(position.play, moves) if facts.of(one).fewest == fewest)
    return position


def _plainly_stuck(position: Position) -> Cards:
    layout = PackedColumns(position.columns)
    end = End([column[::-1] for column in layout.columns], layout.names)
    gates = end.gates(layout.partners)
    stuck = {layout.names[card] for card in members(gates | end.held(gates))}
    return tuple(card for card in position.cards if card in stuck)

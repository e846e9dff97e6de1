"""Why another partner will not do, in a lost position."""

from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.fourteen.explain.causes import Cause, plain_cause
from pyengine.games.fourteen.explain.facts import Crowd
from pyengine.games.fourteen.explain.proof import Cards
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.packed import BIT, PackedColumns
from pyengine.games.fourteen.solve.sweep import Reach, line_taking

MOST_HOLDERS = 2
WIDEST_PLAY = 3000
WIDEST_LARGE_PLAY = 100


class Detour(NamedTuple):
    """The two cannot meet without this move, and it leaves a crowded column."""

    move: Move
    crowd: Crowd


class Other(NamedTuple):
    """A partner, and why it fails: a cause, or else the play that gets furthest with it."""

    pair: Move  # the needy card, and that partner
    cause: Cause | Detour | None
    line: Sequence[Move] = ()
    is_furthest: bool = False  # whether that is proven

    @property
    def is_met(self) -> bool:
        return any(self.pair[0] in move for move in self.line)

    @property
    def never_meet(self) -> bool:
        return self.is_furthest and not self.is_met


class Waiting(NamedTuple):
    """The end of a line that has kept two cards for each other, and in which they never met."""

    buried: Card  # one of the two
    top: Card  # the uncovered card of its column
    mates: Cards  # the partners of that, which are covered
    holders: Cards  # the uncovered cards that lie on those, if they are few enough to name
    takers: Cards  # the cards that could take the other of the two, in the only moves left


def waiting_in(position: Position, pair: Move) -> Waiting:
    showing = position.uncovered
    buried = next(card for card in pair[::-1] if card not in showing)
    top = _top_over(buried, position)
    mates = tuple(card for card in position.partners_of(top) if card not in (*showing, *pair))
    takers = tuple(card for move in position.legal_moves() for card in move if card not in pair)
    holders = tuple(dict.fromkeys(_top_over(card, position) for card in mates))
    return Waiting(buried, top, mates, () if holders[MOST_HOLDERS:] else holders, takers)


def _top_over(card: Card, position: Position) -> Card:
    return position.columns[position.place_of(card)][-1]


def other_partner(start: Position, pair: Move) -> Search[Other]:
    yield
    if cause := plain_cause(start, pair):
        return Other(pair, cause)
    line, saw_all = yield from _reach(start, pair)
    meeting = next((at for at, move in enumerate(line) if pair[0] in move), 0)
    for move in line[:meeting]:
        yield
        if isinstance(crowd := plain_cause(start, move), Crowd):
            without = yield from _reach(start, pair, shunned=move)
            if without.saw_all and not any(pair[0] in one for one in without.line):
                return Other(pair, Detour(move, crowd))
    return Other(pair, None, line, saw_all)


def _reach(start: Position, pair: Move, shunned: Move | None = None) -> Search[Reach]:
    layout = PackedColumns(start.columns, pair)
    if shunned:
        one, other = map(layout.names.index, shunned)
        layout.partners[one] &= ~BIT[other]
        layout.partners[other] &= ~BIT[one]
    return line_taking(layout, pair[0], WIDEST_LARGE_PLAY if layout.is_large else WIDEST_PLAY)

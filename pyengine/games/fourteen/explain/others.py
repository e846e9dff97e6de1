"""Why another partner will not do, in a lost position."""

from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.games.fourteen.explain.causes import Cause, plain_cause
from pyengine.games.fourteen.explain.facts import Crowd
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.packed import BIT, PackedColumns
from pyengine.games.fourteen.solve.sweep import Reach, line_taking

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
    def never_meet(self) -> bool:
        return self.is_furthest and not any(self.pair[0] in move for move in self.line)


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

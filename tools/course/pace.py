"""How lively a position of Fourteen Out is, for a player who is sure to win it.

A *trap* is a losing move that was not there a move ago. A *lull* is a run of moves with no trap.
"""

from collections.abc import Callable
from typing import NamedTuple

from pyengine.games.fourteen.rules import Move, Position
from tools.course.habits import Player, can_be_won, flaw_of


class Pace(NamedTuple):
    """Each figure is that of the dullest game."""

    wrong: frozenset[Move]  # the losing moves now
    later_traps: int
    wait: int  # moves until the next trap, or the end
    lull: int  # the longest

    @property
    def traps(self) -> int:
        return bool(self.wrong) + self.later_traps

    @property
    def first_trap(self) -> int:
        return 0 if self.wrong else self.wait


class Paces(dict[Position, Pace | None]):
    """None where the player may lose, or where a losing move leads somewhere that is not fair."""

    def __init__(self, player: Player, is_fair: Callable[[Position], bool] | None = None) -> None:
        self._player, self._is_fair = player, is_fair

    def __missing__(self, position: Position) -> Pace | None:
        self[position] = pace = Pace(frozenset(), 0, 0, 0) if position.won else self._of(position)
        return pace

    def _of(self, position: Position) -> Pace | None:
        paces = []
        for move in position.safe_moves()[:1] or self._player.choices(position):
            if (pace := self[position.play(move)]) is None:
                return None
            paces.append(pace)
        if not paces:
            return None
        wrong = frozenset(move for move in position.legal_moves() if self._loses(position, move))
        if self._is_fair and not all(self._is_fair(position.play(move)) for move in wrong):
            return None
        wait = 1 + max(pace.wait if pace.wrong <= wrong else 0 for pace in paces)
        traps = min(pace.later_traps + bool(pace.wrong - wrong) for pace in paces)
        return Pace(wrong, traps, wait, max(wait, *(pace.lull for pace in paces)))

    def _loses(self, position: Position, move: Move) -> bool:
        after = position.play(move)
        # A player with no likings has just won after every move that leaves no flaw.
        return bool(flaw_of(after) or (self._player.likes and not can_be_won(after)))

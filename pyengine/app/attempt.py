"""An attempt at a deal: its moves, with undo, redo and restart, for every game alike.

An attempt is stored as a journal that only grows, so the highest score survives an undo, and two
copies of one attempt agree exactly when one journal starts with the other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pyengine.app.deal import Deal
from pyengine.app.moves import State, play, start
from pyengine.errors import IllegalMoveError
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.grid import grid_score

UNDO = "undo"
REDO = "redo"
RESTART = "restart"
HELP = "help"


@dataclass(frozen=True)
class Attempt:
    deal: Deal
    states: tuple[State, ...]  # as dealt, then after each move
    peak: int  # the most progress ever made
    unaided_peak: int  # the most made before any help
    moves: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()  # the next to redo is last
    took_help: bool = False
    takebacks: int = 0

    @classmethod
    def begin(cls, deal: Deal) -> "Attempt":
        dealt = start(deal)
        progress = _progress(dealt, dealt)
        return cls(deal, (dealt,), progress, progress)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def helped(self) -> bool:
        """Whether the result came after help. Looking at the answer afterwards does not count."""
        return self.peak > self.unaided_peak

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) and self.deal.game != "classic"

    def after(self, entries: Iterable[str]) -> "Attempt":
        """The attempt after more journal entries. Raises IllegalMoveError."""
        states, moves, undone = list(self.states), list(self.moves), list(self.undone)
        peak, unaided_peak = self.peak, self.unaided_peak
        took_help, takebacks = self.took_help, self.takebacks
        for entry in entries:
            if entry == HELP:
                took_help = True
            elif entry in (UNDO, RESTART):
                if self.deal.game == "classic" or not moves:
                    raise IllegalMoveError("there is no move to take back")
                takebacks += 1
                for _ in range(1 if entry == UNDO else len(moves)):
                    undone.append(moves.pop())
                    states.pop()
            else:
                if entry == REDO and not undone:
                    raise IllegalMoveError("there is no move to redo")
                move = undone[-1] if entry == REDO else entry
                states.append(play(states[-1], move))
                moves.append(move)
                undone = undone[:-1] if entry == REDO else []
                peak = max(peak, _progress(states[0], states[-1]))
                unaided_peak = unaided_peak if took_help else peak
        return Attempt(
            self.deal,
            tuple(states),
            peak,
            unaided_peak,
            tuple(moves),
            tuple(undone),
            took_help,
            takebacks,
        )

    def entries_to(self, moves: Sequence[str]) -> list[str]:
        """The undos and moves that lead from here to the position after `moves`."""
        kept = 0
        while kept < min(len(moves), len(self.moves)) and moves[kept] == self.moves[kept]:
            kept += 1
        return [UNDO] * (len(self.moves) - kept) + list(moves[kept:])


def _progress(dealt: State, state: State) -> int:
    """Cards removed, cards placed, or the Puzzle's score."""
    if isinstance(state, Position):
        assert isinstance(dealt, Position)
        return dealt.cards_left - state.cards_left
    return len(state.cells) if isinstance(state, Classic) else grid_score(state)

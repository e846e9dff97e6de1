"""An attempt at a deal: its moves, with undo, redo and restart, for every game alike.

An attempt is stored as a journal that only grows, so the best position survives an undo, and two
copies of one attempt agree exactly when one journal starts with the other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from pyengine.core.deals import Source
from pyengine.core.rules import Rules, State
from pyengine.errors import IllegalMoveError
from pyengine.language import say

UNDO = "undo"
REDO = "redo"
RESTART = "restart"
# Flags, which leave the position as it is.
HELP = "help"
PRACTICE = "practice"
SAW_BEST = "peek"  # the best score, or with HELP the position that makes it
RESIGN = "resign"
FLAGS = frozenset((HELP, PRACTICE, SAW_BEST, RESIGN))


class LineOfPlay(NamedTuple, Generic[State]):
    """Moves, with the position as dealt and the one after each."""

    moves: tuple[str, ...]
    states: tuple[State, ...]

    @property
    def state(self) -> State:
        return self.states[-1]


class Abandoned(NamedTuple, Generic[State]):
    """What a restart put aside."""

    line: LineOfPlay[State]
    undone: tuple[str, ...]


@dataclass(frozen=True)
class Attempt(Generic[State]):
    rules: Rules[State] = field(compare=False)
    source: Source
    line: LineOfPlay[State]
    best: LineOfPlay[State]  # to the first position with the most progress
    best_progress: int  # that progress
    unaided_progress: int = 0  # the most made before any help
    undone: tuple[str, ...] = ()  # the next to redo is last
    abandoned: tuple[Abandoned[State], ...] = ()
    flags: frozenset[str] = frozenset()  # those in force
    takebacks: int = 0
    takebacks_to_best: int = 0
    # For each takeback, even one since undone: the positions from where it led to where it began.
    retreats: tuple[tuple[State, ...], ...] = ()
    retreats_to_best: int = 0  # how many of them came before the best position
    steps: int = 0  # the entries that were not flags

    @staticmethod
    def begin(rules: Rules[State], source: Source, dealt: State) -> "Attempt[State]":
        line, progress = LineOfPlay((), (dealt,)), rules.progress(dealt, dealt)
        return Attempt(rules, source, line, line, progress, progress)

    @property
    def dealt(self) -> State:
        return self.line.states[0]

    @property
    def state(self) -> State:
        return self.line.state

    @property
    def helped(self) -> bool:
        """Whether the result came after help. Looking at the answer afterwards does not count."""
        return self.best_progress > self.unaided_progress

    @property
    def is_untouched(self) -> bool:
        return not (self.steps or self.flags)

    @property
    def can_undo(self) -> bool:
        return self.rules.has_undo and bool(self.line.moves or self.abandoned)

    def after(self, entries: Iterable[str]) -> "Attempt[State]":
        """The attempt after more journal entries. Raises IllegalMoveError."""
        replay = _Replay(self)
        for entry in entries:
            replay.take(entry)
        return replay.attempt()

    def entries_to(self, moves: Sequence[str]) -> list[str]:
        """The undos and moves that lead from here to the position after `moves`."""
        made, kept = self.line.moves, 0
        while kept < min(len(moves), len(made)) and moves[kept] == made[kept]:
            kept += 1
        return [UNDO] * (len(made) - kept) + list(moves[kept:])


class _Replay(Generic[State]):
    """An attempt in lists, so that a long journal takes time in proportion to its length."""

    def __init__(self, attempt: Attempt[State]) -> None:
        self.rules, self.source = attempt.rules, attempt.source
        self._resume(Abandoned(attempt.line, attempt.undone))
        self.abandoned, self.flags = list(attempt.abandoned), set(attempt.flags)
        self.best, self.best_progress, self.unaided_progress = (
            attempt.best,
            attempt.best_progress,
            attempt.unaided_progress,
        )
        self.takebacks, self.takebacks_to_best = attempt.takebacks, attempt.takebacks_to_best
        self.retreats, self.retreats_to_best = list(attempt.retreats), attempt.retreats_to_best
        self.steps = attempt.steps

    def take(self, entry: str) -> None:
        if entry in FLAGS:
            self.flags.add(entry)
            return
        self.flags.discard(RESIGN)
        self.steps += 1
        if entry in (UNDO, RESTART):
            self._take_back(entry)
        elif entry != REDO:
            self._play(entry)
            self.undone.clear()
        elif self.undone:
            self._play(self.undone.pop())
        else:
            raise IllegalMoveError(say("there is no move to redo"))

    def attempt(self) -> Attempt[State]:
        return Attempt(
            self.rules,
            self.source,
            self._line(),
            self.best,
            self.best_progress,
            self.unaided_progress,
            tuple(self.undone),
            tuple(self.abandoned),
            frozenset(self.flags),
            self.takebacks,
            self.takebacks_to_best,
            tuple(self.retreats),
            self.retreats_to_best,
            self.steps,
        )

    def _play(self, move: str) -> None:
        self.states.append(self.rules.after(self.states[-1], move))
        self.moves.append(move)
        progress = self.rules.progress(self.states[0], self.states[-1])
        if progress > self.best_progress:
            self.best, self.best_progress = self._line(), progress
            self.takebacks_to_best, self.retreats_to_best = self.takebacks, len(self.retreats)
            if HELP not in self.flags:
                self.unaided_progress = progress

    def _take_back(self, entry: str) -> None:
        if entry == UNDO and self.abandoned and not self.moves:
            # A restart that is undone was a slip, and costs nothing.
            self._resume(self.abandoned.pop())
            self.takebacks -= 1
            return
        if not (self.rules.has_undo and self.moves):
            raise IllegalMoveError(say("there is no move to take back"))
        if entry == RESTART:
            self.abandoned.append(Abandoned(self._line(), tuple(self.undone)))
        self.takebacks += 1
        count = 1 if entry == UNDO else len(self.moves)
        self.retreats.append(tuple(self.states[-1 - count :]))
        for _ in range(count):
            self.undone.append(self.moves.pop())
            self.states.pop()

    def _resume(self, left: Abandoned[State]) -> None:
        self.moves, self.states = list(left.line.moves), list(left.line.states)
        self.undone = list(left.undone)

    def _line(self) -> LineOfPlay[State]:
        return LineOfPlay(tuple(self.moves), tuple(self.states))

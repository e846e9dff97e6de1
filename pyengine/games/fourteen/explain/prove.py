"""Choosing the proof that is easiest to follow, within a fixed amount of work.

It tries a deadlock, playing the position out, and cases on a partner, each from both ends. Cases
are also sought within any one or two pairs of ranks that are enough to lose.
"""

from itertools import combinations
from math import inf

from pyengine.core.search import Search
from pyengine.games.fourteen.explain.cases import CASE_EFFORT, CaseSearch, Refutation
from pyengine.games.fourteen.explain.proof import Deadlock, Play, Proof, Safe, Turn
from pyengine.games.fourteen.rules import FAMILY, Position
from pyengine.games.fourteen.solve.solver import clearing_line

SIMPLE_ENOUGH = 2.5
MOVE_EFFORT = 0.7
STUCK_EFFORT = {False: 0.5, True: 2.0}  # by whether it is backwards
LONGEST_PLAY = 16
MOST_POSITIONS_PLAYED = 40
MOST_TRIES = 6
MOST_TRIALS = 2500


def prove(position: Position) -> Search[Proof]:
    """A whole proof for a position that the solver has found to be lost."""
    cases = CaseSearch(position.columns)
    best = cases.deadlock()
    if best and _is_worth_knowing(best.proof, position):
        return best.proof
    for backwards in (False, True):
        limit = min(best.effort, LONGEST_PLAY) if best else LONGEST_PLAY
        best = (yield from _Player(backwards).refute(position, limit)) or best
    if best and best.effort <= SIMPLE_ENOUGH:
        return best.proof
    for few in (yield from _failing_families(position)):
        best = yield from _improved(best, CaseSearch(few.columns))
    best = yield from _improved(best, cases)
    assert best is not None
    return best.proof


def _is_worth_knowing(proof: Proof, position: Position) -> bool:
    """A crowded column or a crossblock teaches more than playing on, unless play stops at once."""
    gates = len(proof.gates) if isinstance(proof, Deadlock) else 0
    goes_on = any(not position.play(move).stuck for move in position.legal_moves())
    return gates == 1 or (gates == 2 and goes_on)


def _improved(best: Refutation | None, cases: CaseSearch) -> Search[Refutation | None]:
    for _ in range(MOST_TRIES):
        best = (yield from cases.refute(best.effort if best else inf)) or best
        if cases.trials > MOST_TRIALS or cases.deadlock():
            break
    return best


def _failing_families(position: Position) -> Search[list[Position]]:
    """The position with only one or two families in it, wherever that is enough to lose."""
    families = sorted({FAMILY[card[0]] for card in position.cards})
    for count in range(1, min(3, len(families))):
        failing = []
        for chosen in combinations(families, count):
            few = position.only([card for card in position.cards if FAMILY[card[0]] in chosen])
            if (yield from clearing_line(few.columns)) is None:
                failing.append(few)
        if failing:
            return failing
    return []


class _Player:
    """Plays a position out from one end, until the moves stop or a deadlock shows."""

    def __init__(self, backwards: bool) -> None:
        self._backwards = backwards
        self._positions = 0

    def refute(self, position: Position, limit: float) -> Search[Refutation | None]:
        yield
        self._positions += 1
        facing = position.upside_down() if self._backwards else position
        moves, safe = facing.legal_moves(), facing.safe_moves()
        effort = MOVE_EFFORT if moves else STUCK_EFFORT[self._backwards]
        if effort >= limit or self._positions > MOST_POSITIONS_PLAYED:
            return None
        turns = []
        for move in safe[:1] or moves:
            after = facing.play(move)
            after = after.upside_down() if self._backwards else after
            # A move after which there is none is told in one sentence, and needs no case.
            if moves[1:] and not safe and (self._backwards or not after.stuck):
                effort += CASE_EFFORT
            found = yield from self._simplest(after, limit - effort)
            if found is None:
                return None
            effort += found.effort
            turns.append(Turn(move, found.proof))
        if safe and len(moves) > 1:
            return Refutation(effort, Safe(turns[0].pair, self._backwards, turns[0].proof))
        return Refutation(effort, Play(tuple(turns), self._backwards))

    def _simplest(self, position: Position, limit: float) -> Search[Refutation | None]:
        deadlock = CaseSearch(position.columns).deadlock()
        if deadlock and deadlock.effort < limit:
            return (yield from self.refute(position, deadlock.effort)) or deadlock
        return (yield from self.refute(position, limit))

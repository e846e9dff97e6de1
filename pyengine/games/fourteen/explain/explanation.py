"""Why a position cannot be won: a knot, and the argument about it."""

from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.fourteen.explain.chain import chain
from pyengine.games.fourteen.explain.facts import Proof, Step
from pyengine.games.fourteen.explain.knot import find_knot
from pyengine.games.fourteen.explain.proof import length, prove, standstill
from pyengine.games.fourteen.explain.tell_chain import tell_chain
from pyengine.games.fourteen.explain.tell_proof import tell_proof
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.solver import winning_line

__all__ = ["Explanation", "Step", "explain"]

SMALL_KNOT = 9
LONGEST_PROOF_OF_LARGE_KNOT = 7


class Explanation(NamedTuple):
    winnable: bool
    knot: tuple[Card, ...]
    """Cards that cannot be cleared even with all others out of the way; none if winnable."""
    steps: tuple[Step, ...]
    complete: bool
    """Whether the steps are a whole proof."""


def explain(position: Position) -> Search[Explanation]:
    """Whether the position can be won and, if not, why."""
    if (yield from winning_line(position)) is not None:
        return Explanation(winnable=True, knot=(), steps=(), complete=True)
    knot = yield from find_knot(position)
    proof = yield from proof_to_tell(position, knot)
    if proof is None:
        steps = tell_chain(position, chain(position, knot), knot)
    else:
        steps = tell_proof(position, proof)
    return Explanation(winnable=False, knot=knot, steps=tuple(steps), complete=proof is not None)


def proof_to_tell(position: Position, knot: tuple[Card, ...]) -> Search[Proof | None]:
    """A proof of any length for a small knot; for a large one, only a proof that is short."""
    if len(knot) <= SMALL_KNOT:
        return (yield from prove(position, knot, most_splits=len(knot)))
    proof = standstill(position) or (yield from prove(position, knot, most_splits=1))
    return proof if proof and length(proof) <= LONGEST_PROOF_OF_LARGE_KNOT else None

"""Why a lost position cannot be won: its proof, and the steps that tell it."""

from typing import NamedTuple

from pyengine.core.memory import remembered
from pyengine.core.search import Search
from pyengine.games.fourteen.explain.proof import Proof
from pyengine.games.fourteen.explain.prove import prove
from pyengine.games.fourteen.explain.tell import Step, tell
from pyengine.games.fourteen.rules import Position

# Enough for every wrong answer to a drill.
proof_of = remembered(16)(prove)


class Explanation(NamedTuple):
    proof: Proof
    steps: list[Step]


def explain(position: Position) -> Search[Explanation]:
    proof = yield from proof_of(position).find()
    return Explanation(proof, (yield from tell(position, proof)))

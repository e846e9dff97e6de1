"""What a wrong answer to a drill teaches, and how hard that is to see. Its proof decides both."""

from typing import Literal

from pyengine.games.fourteen.explain.proof import Deadlock, Play, Proof, Safe, branches, parts

MOST_IN_A_CROSSBLOCK = 3

Theme = Literal["column", "buried", "crossblock", "dead-end", "finish"]


def theme_of(proof: Proof) -> Theme:
    # Forced and safe moves at the start are no part of the trouble.
    while isinstance(proof, Play | Safe) and not proof.backwards and len(branches(proof)) == 1:
        (proof,) = branches(proof)
    *_, last = parts(proof)
    if isinstance(proof, Deadlock) and len(proof.gates) == 1:
        return "column"
    if any(isinstance(part, Play | Safe) and part.backwards for part in parts(proof)):
        return "finish"
    if not isinstance(last, Deadlock):
        return "dead-end"
    if last.backwards:
        return "finish"
    is_small = last is proof and len(last.gates) <= MOST_IN_A_CROSSBLOCK
    return "crossblock" if is_small else "buried"


def weight_of(proof: Proof) -> int:
    return sum(len(part.gates) if isinstance(part, Deadlock) else 1 for part in parts(proof))

"""A proof that a position cannot be won. It holds only what the checker cannot work out.

To argue backwards is to argue from the last move: a win played backwards wins the same columns
upside down.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pyengine.core.cards import Card
from pyengine.games.fourteen.rules import Move

Cards = tuple[Card, ...]


class Deadlock(NamedTuple):
    """Cards, called gates, of which none can be the first to leave; or, backwards, the last.

    A crowded column is a deadlock of one gate, and a position with no move is one of them all.
    """

    gates: Cards
    backwards: bool


class Case(NamedTuple):
    """What follows from the first of `mates`. The proof holds wherever the others lie."""

    mates: Cards
    proof: "Proof"


class Split(NamedTuple):
    """Every partner that a card could have, each refuted."""

    card: Card
    cases: tuple[Case, ...]


class Turn(NamedTuple):
    pair: Move
    proof: "Proof"


class Play(NamedTuple):
    """Every move that could come first, or last, each refuted. There may be none."""

    turns: tuple[Turn, ...]
    backwards: bool


class Safe(NamedTuple):
    """A move that cannot be wrong, since every card of its family could go now."""

    pair: Move
    backwards: bool
    proof: "Proof"


Proof = Deadlock | Split | Play | Safe


def branches(proof: Proof) -> list[Proof]:
    match proof:
        case Split(_, cases):
            return [case.proof for case in cases]
        case Play(turns):
            return [turn.proof for turn in turns]
        case Safe(_, _, rest):
            return [rest]
    return []


def parts(proof: Proof) -> Iterator[Proof]:
    yield proof
    for branch in branches(proof):
        yield from parts(branch)


def count_cases(proof: Proof) -> int:
    return sum(not branches(part) for part in parts(proof))


def as_tree(proof: Proof) -> dict[str, Any]:
    """The proof in plain lists and dictionaries, as the checker takes it."""
    match proof:
        case Deadlock(gates, backwards):
            return {"kind": "deadlock", "backwards": backwards, "gates": list(gates)}
        case Split(card, cases):
            trees = [{"partners": list(mates), "proof": as_tree(rest)} for mates, rest in cases]
            return {"kind": "partners", "card": card, "cases": trees}
        case Play(turns, backwards):
            trees = [{"pair": list(pair), "proof": as_tree(rest)} for pair, rest in turns]
            return {"kind": "moves", "backwards": backwards, "cases": trees}
        case Safe(pair, backwards, rest):
            return {
                "kind": "safe",
                "backwards": backwards,
                "pair": list(pair),
                "proof": as_tree(rest),
            }

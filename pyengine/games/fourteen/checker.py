"""A plain check of a proof, from the rules alone. It shares no code with any search.

It takes columns of cards, uncovered card last, and a proof as `faceup fourteen explain` writes it.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

Columns = Sequence[Sequence[str]]
Pairs = Mapping[str, str]  # each supposed pair, both ways round


def proves_lost(columns: Columns, proof: Any) -> bool:
    """Whether the proof shows that the columns cannot be cleared."""
    try:
        return _holds(columns, {}, proof)
    except (KeyError, IndexError, TypeError, ValueError):
        return False


def _holds(columns: Columns, pairs: Pairs, proof: Any) -> bool:
    """Whether the proof shows that no win has all these pairs."""
    if proof["kind"] == "partners":
        return _every_partner_fails(columns, pairs, proof["card"], proof["cases"])
    # Each column, in the order that its cards leave. Backwards, time runs the other way.
    queues = [list(column if proof["backwards"] else column[::-1]) for column in columns if column]
    fronts = [queue[0] for queue in queues]
    if proof["kind"] == "deadlock":
        return _is_deadlock(queues, pairs, proof["gates"])
    if pairs:
        return False  # Moves come before any supposition.
    moves = [{one, other} for one, other in combinations(fronts, 2) if _add_up(one, other)]
    if proof["kind"] == "safe":
        one, other = proof["pair"]
        family = [c for queue in queues for c in queue if _add_up(c, one) or _add_up(c, other)]
        is_safe = {one, other} in moves and all(card in fronts for card in family)
        return is_safe and _holds(_without(columns, proof["pair"]), pairs, proof["proof"])
    tried = [set(case["pair"]) for case in proof["cases"]]
    return (
        proof["kind"] == "moves"
        and bool(queues)
        and all(move in tried for move in moves)
        and all(move in moves for move in tried)
        and all(_holds(_without(columns, c["pair"]), pairs, c["proof"]) for c in proof["cases"])
    )


def _every_partner_fails(columns: Columns, pairs: Pairs, card: str, cases: Any) -> bool:
    tried = [mate for case in cases for mate in case["partners"]]
    if card in pairs or sorted(tried) != sorted(_possible(columns, pairs, card)):
        return False
    for case in cases:
        mate, *alike = case["partners"]
        # Cards in columns of their own are as free as can be, and nothing tells them apart.
        lifted = case["partners"] if alike else []
        easier = [*_without(columns, lifted), *([one] for one in lifted)]
        if not _holds(easier, {**pairs, card: mate, mate: card}, case["proof"]):
            return False
    return True


def _is_deadlock(queues: Columns, pairs: Pairs, gates: Sequence[str]) -> bool:
    """Some gate would be the first to leave, with all that lies behind the gates still there."""
    places = [(queue, queue.index(gate)) for gate in gates for queue in queues if gate in queue]
    held = [card for queue, at in places for card in queue[at + 1 :]]
    for queue, at in places:
        mates = _possible(queues, pairs, queue[at])
        needy = [card for card in queue[: at + 1] if _possible(queues, pairs, card) == mates]
        if len([mate for mate in mates if mate not in held]) >= len(needy):
            return False
    return 0 < len(places) == len(gates)


def _possible(columns: Columns, pairs: Pairs, card: str) -> list[str]:
    """The partners that a card could still have."""
    if card in pairs:
        return [pairs[card]]
    (own,) = (column for column in columns if card in column)
    elsewhere = [other for column in columns for other in column if other not in own]
    return [other for other in elsewhere if _add_up(card, other) and other not in pairs]


def _add_up(one: str, other: str) -> bool:
    return sum(" A23456789TJQK".index(card[0]) for card in (one, other)) == 14


def _without(columns: Columns, cards: Sequence[str]) -> Columns:
    return [[card for card in column if card not in cards] for column in columns]

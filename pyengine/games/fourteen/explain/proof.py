"""The search for a short proof that a knot cannot be cleared.

A proof supposes some pairs, case by case, until it meets a crowded column or a deadlock. With
every card of the knot paired one of those must appear, so enough splits always find a proof.
"""

from collections.abc import Collection, Mapping
from itertools import combinations

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.fourteen.explain.facts import (
    Cards,
    Case,
    Crowd,
    Deadlock,
    Proof,
    Split,
    Standstill,
    Wait,
)
from pyengine.games.fourteen.rules import PARTNER_RANK, Column, Position, are_partners

Pairs = Mapping[Card, Card]


def prove(position: Position, knot: Cards, most_splits: int) -> Search[Proof | None]:
    """The shortest proof among those that nest the fewest splits, if `most_splits` allow one."""
    prover = _Prover(position, knot)
    for splits in range(most_splits + 1):
        if (proof := (yield from prover.refute({}, splits))) is not None:
            return proof
    return None


def standstill(position: Position) -> Standstill | None:
    """A proof that the game has no first move or no last one, if that is so."""
    for backwards in (False, True):
        ends = tuple(column[0 if backwards else -1] for column in position.columns if column)
        if not any(are_partners(*pair) for pair in combinations(ends, 2)):
            return Standstill(ends, backwards)
    return None


def length(proof: Proof) -> int:
    """About how many sentences a proof takes to tell."""
    if isinstance(proof, Split):
        return 1 + sum(1 + length(case.proof) for case in proof.cases)
    if isinstance(proof, Deadlock):
        return len(proof.reasons()) + 1 + proof.backwards
    return 1


class _Prover:
    """Reasons from where the knot's cards lie, and takes every other card to be uncovered."""

    def __init__(self, position: Position, knot: Cards) -> None:
        self._knot = knot
        self._column = {card: column for column in position.columns for card in column}
        self._partners = {
            card: tuple(other for other in position.cards if are_partners(card, other))
            for card in position.cards
        }
        tied = [tuple(card for card in column if card in knot) for column in position.columns]
        # Each column of the knot in the order that its cards leave, forwards and backwards.
        self._queues = {
            False: [column[::-1] for column in tied if column],
            True: [column for column in tied if column],
        }
        self._without_splits: dict[frozenset[tuple[Card, Card]], Proof | None] = {}

    def refute(self, pairs: Pairs, splits: int) -> Search[Proof | None]:
        """A proof that no win has these pairs, nesting at most this many splits."""
        key = frozenset(pairs.items())
        if key not in self._without_splits:
            yield
            self._without_splits[key] = self._crowd(pairs) or self._shorter_deadlock(pairs)
        if self._without_splits[key] is not None or not splits:
            return self._without_splits[key]
        proofs = []
        for card in self._knot:
            if card not in pairs and (proof := (yield from self._split(card, pairs, splits))):
                proofs.append(proof)
        return min(proofs, key=length, default=None)

    def _split(self, card: Card, pairs: Pairs, splits: int) -> Search[Split | None]:
        mates = self._mates(card, pairs)
        beside = tuple(mate for mate in mates if mate in self._knot and self._together(card, mate))
        choices: list[Cards] = [(m,) for m in mates if m in self._knot and m not in beside]
        # The proof never uses the place of a card outside the knot, so those are all alike.
        if loose := [mate for mate in mates if mate not in self._knot]:
            choices.append(tuple(sorted(loose, key=lambda mate: self._together(card, mate))))
        cases = []
        for choice in choices:
            proof = yield from self.refute({**pairs, card: choice[0], choice[0]: card}, splits - 1)
            if proof is None:
                return None
            cases.append(Case(choice, proof))
        # The longest case goes last, so that the reader has the least to keep in mind.
        return Split(card, tuple(sorted(cases, key=lambda case: length(case.proof))), beside)

    def _crowd(self, pairs: Pairs) -> Crowd | None:
        crowds = [
            self._whole_crowd(card, pairs)
            for queue in self._queues[False]
            for at, card in enumerate(queue)
            if card not in pairs
            and len(_needy(queue, at, pairs)) > len(self._free(queue, at, (), pairs))
        ]
        return max(crowds, key=lambda crowd: len(crowd.cards), default=None)

    def _whole_crowd(self, card: Card, pairs: Pairs) -> Crowd:
        """A player counts the whole column, whether or not the knot needs all of it."""
        unpaired = [other for other in self._column[card] if other not in pairs]
        return Crowd(
            cards=tuple(other for other in unpaired if other[0] == card[0]),
            beside=tuple(other for other in unpaired if other[0] == PARTNER_RANK[card[0]]),
            outside=tuple(mate for mate in self._mates(card, pairs) if mate not in unpaired),
        )

    def _shorter_deadlock(self, pairs: Pairs) -> Deadlock | None:
        found = [self._deadlock(pairs, backwards) for backwards in (False, True)]
        return min(filter(None, found), key=length, default=None)

    def _deadlock(self, pairs: Pairs, backwards: bool) -> Deadlock | None:
        """Move a gate down each column until all are stuck, then drop those not needed."""
        queues = self._queues[backwards]
        stuck = self._jam(dict.fromkeys(queues, 0), pairs)
        for queue in queues:
            if queue in stuck:
                stuck = self._jam({q: at for q, at in stuck.items() if q != queue}, pairs) or stuck
        if not stuck:
            return None
        return Deadlock(tuple(self._wait(queue, stuck, pairs) for queue in stuck), backwards)

    def _jam(self, gates: dict[Column, int], pairs: Pairs) -> dict[Column, int]:
        """Open every gate that has enough free partners, for as long as any has."""
        held = {card for queue, at in gates.items() for card in queue[at + 1 :]}
        moved = True
        while moved:
            moved = False
            for queue, at in list(gates.items()):
                if len(self._free(queue, at, held, pairs)) >= len(_needy(queue, at, pairs)):
                    moved = True
                    if at + 1 < len(queue):
                        gates[queue] += 1
                        held.remove(queue[at + 1])
                    else:
                        del gates[queue]
        return gates

    def _wait(self, queue: Column, gates: dict[Column, int], pairs: Pairs) -> Wait:
        at = gates[queue]
        mates = self._mates(queue[at], pairs)
        held = {
            other[gate]: cards
            for other, gate in gates.items()
            if (cards := tuple(card for card in other[gate + 1 :] if card in mates))
        }
        return Wait(
            gate=queue[at],
            cards=_needy(queue, at, pairs),
            free=self._free(queue, at, sum(held.values(), ()), pairs),
            held=tuple(held.items()),
            beside=tuple(card for card in queue[:at] if card in mates and card[0] != queue[at][0]),
        )

    def _free(self, queue: Column, at: int, held: Collection[Card], pairs: Pairs) -> Cards:
        """The partners of a gate that are neither held back nor in its own column."""
        mates = self._mates(queue[at], pairs)
        return tuple(mate for mate in mates if mate not in held and mate not in queue)

    def _mates(self, card: Card, pairs: Pairs) -> Cards:
        if card in pairs:
            return (pairs[card],)
        return tuple(mate for mate in self._partners[card] if mate not in pairs)

    def _together(self, card: Card, other: Card) -> bool:
        return other in self._column[card]


def _needy(queue: Column, at: int, pairs: Pairs) -> Cards:
    """A gate and the cards ahead of it that compete for the same partners."""
    gate = queue[at]
    if gate in pairs:
        return (gate,)
    return tuple(card for card in queue[: at + 1] if card[0] == gate[0] and card not in pairs)

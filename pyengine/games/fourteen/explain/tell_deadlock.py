"""A deadlock in plain sentences."""

from collections.abc import Iterator, Sequence

from pyengine.core.cards import RANK_NAMES, Card
from pyengine.games.fourteen.explain.facts import Cards, Deadlock, Step, Wait
from pyengine.games.fourteen.explain.phrases import (
    NUMBERS,
    agreeing,
    by_rank,
    by_rank_alone,
    either,
    every,
    named,
    of_rank,
    plural,
    shared_out,
    step,
)
from pyengine.games.fourteen.rules import PARTNER_RANK

# More gates than this are named once, as "key cards", and after that by rank alone.
MOST_NAMED = 4


def tell_deadlock(deadlock: Deadlock, paired: Cards) -> Iterator[Step]:
    """The steps of a deadlock, inside cases that suppose partners for the `paired` cards."""
    teller = _Teller(deadlock, paired)
    first, *others = _in_sequence(deadlock.reasons())
    if not others and not first[0].beside:
        yield from teller.one_rank(first[0])
        return
    yield from teller.opening()
    yield from map(teller.reason, (first, *others))
    yield teller.conclusion()


def _in_sequence(reasons: list[list[Wait]]) -> Iterator[list[Wait]]:
    """Order reasons so that each takes up, if it can, a card that the last found in the way."""
    in_the_way: list[Card] = []
    while reasons:
        reason = next((r for r in reasons if any(w.gate in in_the_way for w in r)), reasons[0])
        reasons = [other for other in reasons if other is not reason]
        in_the_way = [gate for gate, _ in reason[0].held]
        yield reason


class _Teller:
    def __init__(self, deadlock: Deadlock, paired: Cards) -> None:
        self._gates = [wait.gate for wait in deadlock.waits]
        self._backwards = deadlock.backwards
        self._paired = paired
        self._many = len(self._gates) > MOST_NAMED
        self._behind = "on top of" if deadlock.backwards else "under"

    def one_rank(self, wait: Wait) -> Iterator[Step]:
        """The whole argument when cards of one rank hold back all their own partners."""
        rank, need = wait.gate[0], PARTNER_RANK[wait.gate[0]]
        partners = [card for _, cards in wait.held for card in cards]
        subject = every(len(partners), need, self._kind(wait))
        yield step([*partners, *self._gates], f"{subject} lie {self._behind} {named(self._gates)}")
        whichever = f"so whichever of those {plural(rank)}"
        if self._backwards:
            yield step(self._gates, f"{whichever} goes last will find no {RANK_NAMES[need]} left")
        else:
            first = f"{whichever} is to go first has no {RANK_NAMES[need]} to go with"
            yield step(self._gates, f"{first}, and they can never move")

    def opening(self) -> Iterator[Step]:
        gates = self._gates
        if self._many:
            yield step(gates, f"there are {NUMBERS[len(gates)]} key cards: {named(gates)}")
        if self._backwards:
            which = (
                "which key card goes last" if self._many else f"which goes last: {either(gates)}"
            )
            yield step(
                gates,
                f"think of the end of the game, and ask {which}",
                "whatever lies on top of them will be gone by then",
            )

    def conclusion(self) -> Step:
        gates = self._gates
        none = "neither" if len(gates) == 2 else "none of them"
        if self._backwards:
            return step(gates, f"so {none} can go last, and there is no way to finish")
        these = "the key cards" if self._many else named(gates)
        return step(gates, f"so {these} wait for each other, and {none} can ever leave")

    def reason(self, waits: Sequence[Wait]) -> Step:
        """Why some gates of one rank are stuck, when the reason is the same for them all."""
        wait = waits[0]
        gates = [wait.gate for wait in waits]
        need = PARTNER_RANK[wait.gate[0]]
        held = [card for gate, cards in wait.held for card in (gate, *cards)]
        spoken = [*gates, *wait.cards, *wait.free, *wait.beside, *held]
        if wait.gate in self._paired:
            gate, partner = held
            waiting = f"{named(gates)} waits for its partner, {named([partner])}"
            return step(spoken, f"{waiting}, which lies {self._behind} {named([gate])}")
        where = self._whereabouts(wait, gates)
        if not wait.free:
            needs = agreeing(len(gates), "needs", "need")
            return step(spoken, f"{named(gates)} {needs} {of_rank(1, need)}, but {where}")
        ahead = named([card for card in wait.cards if card != wait.gate])
        return step(
            spoken,
            f"{named(gates)} lies {self._behind} {ahead}, so together they need "
            f"{of_rank(len(wait.cards), need)}",
            f"only {named(wait.free)} could serve, since {where}",
        )

    def _whereabouts(self, wait: Wait, gates: list[Card]) -> str:
        """Where the partners lie that these gates cannot have."""
        held = dict(wait.held)
        places = [
            (sum(len(held[gate]) for gate in alike), f"{self._behind} {self._name(alike, gates)}")
            for alike in by_rank(held)
        ]
        if wait.beside:
            places.append((len(wait.beside), f"in the same column as {named(gates)}"))
        total = sum(count for count, _ in places)
        subject = every(total, PARTNER_RANK[wait.gate[0]], self._kind(wait))
        if len(places) == 1:
            place = f"{self._behind} {named(list(held))}" if self._many and held else places[0][1]
            return f"{subject} {agreeing(total, 'lies', 'lie')} {place}"
        if self._many and not wait.beside:
            return f"{subject} lie {self._behind} key cards: {shared_out(places)}"
        trouble = "leave too early" if self._backwards else "are out of reach"
        return f"{subject} {trouble}: {shared_out(places)}"

    def _name(self, holders: list[Card], waiting: list[Card]) -> str:
        if self._many:
            return by_rank_alone(holders)
        if holders != waiting:
            return named(holders)
        rank = holders[0][0]
        return agreeing(len(holders), f"that very {RANK_NAMES[rank]}", f"those very {plural(rank)}")

    def _kind(self, wait: Wait) -> str:
        """The word that marks a gate's partners as fewer than all the cards of their rank."""
        need = PARTNER_RANK[wait.gate[0]]
        if any(card[0] == need for card in self._paired):
            return "other unpaired" if wait.free or need == wait.gate[0] else "unpaired"
        return "other" if wait.free or need == wait.gate[0] else ""

"""What a proof's claims mean on the table, apart from their wording, so they can be checked."""

from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.games.fourteen.explain.proof import Cards, Deadlock
from pyengine.games.fourteen.rules import Move, Position


class Crowd(NamedTuple):
    """Cards of one rank in one column, with too few partners in the other columns."""

    place: int
    cards: Cards
    beside: Cards  # partners in the same column, which are of no use
    outside: Cards

    @property
    def is_short(self) -> bool:
        return len(self.outside) < len(self.cards)


class Wait(NamedTuple):
    """Why some gates of one rank cannot be the first to leave. It accounts for every partner."""

    gates: Cards
    rivals: Cards  # of the same rank, ahead of the gate. Each needs a partner too
    free: Cards  # too few
    held: Cards
    holders: Cards  # the gates that those lie behind
    beside: Cards  # ahead of the gate, in its own column
    taken: Cards
    is_paired: bool  # then its one partner is held


class ProofBoard(NamedTuple):
    """The board at one point of a proof, with what the argument has supposed."""

    shown: Position
    played: tuple[Move, ...] = ()  # these have left the board
    last: tuple[Move, ...] = ()  # kept for the end of the game, the last move first
    pairs: tuple[Move, ...] = ()

    @property
    def kept(self) -> list[Card]:
        return [card for pair in self.last for card in pair]

    @property
    def taken(self) -> list[Card]:
        return [card for pair in (*self.last, *self.pairs) for card in pair]

    def ends(self, backwards: bool) -> list[Card]:
        """The cards that could go first, or last."""
        return [queue[0] for queue in self._queues(backwards) if queue]

    def after(self, pair: Move, backwards: bool) -> "ProofBoard":
        if backwards:
            return self._replace(last=(*self.last, pair))
        return self._replace(shown=self.shown.play(pair), played=(*self.played, pair))

    def supposing(self, card: Card, mate: Card) -> "ProofBoard":
        return self._replace(pairs=(*self.pairs, (card, mate)))

    def crowd(self, card: Card) -> Crowd:
        place, taken = self.shown.place_of(card), self.taken
        column = [one for one in self.shown.columns[place] if one not in taken]
        partners = self.shown.partners_of(card)
        return Crowd(
            place,
            tuple(one for one in column if one[0] == card[0]),
            tuple(one for one in column if one in partners and one[0] != card[0]),
            tuple(one for one in partners if one not in (*column, *taken)),
        )

    def waits(self, deadlock: Deadlock) -> list[Wait]:
        """One for each reason. Each takes up, if it can, a card that the last found in the way."""
        alike: dict[Wait, list[Card]] = {}
        for gate in sorted(deadlock.gates, key=self.shown.place_of):
            alike.setdefault(self._wait(gate, deadlock), []).append(gate)
        untold = [wait._replace(gates=tuple(gates)) for wait, gates in alike.items()]
        told = [untold.pop(0)]
        while untold:
            told.append(max(untold, key=lambda wait: bool({*wait.gates} & {*told[-1].holders})))
            untold.remove(told[-1])
        return told

    def _wait(self, gate: Card, deadlock: Deadlock) -> Wait:
        queues, place = self._queues(deadlock.backwards), self.shown.place_of
        mate = next((b if a == gate else a for a, b in self.pairs if gate in (a, b)), None)
        partners = [mate] if mate else self.shown.partners_of(gate)
        taken = () if mate else tuple(one for one in partners if one in self.taken)
        holder_of = {
            card: other
            for other in sorted(deadlock.gates, key=place)
            for card in queues[place(other)][queues[place(other)].index(other) + 1 :]
            if card in partners and card not in taken
        }
        ahead = queues[place(gate)][: queues[place(gate)].index(gate)]
        beside = tuple(one for one in ahead if one in partners and one not in taken)
        free = tuple(one for one in partners if one not in (*taken, *holder_of, *beside))
        rivals = tuple(one for one in ahead if free and one[0] == gate[0] and one not in self.taken)
        beside = tuple(one for one in beside if one not in rivals)
        holders = tuple(dict.fromkeys(holder_of.values()))
        return Wait((), rivals, free, tuple(holder_of), holders, beside, taken, bool(mate))

    def _queues(self, backwards: bool) -> list[Cards]:
        """Each column without what is kept for the end, in the order that its cards leave."""
        kept = self.kept
        columns = (column if backwards else column[::-1] for column in self.shown.columns)
        return [tuple(card for card in column if card not in kept) for column in columns]

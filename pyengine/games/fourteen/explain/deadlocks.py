"""Finding deadlocks, on numbered cards.

This is the solver's scan with one more rule, that cards of one rank in one column need a partner
each, and it keeps the cards at which it stops. Each column here ends with its uncovered card:

>>> from pyengine.games.fourteen.solve.packed import PackedColumns
>>> board = PackedColumns([("9C", "6H"), ("8C", "5D", "5H"), ("9D",), ("7C",), ("7D",)])
>>> end = End([column[::-1] for column in board.columns], board.names)
>>> def named(cards):
...     return sorted(board.names[card] for card in members(cards))

The scan lets cards leave one at a time, and may use a partner again. A column's *gate* is its first
card that has not left. A card is *seen* once it has been a gate, and *wanted* once one of its
partners is seen. A wanted gate leaves: here 5H, 9D and the sevens do. Two gates never can:

>>> gates = end.gates(board.partners)
>>> named(gates)
['5D', '6H']

They *hold* the cards behind them, and all the rest are seen. So 6H is not wanted: 8C is unseen.

>>> named(end.held(gates))
['8C', '9C']

5D is wanted, by 9D. But it is *waiting*: it and its *rival* need two nines, and only one is seen.

>>> named(end.rivals(board.partners, board.names.index("5D")))
['5H']

Each gate holds what the other lacks, so together they are a *deadlock*:

>>> [named(found) for found in end.deadlocks(board.partners, thorough=False)]
[['5D', '6H']]
"""

from collections.abc import Iterator, Sequence

from pyengine.core.cards import Card
from pyengine.games.fourteen.solve.packed import BIT, members


class End:
    """The columns from one end, each in the order that its cards leave."""

    def __init__(self, queues: Sequence[Sequence[int]], names: Sequence[Card]) -> None:
        self._firsts = [queue[0] for queue in queues]
        self._front = sum(BIT[card] for card in self._firsts)
        self._everything = (1 << len(names)) - 1
        self._next = [0] * len(names)
        self._leave = [0] * len(names)
        self._behind = [0] * len(names)
        self._ahead: list[list[int]] = [[]] * len(names)  # of the same rank
        for queue in queues:
            behind, following = 0, queue[-1]
            for at, card in reversed(list(enumerate(queue))):
                self._next[card], self._behind[card] = following, behind
                self._leave[card] = BIT[card] | BIT[following]
                self._ahead[card] = [one for one in queue[:at] if names[one][0] == names[card][0]]
                behind, following = behind | BIT[card], card

    def gates(self, partners: list[int]) -> int:
        """The first card of each column that can never leave."""
        wanted = 0
        for card in self._firsts:
            wanted |= partners[card]
        return self._jam(partners, self._front, self._front, wanted)

    def deadlocks(self, partners: list[int], thorough: bool) -> Iterator[int]:
        """Sets of gates that need no others. To be thorough is to look behind each gate too."""
        gates = self.gates(partners)
        while gates:
            fewest = min(self._closures(partners, gates), key=int.bit_count)
            yield fewest
            if not thorough:
                return
            if smaller := self._without_one(partners, fewest):
                yield from self._closures(partners, smaller)
            card = fewest.bit_length() - 1
            gates = self._resume(partners, gates ^ self._leave[card])

    def held(self, gates: int) -> int:
        return sum(self._behind[gate] for gate in members(gates))

    def rivals(self, partners: list[int], gate: int) -> int:
        """The cards ahead of a gate that draw on the same partners."""
        return sum(BIT[card] for card in self._ahead[gate] if partners[card] == partners[gate])

    def _jam(self, partners: list[int], gates: int, seen: int, wanted: int) -> int:
        following, leave, ahead = self._next, self._leave, self._ahead
        waiting = 0
        while ready := gates & wanted & ~waiting:
            card = ready.bit_length() - 1
            if ahead[card]:
                mates = partners[card]
                if (mates & seen).bit_count() <= [partners[c] for c in ahead[card]].count(mates):
                    waiting |= BIT[card]
                    continue
            waiting = 0
            gates ^= leave[card]
            seen |= leave[card]
            wanted |= partners[following[card]]
        return gates

    def _resume(self, partners: list[int], gates: int) -> int:
        seen, wanted = self._everything & ~self.held(gates), 0
        for card in members(seen):
            wanted |= partners[card]
        return self._jam(partners, gates, seen, wanted)

    def _without_one(self, partners: list[int], gates: int) -> int:
        """Fewer gates, found by setting whole columns free, or none."""
        for gate in members(gates):
            if fewer := self._resume(partners, gates ^ BIT[gate]):
                return self._without_one(partners, fewer) or fewer
        return 0

    def _closures(self, partners: list[int], gates: int) -> Iterator[int]:
        """Each gate, with those that hold its partners back, and theirs."""
        cards = list(members(gates))
        holders = {
            gate: [other for other in cards if self._behind[other] & partners[gate]]
            for gate in cards
        }
        for gate in cards:
            needed = [gate]
            for card in needed:  # The list grows as it is read.
                needed += [holder for holder in holders[card] if holder not in needed]
            yield sum(BIT[card] for card in needed)

"""A short depth-first attempt to win. It clears most winnable deals, and refutes the smallest.

It takes the cards with most beneath them first, and refuses a move that would leave the last pair
of two ranks in one column.
"""

from typing import NamedTuple

from pyengine.games.fourteen.rules import Move
from pyengine.games.fourteen.solve.packed import BIT, PackedColumns

DEAD_ENDS = 130


class Dive(NamedTuple):
    line: list[Move] | None
    gave_up: bool = False  # If it has no line and did not give up, there is none.


def dive(layout: PackedColumns, partners: list[int]) -> Dive:
    """A winning line that pairs cards only as `partners` allows, if one turns up quickly."""
    names, family, leave = layout.names, layout.family, layout.leave
    dead: set[int] = set()
    line: list[Move] = []

    def clears(left: int, uncovered: int) -> bool:
        untried = uncovered
        while untried:
            first = untried.bit_length() - 1
            untried ^= BIT[first]
            seconds = partners[first] & untried
            while seconds:
                second = seconds.bit_length() - 1
                seconds ^= BIT[second]
                after = left ^ BIT[first] ^ BIT[second]
                # The commonest way to lose is to leave the last of a family in one column.
                kin = after & family[first]
                if after in dead or (kin and not partners[kin.bit_length() - 1] & kin):
                    continue
                if clears(after, uncovered ^ leave[first] ^ leave[second]):  # noqa: F821
                    line.append((names[first], names[second]))
                    return True
                if len(dead) >= DEAD_ENDS:
                    return False
        dead.add(left)
        return not left

    won = clears(layout.everything, layout.uncovered)
    del clears  # It refers to itself, so all that it holds would pile up for the collector.
    return Dive(line[::-1]) if won else Dive(None, gave_up=len(dead) >= DEAD_ENDS)

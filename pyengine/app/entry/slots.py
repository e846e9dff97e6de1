"""Typed text as words in the slots of a board, and back again."""

from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.notation import Notation, Word
from pyengine.text.tokens import EMPTY_COLUMN, GAP


class Slot(NamedTuple):
    """A column and a place down it, or a row and a place along it. Both count from 0."""

    pile: int
    depth: int


class Slots:
    """It keeps the words that are no card or have no room, so that an edit never drops one."""

    def __init__(self, notation: Notation, placed: Sequence[Sequence[Word]]) -> None:
        self.notation = notation
        self.dealt = [
            Slot(pile, depth) for pile, size in enumerate(notation.slots) for depth in range(size)
        ]
        if notation.in_columns:
            self.typed = {
                Slot(pile, depth): word
                for pile, words in enumerate(placed)
                for depth, word in enumerate(words)
            }
        else:
            run = [word for words in placed for word in words]
            beyond = [Slot(len(notation.slots), depth) for depth in range(len(run))]
            self.typed = dict(zip(self.dealt + beyond, run, strict=False))
        self.held = {
            slot: word.card or word.text for slot, word in self.typed.items() if word.text != GAP
        }

    @property
    def drawn(self) -> list[Slot]:
        """The slots of a deal, and under a column those that show it to be too long."""
        sizes = self.notation.slots
        extra = (slot for slot in self.held if slot.pile < len(sizes) and slot.depth <= max(sizes))
        above = (Slot(slot.pile, depth) for slot in extra for depth in range(slot.depth + 1))
        return sorted({*self.dealt, *above})

    @property
    def shown(self) -> dict[Slot, Word]:
        """The typed words that have a slot on the board."""
        return {slot: self.typed[slot] for slot in self.drawn if slot in self.held}

    @property
    def gaps(self) -> list[Slot]:
        """The empty slots that have a card after them in their column, or in the one run."""
        return [slot for slot in self.drawn if slot not in self.held and self._held_after(slot)]

    def next_empty(self, after: Slot | None = None) -> Slot | None:
        """In the order of entry, and round to the start."""
        empty = [slot for slot in self.drawn if slot not in self.held]
        return min(empty, key=lambda slot: (after is not None and slot < after, slot), default=None)

    def previous(self, before: Slot | None) -> Slot | None:
        """The last filled slot before this one, or of all."""
        filled = (slot for slot in self.drawn if slot in self.held)
        return max((slot for slot in filled if before is None or slot < before), default=None)

    def make_room(self, at: Slot) -> bool:
        """Move cards on by one, as far as the next empty slot. False if there is none."""
        onward = [slot for slot in self.drawn if slot >= at]
        end = next((index for index, slot in enumerate(onward) if slot not in self.held), None)
        for index in range(end or 0, 0, -1):
            self.held[onward[index]] = self.held.pop(onward[index - 1])
        return end is not None

    def close_gap(self, at: Slot) -> None:
        """Move back by one the cards that follow an empty slot."""
        for slot in self._held_after(at):
            pile, depth = slot
            back = (pile, depth - 1) if depth else (pile - 1, self.notation.slots[pile - 1] - 1)
            self.held[Slot(*back)] = self.held.pop(slot)

    @property
    def text(self) -> str:
        """A line for each pile, as far as the last word."""
        last_pile = max((slot.pile for slot in self.held), default=-1)
        lines: list[list[str]] = [[] for _ in range(last_pile + 1)]
        for (pile, depth), word in sorted(self.held.items()):
            lines[pile] += [*[GAP] * (depth - len(lines[pile])), word]
        if not self.notation.in_columns:
            for line, size in zip(lines[:-1], self.notation.slots, strict=False):
                line += [GAP] * (size - len(line))
        return "\n".join(" ".join(line) or EMPTY_COLUMN for line in lines)

    def _held_after(self, at: Slot) -> list[Slot]:
        later = sorted(slot for slot in self.held if slot > at)
        return [slot for slot in later if slot.pile == at.pile or not self.notation.in_columns]

"""Typed text as words in the slots of a board, and back again."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from pyengine.core.cards import DECK, Card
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
        """The slots of a deal, and those that show it to have too many cards."""
        extra = filter(self._can_draw, self.held.keys() - self.dealt)
        above = (Slot(slot.pile, depth) for slot in extra for depth in range(slot.depth + 1))
        return sorted({*self.dealt, *above})

    @property
    def shown(self) -> dict[Slot, Word]:
        """The typed words that have a slot on the board."""
        return {slot: self.typed[slot] for slot in self.drawn if slot in self.held}

    @property
    def gaps(self) -> list[Slot]:
        """The empty slots that have a card after them in their column, or in the one run."""
        return [slot for slot in self.drawn if slot not in self.held and self._is_inside(slot)]

    @property
    def strays(self) -> list[Slot]:
        """The slots on the board that hold a word which is no card."""
        return [slot for slot in self.drawn if slot in self.held and self.held[slot] not in DECK]

    @property
    def repeats(self) -> dict[Card, list[Slot]]:
        """The cards that are on the board more often than a deal allows, and where."""
        copies: dict[Card, list[Slot]] = defaultdict(list)
        for slot, word in self.shown.items():
            if word.card:
                copies[word.card].append(slot)
        return {card: same for card, same in copies.items() if len(same) > self.notation.decks}

    @property
    def spare(self) -> Slot | None:
        """A slot after all the others, where a card too many waits for the slip to be found."""
        pile, depth = max(*self.dealt, *self.held)
        is_new_row = not self.notation.in_columns and pile < len(self.notation.slots)
        slot = Slot(pile + 1, 0) if is_new_row else Slot(pile, depth + 1)
        return slot if self._can_draw(slot) else None

    def next_empty(self, after: Slot | None = None) -> Slot | None:
        """In the order of entry, and round to the start."""
        empty = [slot for slot in self.drawn if slot not in self.held]
        return min(empty, key=lambda slot: (after is not None and slot < after, slot), default=None)

    def previous(self, before: Slot | None) -> Slot | None:
        """The last filled slot before this one, or of all."""
        filled = (slot for slot in self.drawn if slot in self.held)
        return max((slot for slot in filled if before is None or slot < before), default=None)

    def following(self, after: Slot) -> Slot | None:
        """The first filled slot after this one."""
        return min((slot for slot in self.held if slot > after), default=None)

    def can_close(self, at: Slot) -> bool:
        """Whether the slot is a gap, or the one empty slot between two columns."""
        if at in self.held:
            return False
        onward = self._onward(at)
        return self._is_inside(at) or (len(onward) > 1 and onward[1] in self.held)

    def erase(self, at: Slot) -> None:
        """Words that end a pile go together, since the board has no room to show them all."""
        rest = [slot for slot in self.held if slot.pile == at.pile and slot >= at]
        for slot in [at] if any(self.held[slot] in DECK for slot in rest) else rest:
            del self.held[slot]

    def make_room(self, at: Slot) -> bool:
        """Move cards on by one, as far as the next empty slot. False if there is none."""
        onward = [*self._onward(at), *filter(None, [self.spare])]
        end = next((index for index, slot in enumerate(onward) if slot not in self.held), None)
        for index in range(end or 0, 0, -1):
            self.held[onward[index]] = self.held.pop(onward[index - 1])
        return end is not None

    def close_gap(self, at: Slot) -> None:
        """Move back by one the cards that follow an empty slot, as far as the next empty one."""
        for back, slot in dropwhile(
            lambda two: two[1] not in self.held, pairwise(self._onward(at))
        ):
            # A column that was too long has lost its extra card, so the next is in its place.
            ends_long_column = back not in self.dealt and slot.pile != back.pile
            if slot not in self.held or ends_long_column:
                return
            self.held[back] = self.held.pop(slot)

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

    def _onward(self, at: Slot) -> list[Slot]:
        """This slot and those after it, in the order of entry."""
        return sorted(slot for slot in {*self.drawn, *self.held} if slot >= at)

    def _is_inside(self, at: Slot) -> bool:
        later = self.following(at)
        return later is not None and (later.pile == at.pile or not self.notation.in_columns)

    def _can_draw(self, slot: Slot) -> bool:
        """There is room for a little more at the foot of a column, or for one more row."""
        sizes = self.notation.slots
        if self.notation.in_columns:
            return slot.pile < len(sizes) and slot.depth <= max(sizes)
        return slot.depth < max(sizes)

"""A person who has the real cards, makes slips, and does what the entry screen says."""

import re
from difflib import SequenceMatcher

from pyengine.core.cards import DECK
from pyengine.text.words import symbol

FACES = {symbol(face): face for face in DECK}
MOST_TAPS = 60


def slipped(cards, kind, at, chance):
    """The cards as they are tapped in, with one slip."""
    other = chance.choice([face for face in DECK if face != cards[at]])
    one, rest = cards[at], cards[at + 1 :]
    instead = {
        "skip": rest,
        "repeat": [one, one, *rest],
        "wrong": [other, *rest],
        "stray": [other, one, *rest],
        "swap": [*rest[:1], one, *rest[1:]],
    }
    return cards[:at] + instead[kind]


class Mender:
    """They look for a slip only where a prompt sends them, or when it asks them to check."""

    def __init__(self, entry, real):
        self.entry, self.real, self.taps = entry, real, 0

    def mend(self):
        while self.seen != self.real or self.entry.marked("wrong"):
            assert self.taps < MOST_TAPS, self.entry.note
            self._follow(self.entry.note)
        return self.taps

    @property
    def seen(self):
        """The board in the order of entry, as far as its last card."""
        faces = [face for pile in self.entry.piles for face in pile]
        while faces and faces[-1] is None:
            faces.pop()
        return faces

    def _follow(self, note):
        named = [FACES[sign] for sign in re.findall("(?:10|.)[♣♦♥♠]", note)]
        if note.startswith("Enter the card"):
            self._at_gap(named)
        elif " is there " in note:
            assert note.endswith("Erase.")
            self._erase_wrong_copy(named[0])
        elif re.search("missing. (Skipped a card|Is it right after).*then Insert.", note):
            self._fit_in(named[:1] if "right after" in note else named)
        else:
            assert re.match("Check that every|Skipped a card|There are|Go down|The cards", note)
            self._compare()

    def _at_gap(self, neighbours):
        gap = self.seen.index(None)
        assert neighbours == self.seen[max(gap - 1, 0) : gap] + self.seen[gap + 1 : gap + 2]
        between = (self.real[start:end] for at, _, start, end in self._differences() if at == gap)
        if cards := next(between, None):
            self._card(cards[0])
        else:
            self._press("erase")

    def _erase_wrong_copy(self, face):
        wrong = [at for start, end, *_ in self._differences() for at in range(start, end)]
        self._choose(next(at for at in wrong if self.seen[at] == face))
        self._press("erase")

    def _fit_in(self, missing):
        for _, after, start, end in self._differences():
            if end > start and self.real[end - 1] in missing and after < len(self.seen):
                self._choose(after)
                return self._press("insert")
        return self._compare()

    def _compare(self):
        at, stop, start, end = self._differences()[0]
        if at == len(self.seen):
            return self._card(self.real[start])
        self._choose(at)
        if stop > at and end > start:
            return self._card(self.real[start])
        return self._press("erase" if stop > at else "insert")

    def _differences(self):
        """Spans of the board, each with the span of the real cards that should be there."""
        seen, gap = self.seen, self.seen.index(None) if None in self.seen else None
        spans = SequenceMatcher(None, seen, self.real, autojunk=False).get_opcodes()
        found = [span[1:] for span in spans if span[0] != "equal"]
        # A gap may lie in the middle of a longer span.
        return [
            (gap, stop, min(start + gap - at, end), end)
            if gap in range(at, stop)
            else (at, stop, start, end)
            for at, stop, start, end in found
        ]

    def _choose(self, index):
        slot = [slot for pile in self.entry.shown["piles"] for slot in pile][index]["at"]
        self.taps += slot != self.entry.at
        self.entry.choose(*slot)

    def _press(self, key):
        self.taps += 1
        self.entry.press(key)

    def _card(self, face):
        self.taps += 2
        self.entry.tap(face)

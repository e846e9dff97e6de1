"""The exact search. It chooses who pairs with whom, and leaves the order of play for later.

Its whole state is each card's set of possible partners. A choice is refuted when it leaves a
card with none, or when the scan fails from either end: a winning line played backwards wins
the same columns upside down, so a game must have a way to finish as well as a way to start.
"""

from pyengine.fourteen.layout import BIT, Layout, members
from pyengine.fourteen.scan import Scan
from pyengine.search import Search

CHOICES_PER_SLICE = 20
FIRST_PATIENCE = 4  # in slices


class PairingSearch:
    """One search for a pairing that clears a layout."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        columns = layout.columns
        self._scans = [Scan(columns), Scan([column[::-1] for column in columns])]
        self._alone = sum(BIT[column[0]] for column in columns if len(column) == 1)
        # Cards that lie equally deep in their columns tend to leave at the same time.
        self._lateness = [0] * len(layout.names)
        # Blame grows with each refuted choice, so the search homes in on the cards that matter.
        self._blame = [1] * len(layout.names)
        for column in columns:
            for height, card in enumerate(column):
                self._lateness[card] = len(column) - 1 - 2 * height
            if len(column) > 1:
                self._blame[column[0]] = self._blame[column[-1]] = 2
        self._culprit: int | None = None
        self._choices = 0

    def run(self) -> Search[list[int] | None]:
        """Each card's one partner in a pairing that wins, or None when there is no such pairing."""
        partners = self._layout.partners.copy()
        cards = list(range(len(partners)))
        if not self._survives(partners, cards.copy()):
            return None
        # Starting afresh, with the blame learned so far, escapes a poor first choice. The pairs
        # ruled out for good stay ruled out, and patience doubles, so some attempt runs to its end.
        patience = FIRST_PATIENCE
        while True:
            attempt = self._complete(partners, cards)
            try:
                for _ in range(patience):
                    yield next(attempt)
            except StopIteration as end:
                pairing: list[int] | None = end.value
                return pairing
            patience *= 2

    def _complete(self, partners: list[int], cards: list[int]) -> Search[list[int] | None]:
        """Settle the undecided among `cards`: try a pair, and if that fails, rule it out."""
        while cards := [card for card in cards if partners[card].bit_count() > 1]:
            self._choices += 1
            if self._choices % CHOICES_PER_SLICE == 0:
                yield
            card, mate = self._choose(partners, cards)

            joined = partners.copy()
            if self._survives(joined, _forbid(joined, card, partners[card] ^ BIT[mate])):
                self._culprit = None
                if pairing := (yield from self._complete(joined, cards)):
                    return pairing
            else:
                self._charge(card, mate)
                if self._culprit is None:
                    self._culprit = card

            if not self._survives(partners, _forbid(partners, card, self._twins(partners, mate))):
                self._charge(card, mate)
                return None
        return partners

    def _choose(self, partners: list[int], cards: list[int]) -> tuple[int, int]:
        """The card likeliest to fail, and its likeliest partner."""
        blame, lateness = self._blame, self._lateness
        card = self._culprit
        if card is None or card not in cards:
            card = min(cards, key=lambda card: partners[card].bit_count() / blame[card])
        due = lateness[card]
        return card, min(members(partners[card]), key=lambda mate: abs(lateness[mate] - due))

    def _charge(self, card: int, mate: int) -> None:
        self._blame[card] += 1
        self._blame[mate] += 1

    def _twins(self, partners: list[int], card: int) -> int:
        """The card and any just like it: alone in a column, with the same possible partners."""
        if not BIT[card] & self._alone:
            return BIT[card]
        alike = members(self._alone & self._layout.family[card])
        return sum(BIT[twin] for twin in alike if partners[twin] == partners[card])

    def _survives(self, partners: list[int], changed: list[int]) -> bool:
        """Join the cards that have one partner left, then scan from both ends."""
        while changed:
            card = changed.pop()
            mates = partners[card]
            if not mates:
                return False
            if mates.bit_count() == 1:
                mate = mates.bit_length() - 1
                if rivals := partners[mate] ^ BIT[card]:
                    changed += _forbid(partners, mate, rivals)
        first, second = self._scans
        if first.blockers(partners):
            return False
        if second.blockers(partners):
            self._scans.reverse()  # The end that failed last is the likelier to fail next.
            return False
        return True


def _forbid(partners: list[int], card: int, mates: int) -> list[int]:
    """Rule out pairing a card with any of `mates`. Returns the cards that this changes."""
    partners[card] &= ~mates
    changed = [card]
    for mate in members(mates):
        partners[mate] &= ~BIT[card]
        changed.append(mate)
    return changed

"""What every reader of typed cards does: it takes cards from words, and notes the mistakes."""

import re
from collections.abc import Callable, Iterable, Sequence

from pyengine.core.cards import Card
from pyengine.core.notation import Mistake, ParsedCards, Word
from pyengine.text.limits import quoted
from pyengine.text.shortfall import MOST_CARDS_NAMED, absent_from, are_missing
from pyengine.text.surroundings import board_in
from pyengine.text.tokens import CARD, GAP, Line, lines_of, mistake_at


class Checker:
    """Takes cards from words, and notes each word that is no card or one too many."""

    def __init__(self, unit: str = "line", decks: int = 1, *, whole_decks: bool = False) -> None:
        """Messages call a line by `unit`. With `whole_decks`, a full deal has every card."""
        self.unit = unit
        self.decks = decks
        self.whole_decks = whole_decks
        self.lines_of: dict[Card, list[int]] = {}
        self.mistakes: list[Mistake] = []
        self.repeats: list[Mistake] = []
        self.gaps: list[Word] = []

    def take(self, words: Line) -> list[Card]:
        cards = []
        for word in words:
            if word.text == GAP:
                self.gaps.append(word)
            elif word.card is None:
                self.refuse([word], _why_no_card(word))
            elif len(earlier := self.lines_of.setdefault(word.card, [])) == self.decks:
                self.repeats.append(mistake_at([word], self._why_repeated(word.card, word.line)))
            else:
                earlier.append(word.line)
                cards.append(word.card)
        return cards

    def refuse(self, words: Line, message: str) -> None:
        self.mistakes.append(mistake_at(words, message))

    def refuse_room(self, words: Line, rule: str) -> None:
        self.refuse(words, f"no room for {quoted(' '.join(word.text for word in words))}: {rule}")

    def refuse_extra(self, words: Line, rule: str) -> None:
        """Refuse words that have no room. One that is no card is refused for that instead."""
        self.take([word for word in words if word.card is None])
        if cards := [word for word in words if word.card]:
            self.refuse_room(cards, rule)

    def parse(
        self, piles: list[list[Card]], missing: str | None, placed: Sequence[Line]
    ) -> ParsedCards:
        # A repeat is most often a slip for the card that is missing.
        absent = absent_from((card for pile in piles for card in pile), self.decks)
        is_slip = self.whole_decks and 0 < len(absent) <= MOST_CARDS_NAMED
        ending = f", and {are_missing(absent)}" if is_slip else ""
        repeats = [repeat._replace(message=repeat.message + ending) for repeat in self.repeats]
        if self.gaps and not missing:
            missing = f"{self.unit} {self.gaps[0].line} has a gap where a card should be"
        return ParsedCards(piles, sorted(self.mistakes + repeats), missing, placed)

    def _why_repeated(self, card: Card, line: int) -> str:
        if self.decks > 1:
            return f"{card} is there more than {self.decks} times"
        [first] = self.lines_of[card]
        if first == line:
            return f"{card} is there twice"
        preposition = "on" if self.unit == "line" else "in"
        return f"{card} is also {preposition} {self.unit} {first}"


def laid_out(
    text: str,
    word_form: re.Pattern[str],
    lay: Callable[[list[Line]], ParsedCards],
    whole: int,
    *,
    is_whole_needed: bool = False,
) -> ParsedCards:
    """Lay out the lines of a text, but for the words around them. A deal has `whole` cards."""
    board = board_in(lines_of(text, word_form), whole, is_whole_needed=is_whole_needed)
    return lay(board.lines).after(board.doubts)


def cards_missing(cards: Iterable[Card], decks: int = 1) -> str | None:
    """What these cards lack of whole decks."""
    return are_missing(absent_from(cards, decks))


def _why_no_card(word: Word) -> str:
    if re.fullmatch(f"(?:{CARD.pattern})+", word.text, CARD.flags):
        return f"{quoted(word.text)} is not a card: put a space between cards"
    return f"{quoted(word.text)} is not a card: write a rank and a suit, such as 9H for 9♥"

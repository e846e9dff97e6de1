"""What every reader of typed cards does: it takes cards from words, and notes the mistakes."""

import re
from collections.abc import Iterable, Sequence

from pyengine.core.cards import Card
from pyengine.core.notation import Mistake, ParsedCards, Word
from pyengine.language import Text, say, say_as
from pyengine.text.limits import quoted
from pyengine.text.shortfall import MOST_CARDS_NAMED, absent_from, are_missing
from pyengine.text.tokens import CARD, GAP, Line, mistake_at, quotation_of
from pyengine.text.words import TypedCard


class Checker:
    """Takes cards from words, and notes each word that is no card or one too many."""

    def __init__(self, decks: int = 1, *, whole_decks: bool = False, in_link: bool = False) -> None:
        """With `whole_decks`, a full deal has every card. In a link, a line is called a column."""
        self.in_link = in_link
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

    def refuse(self, words: Line, message: Text) -> None:
        self.mistakes.append(mistake_at(words, message))

    def refuse_room(self, words: Line, rule: Text) -> None:
        self.refuse(words, say("no room for {text}: {rule}", text=quotation_of(words), rule=rule))

    def refuse_extra(self, words: Line, rule: Text) -> None:
        """Refuse words that have no room. One that is no card is refused for that instead."""
        self.take([word for word in words if word.card is None])
        if cards := [word for word in words if word.card]:
            self.refuse_room(cards, rule)

    def parse(
        self, piles: list[list[Card]], missing: Text | None, placed: Sequence[Line]
    ) -> ParsedCards:
        # A repeat is most often a slip for the card that is missing.
        absent = absent_from((card for pile in piles for card in pile), self.decks)
        repeats = self.repeats
        if self.whole_decks and len(absent) <= MOST_CARDS_NAMED and (meant := _missing(absent)):
            repeats = [one._replace(message=both(one.message, meant)) for one in repeats]
        if self.gaps and not missing:
            missing = say("line {line} has a gap where a card should be", line=self.gaps[0].line)
        return ParsedCards(piles, sorted(self.mistakes + repeats, key=_place), missing, placed)

    def _why_repeated(self, card: Card, line: int) -> Text:
        typed, first = TypedCard(card), self.lines_of[card][0]
        if self.decks > 1:
            return say("{card} is there more than {most} times", card=typed, most=self.decks)
        if first == line:
            return say("{card} is there twice", card=typed)
        if self.in_link:
            return say("{card} is also in column {column}", card=typed, column=first)
        return say("{card} is also on line {line}", card=typed, line=first)


def cards_missing(cards: Iterable[Card], decks: int = 1) -> Text | None:
    """What these cards lack of whole decks."""
    return _missing(absent_from(cards, decks))


def both(problem: Text, other: Text) -> Text:
    # Translators: Each of the two is a whole statement, such as "8♣ is missing".
    return say_as("two errors", "{problem}, and {other}", problem=problem, other=other)


def _missing(absent: list[Card]) -> Text | None:
    return are_missing(list(map(TypedCard, absent)))


def _place(mistake: Mistake) -> tuple[int, int, int]:
    return mistake.line, mistake.start, mistake.end


def _why_no_card(word: Word) -> Text:
    text = quoted(word.text)
    if re.fullmatch(f"(?:{CARD.pattern})+", word.text, CARD.flags):
        return say("{text} is not a card: put a space between cards", text=text)
    if len(word.text) > len("10H"):
        return say("{text} is not a card, and only a whole deal may have words in it", text=text)
    # Translators: Cards are typed with the English letters in every language, so keep "9H".
    return say("{text} is not a card: write a rank and a suit, such as 9H for 9♥", text=text)

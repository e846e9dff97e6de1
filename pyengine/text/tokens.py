"""Typed text as lines of words, each with its place and the card that it spells."""

import re

from pyengine.core.cards import Card
from pyengine.core.notation import Mistake, Word
from pyengine.language import Text
from pyengine.text.limits import quoted

RANK_SPELLINGS = {"10": "T", "1": "A"}
SUIT_SYMBOLS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))

RANK = "10|[1-9ATJQK]"
# A variation selector after a symbol asks for its emoji or its plain form.
CARD = re.compile(
    f"({RANK})([CDHS{''.join(SUIT_SYMBOLS)}])[\ufe0e\ufe0f]?", re.ASCII | re.IGNORECASE
)

LINE = re.compile("([^\r\n\u2028\u2029]*)(?:\r\n|.|$)", re.DOTALL)
BETWEEN_WORDS = "\\s,;\"'“”‘’\ufeff"
COLUMN_WORD = re.compile(f":|[^{BETWEEN_WORDS}]+")
GRID_WORD = re.compile(f"[^{BETWEEN_WORDS}/]+")


GAP = "?"  # stands for a card that is still to be entered
EMPTY_COLUMN = ":"

Line = list[Word]


def card_of(text: str) -> Card | None:
    """The card that a word spells, if any.

    >>> card_of("10s"), card_of("1♡"), card_of("11H")
    ('TS', 'AH', None)
    """
    spelled = CARD.fullmatch(text)
    if not spelled:
        return None
    rank, suit = spelled[1].upper(), spelled[2].upper()
    return RANK_SPELLINGS.get(rank, rank) + SUIT_SYMBOLS.get(suit, suit)


def lines_of(text: str, word_form: re.Pattern[str], part: str = ".+") -> list[Line]:
    """The lines, or parts of lines, that have any words, numbered from 1 as an editor would."""
    lines = (
        [
            Word(word[0], number, word.start(), card_of(word[0]))
            for word in word_form.finditer(text, *found.span())
        ]
        for number, line in enumerate(LINE.finditer(text), 1)
        for found in re.compile(part, re.MULTILINE).finditer(text, *line.span(1))
    )
    return [line for line in lines if line]


def card_share(line: Line) -> float:
    """How much of the line is cards, or the colon that starts a column. Gaps do not count."""
    are_cards = [bool(word.card) or word.text == EMPTY_COLUMN for word in line if word.text != GAP]
    return sum(are_cards) / len(are_cards) if are_cards else 1


def mistake_at(words: Line, message: Text) -> Mistake:
    return Mistake(words[0].line, words[0].start, words[-1].end, message)


def quotation_of(words: Line) -> Text:
    return quoted(" ".join(word.text for word in words))


def gap_after(word: Word) -> Word:
    """The gap that a short line leaves, though nobody typed it."""
    return Word(GAP, word.line, word.end, None)

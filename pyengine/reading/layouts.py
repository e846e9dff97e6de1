"""Lines of words laid out as a deal, with everything that is wrong with them."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from pyengine.core.cards import DECK, RANK_NAMES, RANKS, Card
from pyengine.games.fourteen.rules import COLUMNS, TALLEST, Position
from pyengine.games.poker.grid import CELLS, Grid
from pyengine.reading.text import counted, listed, quoted
from pyengine.reading.words import CARD, Line, Word

ROWS_AS_DEALT = (12, 12, 12, 12, 4)
ROWS_RULE = "a deal typed as it lies has four lines of twelve, then one of four"
MOST_CARDS_NAMED = 8


class Mistake(NamedTuple):
    """What is wrong with text[start:end]. The message does not repeat the line number."""

    line: int
    start: int
    end: int
    message: str


class Draft(NamedTuple):
    """The cards understood so far: twelve columns for Fourteen Out, one list for poker."""

    rows: list[list[Card]]
    mistakes: list[Mistake]
    missing: str | None

    def position(self) -> Position:
        return Position(tuple(map(tuple, self.rows)))

    def grid(self) -> Grid:
        return tuple(self.rows[0])


def mistake_at(words: Line, message: str) -> Mistake:
    return Mistake(words[0].line, words[0].start, words[-1].end, message)


class _Checker:
    """Takes cards from words, and notes each word that is no card or a repeated one."""

    def __init__(self, unit: str) -> None:
        self.unit = unit
        self.line_of: dict[Card, int] = {}
        self.mistakes: list[Mistake] = []

    def take(self, words: Line) -> list[Card]:
        cards = []
        for word in words:
            if word.card is None:
                self.refuse([word], _why_no_card(word))
            elif word.card in self.line_of:
                self.refuse([word], self._why_repeated(word.card, word.line))
            else:
                self.line_of[word.card] = word.line
                cards.append(word.card)
        return cards

    def refuse(self, words: Line, message: str) -> None:
        self.mistakes.append(mistake_at(words, message))

    def refuse_extra(self, words: Line, rule: str) -> None:
        """Refuse words that have no room. One that is no card is refused for that instead."""
        self.take([word for word in words if word.card is None])
        if cards := [word for word in words if word.card]:
            self.refuse(cards, f"no room for {_spelled(cards)}: {rule}")

    def draft(self, rows: list[list[Card]], missing: str | None) -> Draft:
        return Draft(rows, sorted(self.mistakes), missing)

    def _why_repeated(self, card: Card, line: int) -> str:
        if self.line_of[card] == line:
            return f"{card} is there twice"
        preposition = "on" if self.unit == "line" else "in"
        return f"{card} is also {preposition} {self.unit} {self.line_of[card]}"


def lay_grid(lines: list[Line]) -> Draft:
    """25 poker cards in reading order."""
    checker = _Checker("line")
    cards: list[Card] = []
    for line in lines:
        cards += checker.take(line)
        if len(cards) > CELLS:
            extra = [word for word in line if word.card in cards[CELLS:]]
            checker.refuse_extra(extra, f"a poker deal has {CELLS} cards")
            del cards[CELLS:]
    short = CELLS - len(cards)
    missing = f"a poker deal has {CELLS} cards and this has {len(cards)}: {short} missing"
    return checker.draft([cards], missing if short else None)


def lay_fourteen(lines: list[Line]) -> Draft:
    """Fourteen Out, typed a column to a line or as it lies on the table."""
    # A row that is a card long or short is still a row, and is refused as one.
    rows = sum(abs(len(line) - COLUMNS) <= 1 for line in lines)
    return _lay_rows(lines) if rows and rows * 2 >= len(lines) else lay_columns(lines)


def lay_columns(lines: list[Line], unit: str = "line") -> Draft:
    """A column to a line. Messages call a line by `unit`."""
    checker = _Checker(unit)
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for column, line in zip(columns, lines, strict=False):
        words = line[1:] if line[0].text == ":" else line
        column += checker.take(words[:TALLEST])
        checker.refuse_extra(words[TALLEST:], f"a column holds at most {TALLEST} cards")
    for line in lines[COLUMNS:]:
        checker.refuse(line, f"no room for {_spelled(line)}: there are only {COLUMNS} columns")
    missing = _partners_missing(checker.line_of) if lines else "there are no cards"
    return checker.draft(columns, missing)


def _lay_rows(lines: list[Line]) -> Draft:
    checker = _Checker("line")
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for line, width in zip(lines, ROWS_AS_DEALT, strict=False):
        for column, word in zip(columns, line[:width], strict=False):
            column += checker.take([word])
        checker.refuse_extra(line[width:], f"this row of a deal as it lies has {width} cards")
    for line in lines[len(ROWS_AS_DEALT) :]:
        checker.refuse_extra(line, ROWS_RULE)
    missing = cards_missing(checker.line_of)
    return checker.draft(columns, missing and f"{missing}: {ROWS_RULE}")


def cards_missing(cards: Collection[Card]) -> str | None:
    """What these cards lack of a whole deck."""
    absent = [card for card in DECK if card not in cards]
    if len(absent) > MOST_CARDS_NAMED:
        return f"{len(absent)} cards are missing"
    return f"{listed(absent)} {'is' if len(absent) == 1 else 'are'} missing" if absent else None


def _partners_missing(cards: Collection[Card]) -> str | None:
    """Why some card can never be paired, if that is so."""
    held = Counter(card[0] for card in cards)
    uneven = [
        f"{counted(held[low], RANK_NAMES[low])} but {counted(held[high], RANK_NAMES[high])}"
        for low, high in zip(RANKS[:6], reversed(RANKS), strict=False)
        if held[low] != held[high]
    ]
    if held["7"] % 2:
        uneven.append(counted(held["7"], "seven"))
    if not uneven:
        return None
    return f"{cards_missing(cards)}, so not every card has a partner ({uneven[0]})"


def _why_no_card(word: Word) -> str:
    if re.fullmatch(f"(?:{CARD.pattern})+", word.text, CARD.flags):
        return f"{quoted(word.text)} is not a card: put a space between cards"
    return f"{quoted(word.text)} is not a card: write a rank and a suit, such as TH or 10♥"


def _spelled(words: Line) -> str:
    return quoted(" ".join(word.text for word in words))

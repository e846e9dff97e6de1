"""Fourteen Out as text: a column to a line, or the rows as they lie on the table."""

from collections import Counter
from collections.abc import Collection

from pyengine.core.cards import DECK, RANK_NAMES, RANKS, Card, Layout, face_of
from pyengine.core.notation import Draft
from pyengine.games.fourteen import words
from pyengine.games.fourteen.printouts import drawn_columns, without_solver_headers
from pyengine.games.fourteen.rules import COLUMNS, TALLEST, Position
from pyengine.text.limits import quoted
from pyengine.text.links import unpacked
from pyengine.text.shortfall import shortfall
from pyengine.text.tokens import COLUMN_WORD, EMPTY_COLUMN, Line, gap_after
from pyengine.text.typed import Checker, cards_missing, laid_out
from pyengine.text.words import counted

ROWS_AS_DEALT = (12, 12, 12, 12, 4)
ROWS_RULE = "a deal typed as it lies has four lines of twelve, then one of four"


class Columns:
    title = words.TITLE
    slots = tuple(len(DECK[column::COLUMNS]) for column in range(COLUMNS))
    in_columns = True
    decks = 1

    def draft(self, text: str) -> Draft:
        if drawn := drawn_columns(text, ROWS_AS_DEALT):
            return _lay_columns(drawn)
        columns, held_elsewhere = without_solver_headers(text)
        return laid_out(columns, COLUMN_WORD, _lay, len(DECK)).after(held_elsewhere)

    def unpack(self, text: str) -> Draft:
        return _lay_columns(unpacked(text), unit="column")

    def remark(self, layout: Layout) -> str | None:
        return shortfall(layout, self.slots, self.decks)


def position_text(position: Position) -> str:
    """One column a line, uncovered card last. An empty column is a colon."""
    return "\n".join(" ".join(map(face_of, column)) or EMPTY_COLUMN for column in position.columns)


def _lay(lines: list[Line]) -> Draft:
    # A row that is a card long or short is still a row, and is refused as one.
    rows = sum(abs(len(line) - COLUMNS) <= 1 for line in lines)
    return _lay_rows(lines) if rows and rows * 2 >= len(lines) else _lay_columns(lines)


def _lay_columns(lines: list[Line], unit: str = "line") -> Draft:
    checker = Checker(unit, whole_decks=True)
    placed = [line[1:] if line and line[0].text == EMPTY_COLUMN else line for line in lines]
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for column, typed in zip(columns, placed, strict=False):
        column += checker.take(typed[:TALLEST])
        checker.refuse_extra(typed[TALLEST:], f"a column holds at most {TALLEST} cards")
    for line in filter(None, lines[COLUMNS:]):
        checker.refuse_room(line, f"there are only {COLUMNS} columns")
    missing = _partners_missing(checker.lines_of) if lines else "there are no cards"
    return checker.draft(columns, missing, placed)


def _lay_rows(lines: list[Line]) -> Draft:
    checker = Checker(whole_decks=True)
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for line, width in zip(lines, ROWS_AS_DEALT, strict=False):
        for column, word in zip(columns, line[:width], strict=False):
            column += checker.take([word])
        checker.refuse_extra(line[width:], f"this row of a deal as it lies has {width} cards")
    for line in lines[len(ROWS_AS_DEALT) :]:
        checker.refuse_extra(line, ROWS_RULE)
    missing = cards_missing(checker.lines_of)
    # The last row may still be being typed. In another, no card's column is sure.
    short = [line for line in lines[:-1][: TALLEST - 1] if len(line) < COLUMNS]
    for line in short:
        row = f"the row that starts {quoted(line[0].text)} has only {counted(len(line), 'card')}"
        checker.refuse(line, f"{row}, and {missing}: mend it in the text")
    placed = _down_the_rows([[gap_after(line[-1])] if line in short else line for line in lines])
    return checker.draft(columns, missing and f"{missing}: {ROWS_RULE}", placed)


def _down_the_rows(rows: list[Line]) -> list[Line]:
    """Each column's words. A short row leaves a gap in those that go on below it."""
    columns: list[Line] = [[] for _ in range(max(map(len, rows)))]
    for depth, row in enumerate(rows):
        for column, word in zip(columns, row, strict=False):
            column += [*(gap_after(short[-1]) for short in rows[len(column) : depth]), word]
    return columns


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

"""Fourteen Out as text: a column to a line, or the rows as they lie on the table."""

from collections import Counter

from pyengine.core.cards import RANK_NAMES, RANKS, Card, Layout, face_of
from pyengine.core.notation import Mistake, ParsedCards
from pyengine.games.fourteen import words
from pyengine.games.fourteen.printouts import (
    drawn_columns,
    is_spaced_as_drawn,
    spread_named,
    without_solver_headers,
)
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.spreads import Spread
from pyengine.text.limits import quoted
from pyengine.text.links import unpacked
from pyengine.text.shortfall import shortfall
from pyengine.text.tokens import COLUMN_WORD, EMPTY_COLUMN, Line, gap_after
from pyengine.text.typed import Checker, cards_missing, laid_out
from pyengine.text.words import counted, spelled


class Columns:
    title = words.TITLE
    in_columns = True

    def __init__(self, spread: Spread) -> None:
        self._spread = spread
        self.slots = spread.heights
        self.decks = spread.decks

    def parse(self, text: str) -> ParsedCards:
        spread = self._spread
        if (named := spread_named(text)) and named != spread:
            message = f"this is {named.title}, not {spread.title}"
            return ParsedCards([], [Mistake(1, 0, len(text), message)], None)
        if drawn := drawn_columns(text, spread):
            return self._lay_columns(drawn)
        columns, held_elsewhere = without_solver_headers(text)
        # Read a column to a line, what is left of a drawing would be another position.
        is_drawing = bool(named) or is_spaced_as_drawn(text)
        laid = laid_out(
            columns, COLUMN_WORD, self._lay, len(spread.deck), is_whole_needed=is_drawing
        )
        return laid.after(held_elsewhere)

    def unpack(self, text: str) -> ParsedCards:
        return self._lay_columns(unpacked(text), unit="column")

    def remark(self, layout: Layout) -> str | None:
        return shortfall(layout, self.slots, self.decks)

    def _lay(self, lines: list[Line]) -> ParsedCards:
        # A row that is a card long or short is still a row, and is refused as one.
        width, tallest = self._spread.width, self._spread.tallest
        rows = sum(abs(len(line) - width) <= 1 and len(line) > tallest for line in lines)
        are_rows = rows and rows * 2 >= len(lines)
        return self._lay_rows(lines) if are_rows else self._lay_columns(lines)

    def _lay_columns(self, lines: list[Line], unit: str = "line") -> ParsedCards:
        width, tallest = self._spread.width, self._spread.tallest
        checker = Checker(unit, self.decks, whole_decks=True)
        placed = [line[1:] if line and line[0].text == EMPTY_COLUMN else line for line in lines]
        columns: list[list[Card]] = [[] for _ in range(width)]
        for column, typed in zip(columns, placed, strict=False):
            column += checker.take(typed[:tallest])
            checker.refuse_extra(typed[tallest:], f"a column holds at most {tallest} cards")
        for line in filter(None, lines[width:]):
            checker.refuse_room(line, f"there are only {width} columns")
        cards = [card for column in columns for card in column]
        missing = _partners_missing(cards, self.decks) if lines else "there are no cards"
        return checker.parse(columns, missing, placed)

    def _lay_rows(self, lines: list[Line]) -> ParsedCards:
        widths, rule = self._spread.rows, _rows_rule(self._spread.rows)
        lines = _levelled(lines, self._spread)
        checker = Checker(decks=self.decks, whole_decks=True)
        columns: list[list[Card]] = [[] for _ in range(widths[0])]
        for line, width in zip(lines, widths, strict=False):
            for column, word in zip(columns, line[:width], strict=False):
                column += checker.take([word])
            full = f"this row of a deal as it lies has {counted(width, 'card')}"
            checker.refuse_extra(line[width:], full)
        for line in lines[len(widths) :]:
            checker.refuse_extra(line, rule)
        missing = cards_missing((card for column in columns for card in column), self.decks)
        # The last row may still be being typed. In another, no card's column is sure.
        whole = zip(lines[:-1], widths[:-1], strict=False)
        short = [line for line, width in whole if len(line) < width]
        for line in short:
            row = (
                f"the row that starts {quoted(line[0].text)} has only {counted(len(line), 'card')}"
            )
            checker.refuse(line, f"{row}, and {missing}: mend it in the text")
        gapped = [[gap_after(line[-1])] if line in short else line for line in lines]
        return checker.parse(columns, missing and f"{missing}: {rule}", _down_the_rows(gapped))


def position_text(position: Position) -> str:
    """One column a line, uncovered card last. An empty column is a colon."""
    return "\n".join(" ".join(map(face_of, column)) or EMPTY_COLUMN for column in position.columns)


def _rows_rule(widths: tuple[int, ...]) -> str:
    """
    >>> _rows_rule((12, 12, 12, 12, 4))
    'a deal typed as it lies has four lines of twelve, then one of four'
    """
    whole, short = widths.count(widths[0]), len(widths) - widths.count(widths[0])
    rule = f"a deal typed as it lies has {spelled(whole)} lines of {spelled(widths[0])}"
    return f"{rule}, then {spelled(short)} of {spelled(widths[-1])}" if short else rule


def _levelled(lines: list[Line], spread: Spread) -> list[Line]:
    """Rows typed in dealing order, below the first column's lead, as if level at the top."""
    above = next(at for at, line in enumerate(lines) if len(line) > spread.tallest)
    lead = [word for line in lines[:above] for word in line]
    if not 0 < len(lead) == spread.lead:
        return lines
    first = lead + [line[0] for line in lines[above:]]
    others = [line[1:] for line in lines[above:]] + [[]] * len(lead)
    return [[word, *rest] for word, rest in zip(first, others, strict=True)]


def _down_the_rows(rows: list[Line]) -> list[Line]:
    """Each column's words. A short row leaves a gap in those that go on below it."""
    columns: list[Line] = [[] for _ in range(max(map(len, rows)))]
    for depth, row in enumerate(rows):
        for column, word in zip(columns, row, strict=False):
            column += [*(gap_after(short[-1]) for short in rows[len(column) : depth]), word]
    return columns


def _partners_missing(cards: list[Card], decks: int) -> str | None:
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
    return f"{cards_missing(cards, decks)}, so not every card has a partner ({uneven[0]})"

"""A board as the command line draws it."""

import re
from itertools import dropwhile

from pyengine.core.notation import Word
from pyengine.games.fourteen.spreads import SPREADS, Spread
from pyengine.text.surroundings import is_prose
from pyengine.text.tokens import COLUMN_WORD, LINE, Line, card_share, gap_after, lines_of

BRACKETED = re.compile(r"\[(\w{1,2}[♣♦♥♠]\ufe0f?)\]")
DRAWN_SPACING = re.compile(r"[♣♦♥♠]\ufe0f? {2,}\w")


def pitch_of(spread: Spread) -> int:
    """From one drawn card to the next. The widest boards are set closer, to fit a terminal."""
    return len("[8♠] ") if spread.decks == 1 else len("[8♠]")


def spread_named(text: str) -> Spread | None:
    """The spread in the heading of a printed board."""
    headed = (one for one in SPREADS if re.search(f"(?m)^ *{re.escape(str(one.title))},", text))
    return next(headed, None)


def drawn_columns(text: str, spread: Spread) -> list[Line] | None:
    """The columns of a board as the command line draws it, or None if this is no such drawing.

    The words above and below it are passed over.
    """
    bare = BRACKETED.sub(r" \1 ", text)
    lines = list(dropwhile(is_prose, lines_of(bare, COLUMN_WORD)))
    has_heading = spread_named(bare) is not None
    rows = _first_paragraph(lines)
    below = lines[len(rows) :]
    if not 0 < len(rows) <= spread.tallest or any(card_share(row) < 0.5 for row in rows):
        return None
    is_signed = has_heading or bare != text
    # More cards below are a mistake to point out, and typed rows have no verdict under them.
    if below and (card_share(below[0]) > 0.5 or not (is_signed or _has_signs(rows))):
        return None
    # Without a heading or brackets, a few short lines are a column each, however they are spaced.
    if is_signed or (_has_signs(rows) and len(rows[0]) > spread.tallest):
        starts, pitch = [line.start() for line in LINE.finditer(bare)], pitch_of(spread)
        aligned = [_aligned(row, starts[row[0].line - 1], pitch, row is rows[0]) for row in rows]
        if all(aligned):
            return _stacked(aligned)
    is_whole = tuple(map(len, rows)) == spread.rows and min(map(card_share, rows)) == 1
    return _stacked([dict(enumerate(row)) for row in rows]) if is_whole else None


def _first_paragraph(lines: list[Line]) -> list[Line]:
    """A sign-off may follow a board with no blank line between."""
    rows = [line for at, line in enumerate(lines) if line[0].line == lines[0][0].line + at]
    while rows and is_prose(rows[-1]):
        rows.pop()
    return rows


def _has_signs(rows: list[Line]) -> bool:
    return not any(word.text.isascii() for row in rows for word in row)


def _aligned(row: Line, line_start: int, pitch: int, is_first: bool) -> dict[int, Word]:
    """A row's cards by column, or none if they are not spaced as in a drawing."""
    # Copying often loses the space before the first card of all.
    margin = line_start + (0 if is_first and row[0].start == line_start else 1)
    if any((word.start - margin) % pitch for word in row):
        return {}
    return {(word.start - margin) // pitch: word for word in row}


def _stacked(rows: list[dict[int, Word]]) -> list[Line]:
    columns: list[Line] = [[] for _ in range(max(map(max, rows)) + 1)]
    for depth, row in enumerate(rows):
        for column, word in row.items():
            columns[column] += [*[gap_after(word)] * (depth - len(columns[column])), word]
    return columns

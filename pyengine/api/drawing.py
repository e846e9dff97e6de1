"""Cards and figures, drawn as text and as HTML for a notebook."""

from collections.abc import Callable, Collection, Sequence
from html import escape
from itertools import zip_longest
from operator import call, methodcaller
from typing import Any, NamedTuple, TypeVar

from pyengine.api.english import card_name
from pyengine.core.cards import Card
from pyengine.text.words import SUIT_SYMBOLS, symbol

RED_SUITS = "DH"
EMPTY_CELL = ".."

Spelling = Callable[[Card], str]
Value = TypeVar("Value")

# A board brings its own colours, and all else takes the notebook's, so any theme will do.
_FELT = "display:inline-block;max-width:100%;overflow-x:auto;border-radius:8px;background:#1f5c45"
_BOARD = "border:0;border-collapse:separate;border-spacing:3px;margin:5px;table-layout:auto"
_PLACE = "border:0;padding:0;background:none;color:#fff;font:12px/1.2 system-ui,sans-serif"
_SLOT = "width:42px;margin:auto;border-radius:4px;font:600 16px/32px system-ui,sans-serif"
_EMPTY_SLOT = "height:32px;box-shadow:inset 0 0 0 1px #ffffff66"
_PLAIN_CARD = "background:#fff"
_MARKED_CARD = "background:#ffe58a;outline:2px dashed #1a1a1a;outline-offset:-3px"


def plain_card(card: Card) -> str:
    """Two characters, with no colour.

    >>> plain_card("TH"), plain_card("7H2")
    ('T♥', '7♥')
    """
    return card[0] + SUIT_SYMBOLS[card[1]]


class LineNote(NamedTuple):
    """What a row or a column is worth, and why."""

    figure: str
    words: str


class CardRows(NamedTuple):
    """Rows of cards, with None for a gap. In text, a marked card is in brackets.

    >>> print(CardRows([["5H", "9C"], [None, "7H2"]], marked=["5H"]).text())
    [5♥]  9♣
          7♥
    """

    rows: Sequence[Sequence[Card | None]]
    marked: Collection[Card] = ()
    is_grid: bool = False  # A grid shows its gaps as empty cells, and its text is set closer.
    is_close: bool = False
    row_notes: Sequence[LineNote] = ()
    column_notes: Sequence[LineNote] = ()

    def text(self, spell: Spelling = plain_card) -> str:
        between = "" if self.is_grid or self.is_close else " "
        rows = [between.join(self._place_text(card, spell) for card in row) for row in self.rows]
        width = len(between.join(self._place_text(None, spell) for _ in self.column_notes))
        columns = [f" column {at}".ljust(width) for at, _ in enumerate(self.column_notes, 1)]
        return paragraphs(_noted(rows, self.row_notes), _noted(columns, self.column_notes))

    def html(self) -> str:
        rows = [[_place(self._card_html(card)) for card in row] for row in self.rows]
        for row, note in zip(rows, self.row_notes, strict=False):
            row.append(_place(_note_html(note, " · "), "text-align:left;padding:0 4px"))
        under = "text-align:center;vertical-align:top;width:42px;font-size:11px"
        rows.append([_place(_note_html(note, "<br>"), under) for note in self.column_notes])
        body = "".join(_tag("tr", "".join(row), "background:none") for row in rows if row)
        return _tag("div", _tag("div", _tag("table", body, _BOARD), _FELT))

    def _place_text(self, card: Card | None, spell: Spelling) -> str:
        if card is None:
            return f" {EMPTY_CELL if self.is_grid else '':2} "
        return f"[{spell(card)}]" if card in self.marked else f" {spell(card)} "

    def _card_html(self, card: Card | None) -> str:
        if card is None:
            return _tag("div", "", f"{_SLOT};{_EMPTY_SLOT}" if self.is_grid else _SLOT)
        ink = "#c01c28" if card[1] in RED_SUITS else "#1a1a1a"
        paper = _MARKED_CARD if card in self.marked else _PLAIN_CARD
        style = f"{_SLOT};{paper};color:{ink}"
        return f'<div title="{card_name(card)}" style="{style}">{symbol(card)}</div>'


class Tabulated(NamedTuple):
    """A table of figures under its headings, with labels in the first column or the last.

    >>> print(Tabulated(["Who", "Mean"], [["Player", 93.6], ["Coach", 131.0]]).text())
    Who      Mean
    Player   93.6
    Coach   131.0
    """

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    # For labels that people typed: at a line's end, no script's width or direction moves a figure.
    labels_last: bool = False

    def text(self) -> str:
        lines = [list(map(str, row)) for row in (self.headings, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        pads = [str.ljust if side == "left" else str.rjust for side in self._sides]
        return "\n".join("  ".join(map(call, pads, line, widths)).rstrip() for line in lines)

    def html(self) -> str:
        rows = [_sheet_row("td", row, self._sides) for row in self.rows]
        head = _sheet_row("th", self.headings, self._sides)
        return _tag("table", "".join([head, *rows]), "margin:8px 0;color:inherit")

    @property
    def _sides(self) -> list[str]:
        figures = ["right"] * (len(self.headings) - 1)
        return [*figures, "left"] if self.labels_last else ["left", *figures]


class Drawing:
    """Sentences, boards and sheets, one below another. An empty sentence is left out."""

    def __init__(self, *parts: str | CardRows | Tabulated) -> None:
        self.parts = [part for part in parts if part]

    def text(self) -> str:
        return paragraphs(*(part if isinstance(part, str) else part.text() for part in self.parts))

    def html(self) -> str:
        parts = (
            _tag("p", escape(part), "margin:6px 0") if isinstance(part, str) else part.html()
            for part in self.parts
        )
        return _tag("div", "".join(parts))


def draw_with(cls: type[Value], draw: Callable[[Value], Drawing]) -> None:
    """Have print(), IPython and notebooks show a class's values as drawings.

    A mixin would not do: a NamedTuple takes none, and IPython prefers a dataclass's own repr.
    """
    methods = {
        "__str__": lambda value: draw(value).text(),
        "_repr_html_": lambda value: draw(value).html(),
        "_repr_pretty_": _pretty,
    }
    for name, method in methods.items():
        setattr(cls, name, method)


def drawn(cls: type[Value]) -> type[Value]:
    """The same, for a class that has a `_drawing` method."""
    draw_with(cls, methodcaller("_drawing"))
    return cls


def _pretty(value: object, printer: Any, cycle: bool) -> None:
    """IPython's own line breaks keep a board aligned inside a list."""
    for number, line in enumerate(str(value).splitlines()):
        if number:
            printer.break_()
        printer.text(line)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _noted(lines: list[str], notes: Sequence[LineNote]) -> str:
    return "\n".join(
        f"{line} {note.figure:>4}  {note.words}" if note else line.rstrip()
        for line, note in zip_longest(lines, notes)
    )


def _tag(name: str, content: str, style: str = "") -> str:
    styled = f' style="{style}"' if style else ""
    return f"<{name}{styled}>{content}</{name}>"


def _place(content: str, style: str = "text-align:center") -> str:
    return _tag("td", content, f"{_PLACE};{style}")


def _note_html(note: LineNote, between: str) -> str:
    return _tag("b", escape(note.figure)) + between + escape(note.words)


def _sheet_row(name: str, row: Sequence[object], sides: Sequence[str]) -> str:
    cells = (
        _tag(name, escape(str(value)), f"padding:2px 8px;text-align:{side}")
        for value, side in zip(row, sides, strict=True)
    )
    return _tag("tr", "".join(cells))

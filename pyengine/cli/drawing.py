"""Cards, boards and tables as text for a terminal."""

import os
import sys
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pyengine.app.deal import GAME_TITLES, Deal
from pyengine.core.cards import Card
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.grid import ROWS, SIDE, PartGrid, line_scores
from pyengine.games.poker.hands import Table

SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
RED_SUITS = "DH"
RED = "\x1b[31m{}\x1b[0m"


class Report(NamedTuple):
    """A command's answer, for --json and for people."""

    data: dict[str, object]
    text: str


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def title(deal: Deal) -> str:
    source = deal.source
    name = "typed cards" if isinstance(source, Position | tuple) else f"deal {source}"
    return f"{GAME_TITLES[deal.game]}, {name}"


def card_text(card: Card) -> str:
    text = card[0] + SYMBOLS[card[1]]
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return RED.format(text) if coloured and card[1] in RED_SUITS else text


def board(position: Position, marked: Collection[Card] = ()) -> str:
    """The columns as they lie on the table, uncovered cards lowest. Marks are brackets."""

    def place(card: Card | None) -> str:
        if card is None:
            return "    "
        return f"[{card_text(card)}]" if card in marked else f" {card_text(card)} "

    rows = zip_longest(*position.columns)
    return "\n".join(" ".join(map(place, row)).rstrip() for row in rows)


def scored_grid(grid: PartGrid, table: Table = "american") -> str:
    """Each row with its hand at its end, then the hand of each column."""
    scores = line_scores(grid, table)
    rows = (
        "".join(f" {card_text(card)} " if (card := grid[cell]) else " .. " for cell in row)
        for row in ROWS
    )
    columns = (f" column {number}".ljust(4 * SIDE) for number in range(1, SIDE + 1))
    lines = [
        f"{start} {line.points:>4}  {line.hand}"
        for start, line in zip([*rows, *columns], scores, strict=True)
    ]
    return paragraphs("\n".join(lines[:SIDE]), "\n".join(lines[SIDE:]))


def numbered(items: Sequence[str], rows: int) -> str:
    """Items of one width, numbered down each column and then across."""
    labelled = [f"{number:>2}. {item}" for number, item in enumerate(items, 1)]
    return "\n".join("    ".join(labelled[row::rows]) for row in range(min(rows, len(items))))


def table_text(rows: Iterable[Sequence[object]]) -> str:
    """Labels on the left, and figures aligned on the right."""
    return "\n".join(
        f"{label!s:<16}" + "".join(f"{figure!s:>9}" for figure in figures)
        for label, *figures in rows
    )

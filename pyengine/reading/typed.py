"""Typed cards, with or without a title above them."""

from pyengine.app.deal import Game
from pyengine.core.cards import DECK
from pyengine.errors import UnreadableError
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.grid import CELLS, Grid
from pyengine.reading.layouts import Draft, cards_missing, lay_fourteen, lay_grid, mistake_at
from pyengine.reading.text import quoted
from pyengine.reading.words import COLUMN_WORD, GRID_WORD, Line, card_share, lines_of

LONGEST_CARD = len("10H")


def read_cards(text: str, game: Game) -> Position | Grid:
    """A Position for Fourteen Out, and a Grid for poker."""
    if "\0" in text:
        raise UnreadableError("this is binary data, not text: save the deal as UTF-8 text")
    laid = lay_out(text, game)
    if laid.mistakes:
        raise UnreadableError(f"line {laid.mistakes[0].line}: {laid.mistakes[0].message}")
    if laid.missing:
        raise UnreadableError(laid.missing)
    return laid.position() if game == "fourteen" else laid.grid()


def lay_out(text: str, game: Game) -> Draft:
    fourteen = game == "fourteen"
    lay, whole = (lay_fourteen, len(DECK)) if fourteen else (lay_grid, CELLS)
    lines = lines_of(text, COLUMN_WORD if fourteen else GRID_WORD)
    if len(lines) < 2 or card_share(lines[0]) >= 0.5:
        return lay(lines)
    title, *rest = lines
    if sum(word.text != ":" for line in rest for word in line) >= whole:
        return lay(rest)
    if all(len(word.text) <= LONGEST_CARD for word in title):
        return lay(lines)
    return _under_doubtful_title(text, title, lay(rest))


def _under_doubtful_title(text: str, title: Line, below: Draft) -> Draft:
    """Above part of a deal, the line may be mistyped cards, which are never skipped."""
    lacking = below.missing or cards_missing([card for row in below.rows for card in row])
    words = quoted(text[title[0].start : title[-1].end])
    message = f"{words} is not cards, and a title needs a whole deal below it ({lacking})"
    return below._replace(mistakes=[mistake_at(title, message), *below.mistakes])

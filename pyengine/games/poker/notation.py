"""Poker deals as text: 25 cards in reading order, and the name of a table."""

from pyengine.core.cards import Card
from pyengine.core.notation import Draft
from pyengine.errors import UnreadableError
from pyengine.games.poker import words
from pyengine.games.poker.grid import CELLS, ROWS, SIDE, Grid
from pyengine.games.poker.hands import POINTS, Table
from pyengine.text.limits import quoted
from pyengine.text.links import unpacked
from pyengine.text.tokens import GRID_WORD, Line
from pyengine.text.typed import Checker, laid_out
from pyengine.text.words import listed


class Rows:
    title = words.TITLE
    slots = (SIDE,) * SIDE
    in_columns = False
    decks = 1

    def draft(self, text: str) -> Draft:
        return laid_out(text, GRID_WORD, _lay, CELLS)

    def unpack(self, text: str) -> Draft:
        return _lay(unpacked(text))


def grid_text(grid: Grid) -> str:
    """Five lines of five."""
    return "\n".join(" ".join(grid[cell] for cell in row) for row in ROWS)


def read_table(name: str) -> Table:
    for table in POINTS:
        if name == table:
            return table
    raise UnreadableError(f"{quoted(name)} is not a table: choose {listed(POINTS, 'or')}")


def _lay(lines: list[Line]) -> Draft:
    checker = Checker()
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

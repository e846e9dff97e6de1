"""Poker deals as text: 25 cards in reading order, and the name of a table."""

from itertools import pairwise

from pyengine.core.cards import Card, Layout
from pyengine.core.notation import Draft
from pyengine.errors import UnreadableError
from pyengine.games.poker import words
from pyengine.games.poker.grid import CELLS, ROWS, SIDE, Grid
from pyengine.games.poker.hands import POINTS, Table
from pyengine.games.poker.printouts import without_scores
from pyengine.text.limits import quoted
from pyengine.text.links import unpacked
from pyengine.text.tokens import GRID_WORD, Line, gap_after
from pyengine.text.typed import Checker, laid_out
from pyengine.text.words import listed


class Rows:
    title = words.TITLE
    slots = (SIDE,) * SIDE
    in_columns = False
    decks = 1

    def draft(self, text: str) -> Draft:
        cards, other_grids = without_scores(text)
        return laid_out(cards, GRID_WORD, lambda lines: _lay(_split(lines, cards)), CELLS).after(
            other_grids
        )

    def unpack(self, text: str) -> Draft:
        return _lay(unpacked(text))

    def remark(self, layout: Layout) -> str | None:
        """Only a full deal reads at all."""
        return None


def grid_text(grid: Grid) -> str:
    """Five lines of five."""
    return "\n".join(" ".join(grid[cell] for cell in row) for row in ROWS)


def read_table(name: str) -> Table:
    for table in POINTS:
        if name == table:
            return table
    raise UnreadableError(f"{quoted(name)} is not a table: choose {listed(POINTS, 'or')}")


def _split(lines: list[Line], text: str) -> list[Line]:
    """A slash ends a row, as a line break does."""
    rows: list[Line] = []
    for line in lines:
        rows.append(line[:1])
        for before, word in pairwise(line):
            if "/" in text[before.end : word.start]:
                rows.append([])
            rows[-1].append(word)
    return rows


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
    return checker.draft([cards], missing if short else None, [_in_order(lines)])


def _in_order(lines: list[Line]) -> Line:
    """The words as one run. Where the lines are plainly rows, a short one leaves its own gap."""
    full = sum(len(line) == SIDE for line in lines)
    if len(lines) <= min(SIDE, 2 * full) and all(len(line) <= SIDE for line in lines):
        padded = [line + [gap_after(line[-1])] * (SIDE - len(line)) for line in lines[:-1]]
        lines = padded + lines[-1:]
    return [word for line in lines for word in line]

"""Poker deals as text: 25 cards in reading order, a printed grid, and the name of a table."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pyengine.core.cards import Card, Layout
from pyengine.core.notation import Mistake, ParsedCards
from pyengine.errors import UnreadableError
from pyengine.games.poker import words
from pyengine.games.poker.grid import CELLS, ROWS, SIDE, Grid
from pyengine.games.poker.hands import AMERICAN, TABLES, Table
from pyengine.language import Text, listed, say
from pyengine.text.limits import quoted
from pyengine.text.links import unpacked
from pyengine.text.tokens import GRID_WORD, LINE, Line, blanked, gap_after
from pyengine.text.typed import Checker, laid_out

# A row as the command line prints it.
# An empty cell is two dots, and a user's own table may have any number for its points.
SCORED_ROW = re.compile(rf"\s*((?:(?:\w[♣♦♥♠]|\.\.)\s+){{{SIDE}}})-?\d[-+.\de]*\s+[a-z][a-z ]*")
SEVERAL_GRIDS = say("there is more than one grid here: keep only the one to play")


class Rows:
    title = words.TITLE
    slots = (SIDE,) * SIDE
    in_columns = False
    decks = 1

    def parse(self, text: str) -> ParsedCards:
        cards, other_grids = without_scores(text)
        return laid_out(cards, GRID_WORD, lambda lines: _lay(_split(lines, cards)), CELLS).after(
            other_grids
        )

    def unpack(self, text: str) -> ParsedCards:
        return _lay(unpacked(text))

    def remark(self, layout: Layout) -> Text | None:
        """Only a full deal reads at all."""
        return None


def grid_text(grid: Grid) -> str:
    """Five lines of five."""
    return "\n".join(" ".join(grid[cell] for cell in row) for row in ROWS)


def read_table(name: str | None, tables: Sequence[Table] = TABLES) -> Table:
    """The table of this name. With no name it is the American."""
    if name is None:
        return AMERICAN
    for table in tables:
        if name == table.name:
            return table
    names = listed((table.name for table in tables), "or")
    raise UnreadableError(
        say("{text} is not a table: choose {names}", text=quoted(name), names=names)
    )


def table_parameters(table: Table) -> dict[str, str]:
    """A link names any table but the usual one."""
    return {} if table == AMERICAN else {"table": table.name}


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


def _lay(lines: list[Line]) -> ParsedCards:
    checker = Checker()
    cards: list[Card] = []
    for line in lines:
        cards += checker.take(line)
        if len(cards) > CELLS:
            extra = [word for word in line if word.card in cards[CELLS:]]
            checker.refuse_extra(extra, say("a poker deal has 25 cards"))
            del cards[CELLS:]
    short = CELLS - len(cards)
    missing = say(
        "a poker deal has 25 cards and this has {number}: {short} missing",
        number=len(cards),
        short=short,
    )
    return checker.parse([cards], missing if short else None, [_in_order(lines)])


def _in_order(lines: list[Line]) -> Line:
    """The words as one run. Where the lines are plainly rows, a short one leaves its own gap."""
    full = sum(len(line) == SIDE for line in lines)
    if len(lines) <= min(SIDE, 2 * full) and all(len(line) <= SIDE for line in lines):
        padded = [line + [gap_after(line[-1])] * (SIDE - len(line)) for line in lines[:-1]]
        lines = padded + lines[-1:]
    return [word for line in lines for word in line]


def without_scores(text: str) -> tuple[str, list[Mistake]]:
    """If the text has a drawn grid, that grid's cards with all the rest blanked."""
    rows = [
        (number, *row.span(1))
        for number, line in enumerate(LINE.finditer(text), 1)
        if (row := SCORED_ROW.fullmatch(text, *line.span(1)))
    ]
    if len(rows) < SIDE:
        return text, []
    edges = [0, *(edge for _, *span in rows[:SIDE] for edge in span), len(text)]
    mistakes = [Mistake(*row, SEVERAL_GRIDS) for row in rows[SIDE : SIDE + 1]]
    return blanked(text, zip(edges[::2], edges[1::2], strict=True)), mistakes

"""Poker deals as text: 25 cards in reading order, and the name of a table."""

import re
from collections.abc import Sequence

from pyengine.core.cards import Card, Layout
from pyengine.core.notation import ParsedCards
from pyengine.errors import UnreadableError
from pyengine.games.poker import words
from pyengine.games.poker.grid import CELLS, ROWS, SIDE, Grid
from pyengine.games.poker.hands import AMERICAN, TABLES, Table
from pyengine.language import Text, listed, say
from pyengine.text.limits import quoted
from pyengine.text.links import unpacked
from pyengine.text.tokens import CARD, GRID_WORD, Line, gap_after
from pyengine.text.typed import Checker

SEVERAL_GRIDS = say("there is more than one grid here: keep only the one to play")
COLUMN_LABEL = rf"(?i)\bcol(?:umn)? ?2\W+{CARD.pattern}"
NOT_COLUMNS = say("The lines are labelled as columns, but each is read as a row.")


class Rows:
    title = words.TITLE
    slots = (SIDE,) * SIDE
    in_columns = False
    decks = 1

    def parse(self, text: str) -> ParsedCards:
        from pyengine.text.surroundings import laid_out  # Late, to start sooner.

        laid = laid_out(text, GRID_WORD, _lay, self)
        return laid._replace(doubt=NOT_COLUMNS) if re.search(COLUMN_LABEL, text) else laid

    def unpack(self, text: str) -> ParsedCards:
        return _lay(unpacked(text))

    def remark(self, layout: Layout) -> Text | None:
        """Only a full deal reads at all."""
        return None


def typed_cells(text: str) -> list[str]:
    """The words that stand for a grid's cells, whatever they spell, unless some are in doubt."""
    from pyengine.text.surroundings import laid_out

    laid = laid_out(text, GRID_WORD, lambda lines: ParsedCards([], [], None, lines), Rows())
    return [] if laid.mistakes else [word.text for line in laid.placed for word in line]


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


def _lay(lines: list[Line]) -> ParsedCards:
    checker = Checker()
    cards: list[Card] = []
    if sum(len(line) == SIDE and all(word.card for word in line) for line in lines) >= 2 * SIDE:
        checker.refuse(lines[SIDE], SEVERAL_GRIDS)
        lines = lines[:SIDE]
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

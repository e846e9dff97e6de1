"""A grid as the command line draws it, with a score and a hand at the end of each row."""

import re

from pyengine.core.notation import Mistake
from pyengine.games.poker.grid import SIDE
from pyengine.text.tokens import LINE, blanked

# An empty cell is two dots, and a user's own table may have any number for its points.
SCORED_ROW = re.compile(rf"\s*((?:(?:\w[♣♦♥♠]|\.\.)\s+){{{SIDE}}})-?\d[-+.\de]*\s+[a-z][a-z ]*")
SEVERAL_GRIDS = "there is more than one grid here: keep only the one to play"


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

"""Drills, with their answers."""

from typing import NamedTuple

from pyengine.core.course import LEVELS
from pyengine.core.display import drawn
from pyengine.core.search import finish
from pyengine.core.seeds import check_number
from pyengine.games.fourteen.drawing import position_drawing
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.teach import words
from pyengine.games.fourteen.teach.course import new_drill
from pyengine.games.fourteen.teach.drills import analysis
from pyengine.text.drawing import Drawing
from pyengine.text.links import link_text


@drawn
class FourteenDrill(NamedTuple):
    """A position where moves look alike, with all its legal moves sorted by what they lead to."""

    position: Position
    winning: list[Move]
    losing: list[Move]
    theme: str
    difficulty: int
    link: str

    def _drawing(self) -> Drawing:
        return Drawing(*position_drawing(self.position).parts, words.FIND_A_MOVE)


def fourteen_drill(number: int) -> FourteenDrill:
    """The number is the drill's seed, and the levels take turns."""
    deal = finish(new_drill(check_number(number), (number - 1) % LEVELS + 1, None))
    winning, losing, theme, difficulty = finish(analysis(deal.dealt).find())
    assert theme is not None
    return FourteenDrill(deal.dealt, [*winning], [*losing], theme, difficulty, link_text(deal))

"""The course of Classic."""

from datetime import date

from pyengine.core.attempt import Attempt
from pyengine.core.course import Course, Drills, Listed
from pyengine.core.deal import Deal
from pyengine.core.search import Search
from pyengine.core.tally import Result
from pyengine.games.poker.classic import drills, facts, words
from pyengine.games.poker.classic.exercises import DrillGame, lesson_deal
from pyengine.games.poker.classic.lessons import LESSONS
from pyengine.games.poker.classic.results import Placed
from pyengine.games.poker.classic.rules import Classic

LEAST_GIVEN_UP = drills.MARGINS[-1]


def new_drill(seed: int, level: int, theme: str | None) -> Search[Deal[Classic]]:
    return _deal((yield from drills.new_drill(seed, level, theme)), None)


def went_wrong(result: Result[Placed], is_past: bool) -> bool:
    """Drills are on the usual table, whose links have no parameters."""
    return "?" not in result.deal and result.summary.get("given_up", 0) >= LEAST_GIVEN_UP


def drill_from(attempt: Attempt[Classic]) -> Search[Deal[Classic] | None]:
    """The costliest move of a finished game that had a clear answer."""
    origin, game = attempt.deal.source, attempt.state
    if isinstance(origin, tuple) or game.in_hand:
        return None
    turns = (yield from facts.judged(game).find()).turns
    for made in sorted(range(1, len(turns)), key=lambda made: -turns[made].given_up):
        if turns[made].given_up >= LEAST_GIVEN_UP:
            position = drills.without_future(attempt.line.states[made])
            if (yield from drills.analysis(position).find()).difficulty:
                return _deal(position, origin)
    return None


def _deal(position: Classic, origin: int | date | None) -> Deal[Classic]:
    return Deal(DrillGame(cells=position.cells, origin=origin), (position.cards,))


COURSE = Course(
    [Listed(lesson.title, lesson.blurb, lesson_deal(name)) for name, lesson in LESSONS.items()],
    Drills(words.DRILLS, dict(words.THEMES), new_drill, went_wrong, drill_from),
)

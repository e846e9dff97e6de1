"""The course of Fourteen Out."""

from dataclasses import replace

from pyengine.core.attempt import RESIGN, Attempt
from pyengine.core.course import Course, Drills, Listed
from pyengine.core.deal import Deal
from pyengine.core.search import Search
from pyengine.core.tally import Result
from pyengine.games.fourteen import facts
from pyengine.games.fourteen.results import Removed
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.teach import drills, words
from pyengine.games.fourteen.teach.exercises import DrillGame, lesson_deal
from pyengine.games.fourteen.teach.lessons import LESSONS

MOST_CASES_FROM_A_GAME = 8


def new_drill(seed: int, level: int, theme: str | None) -> Search[Deal[Position]]:
    return Deal(DrillGame(), (yield from drills.new_drill(seed, level, theme)).columns)


def went_wrong(result: Result[Removed], is_past: bool) -> bool:
    """A drill is help on its deal, so a game that the player may yet retry today is left alone."""
    return result.status == "resigned" or (result.status == "playing" and is_past)


def drill_from(attempt: Attempt[Position]) -> Search[Deal[Position] | None]:
    """Where a game was lost, if the player knows that it was: it got stuck, or was given up."""
    origin = attempt.deal.source
    if attempt.best.state.stuck:
        attempt = replace(attempt, line=attempt.best)
    if isinstance(origin, tuple) or not (attempt.state.stuck or RESIGN in attempt.remarks):
        return None
    last = yield from facts.last_winnable(attempt).find()
    if last is None or last == len(attempt.line.moves):
        return None
    position = drills.as_drill(attempt.line.states[last])
    found = yield from drills.analysis(position).find()
    is_fair = drills.has_short_proofs(found, MOST_CASES_FROM_A_GAME)
    return Deal(DrillGame(origin), position.columns) if is_fair else None


COURSE = Course(
    [Listed(lesson.title, lesson.blurb, lesson_deal(name)) for name, lesson in LESSONS.items()],
    Drills(words.DRILLS, dict(words.THEMES.items()), new_drill, went_wrong, drill_from),
)

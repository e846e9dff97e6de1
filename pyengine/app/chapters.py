"""A player's way through a course's chapters. It is worked out from records, so backups hold it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from pyengine.app import words
from pyengine.app.kinds import is_own
from pyengine.app.records import moment
from pyengine.app.results import preference
from pyengine.core.scoring import AnyResult
from pyengine.games import game_named
from pyengine.language import Text
from pyengine.teach import words as course_words
from pyengine.teach.outline import Step, chapter_link, chapters_of, step_at, steps_of
from pyengine.text.links import course_link, game_in

Played = Mapping[Step, Sequence[AnyResult]]


class ChapterRow(TypedDict):
    title: Text
    detail: Text
    link: str
    done: bool


class NextStep(TypedDict):
    text: Text
    link: str  # of its course


def played_in(games: Mapping[str, Iterable[AnyResult]]) -> Played:
    """The player's results at each step that they have begun. `games` is by id."""
    played: dict[Step, list[AnyResult]] = {}
    for game, results in games.items():
        for result in results:
            if (step := step_at(game, result.deal)) and result.status != "seen" and is_own(result):
                played.setdefault(step, []).append(result)
    return played


def result_at(step: Step, played: Played) -> AnyResult | None:
    return max(played.get(step, ()), key=preference, default=None)


def is_done(step: Step, played: Played) -> bool:
    return any(result.status == "finished" for result in played.get(step, ()))


def is_first_try(step: Step, played: Played) -> bool:
    """Help after the finish takes nothing away."""

    def is_clean(result: AnyResult) -> bool:
        summary, scoring = result.summary, game_named(game_in(result.deal)).scoring
        is_helped = result.helped and not scoring.outcome(summary).tells_help
        # A drill counts no tries. Until a win's are counted, any undo may have cost one.
        tries = summary.get("tries", 1 + summary.get("takebacks", 0))
        return result.status == "finished" and tries == 1 and not is_helped

    return not step.is_lesson and any(map(is_clean, played.get(step, ())))


def steps_in(game: str, chapter: str) -> list[Step]:
    return [step for step in steps_of(game) if step.chapter == chapter]


def next_of(steps: Sequence[Step], played: Played) -> Step | None:
    """On from the latest that was played, so that one that was skipped holds nobody up."""
    begun = [at for at, step in enumerate(steps) if step in played]
    last = max(begun, key=lambda at: _latest(played[steps[at]]), default=0)
    if begun and all(result.status == "resigned" for result in played[steps[last]]):
        last += 1
    return next((one for one in (*steps[last:], *steps[:last]) if not is_done(one, played)), None)


def _latest(results: Iterable[AnyResult]) -> float:
    return max(moment(result.played) for result in results)


def progress_of(steps: Sequence[Step], played: Played) -> Text:
    puzzles = [step for step in steps if not step.is_lesson] or steps
    solved = sum(is_done(step, played) for step in puzzles)
    at_once = sum(is_first_try(step, played) for step in puzzles)
    return course_words.solved(solved, len(puzzles), at_once)


def chapter_rows(game: str, played: Played) -> list[ChapterRow]:
    rows: list[ChapterRow] = []
    for name, chapter in chapters_of(game).items():
        steps = steps_in(game, name)
        is_begun = any(is_done(step, played) for step in steps if not step.is_lesson)
        rows.append(
            {
                "title": chapter.title,
                "detail": progress_of(steps, played) if is_begun else chapter.blurb,
                "link": chapter_link(game, name),
                "done": all(is_done(step, played) for step in steps),
            }
        )
    return rows


def name_of(step: Step) -> Text:
    return step.lesson.title if step.lesson else step.puzzle_name


def next_step(games: Mapping[str, Iterable[AnyResult]]) -> NextStep:
    """For Home: in the course that was last played, or else the first with anything left."""
    played = played_in(games)
    latest = sorted(played, key=lambda step: -_latest(played[step]))[:1]
    for game in (*(step.game for step in latest), *games):
        if step := next_of(steps_of(game), played):
            return {"text": course_words.next_up(name_of(step)), "link": course_link(game)}
    return {"text": words.COURSE_IS_DONE, "link": course_link(latest[0].game if latest else "")}

"""The Learn screen, and a player's way through the drills, which is worked out from the records."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, TypedDict

from pyengine.app import chapters, validation, words
from pyengine.app.chapter_screen import way_to
from pyengine.app.chapters import ChapterRow
from pyengine.app.kinds import Kind, is_own, kind_of
from pyengine.app.overview import Overview, Rows, results_of, to_complete
from pyengine.app.records import Unreadable, attempt_of, moment
from pyengine.app.results import DAY_LENGTH
from pyengine.app.sets import Onward
from pyengine.core.course import LEVELS, Course, Drills, is_rated
from pyengine.core.page import Figure, figure
from pyengine.core.scoring import Result, Summary
from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.games import game_named
from pyengine.language import Text
from pyengine.teach.exercises import drill_deal
from pyengine.teach.outline import course_of, step_at, steps_of
from pyengine.teach.words import drill_name
from pyengine.text.links import (
    ORIGIN,
    course_link,
    game_in,
    link_text,
    names_in,
    parameters_of,
)
from pyengine.text.words import so_many_of

# A right answer is a step up and a wrong one two down, so a player settles at two in three right.
STEPS_PER_LEVEL = 3
STEPS_FOR_A_MISS = 2
RECENT = 20
MISSES_SHOWN = 5
OWN_DRILL_EVERY = 3
MOST_GAMES_TRIED = 6
# A drill from a game is held back while it is more than this above the player's level.
OWN_DRILL_REACH = 3


class Miss(TypedDict):
    name: Text
    link: str


class DrillSource(TypedDict):
    """A record that a drill might be taken from."""

    id: str
    deal: str


class DrillProgress(TypedDict):
    """How the drills have gone."""

    blurb: Text
    figures: list[Figure]
    themes: list[Figure]
    misses: list[Miss]  # drills that are still to be solved
    sources: list[DrillSource]
    data_files: list[str]  # that the next drill may need


class CourseProgress(Overview):
    chapters: list[ChapterRow]
    lead: Onward | None  # until all is done
    drills: DrillProgress | None


class DrillResult(NamedTuple):
    link: str
    theme: str
    difficulty: int
    is_right: bool  # at the first try, unaided
    is_solved: bool
    is_hinted: bool  # right at the first try, but after a hint. That is no step either way


def course_progress(rows: Rows, unreadable: Unreadable, game: str, today: str) -> CourseProgress:
    course, games = _course(game), {one: results_of(rows, one) for one in (game, *rows)}
    answered = (one for one in games[game] if kind_of(one) is Kind.DRILL and one.status != "seen")
    results, played = _own(games[game]), chapters.played_in(games)
    step = chapters.next_of(steps_of(game), played)
    return {
        "trouble": words.unreadable(**unreadable),
        "lacking": to_complete([one for one in answered if not is_rated(one.summary)]),
        "chapters": chapters.chapter_rows(game, played),
        "lead": way_to(step) if step else None,
        "drills": _progress(game, course.drills, results, today) if course.drills else None,
    }


def _progress(
    game: str, drills: Drills[Any], results: Sequence[Result[Summary]], today: str
) -> DrillProgress:
    answers = _answers(results)
    right = sum(answer.is_right for answer in answers)
    unsolved = [answer for answer in reversed(answers) if not answer.is_solved]
    is_own_due = (len(answers) + 1) % OWN_DRILL_EVERY == 0
    sources = _sources(drills, results, today) if is_own_due else []
    plain = game_named(game)
    games = [plain, *(plain.variant(parameters_of(source["deal"])) for source in sources)]
    return {
        "blurb": drills.blurb,
        "figures": [
            figure(words.DRILL_LEVEL, so_many_of(level(answers), LEVELS)),
            figure(words.DRILLS_ANSWERED, len(answers)),
            figure(words.RIGHT_FIRST_TIME, right),
        ],
        "themes": [
            figure(name, so_many_of(sum(one.is_right for one in alike), len(alike)))
            for theme, name in drills.themes.items()
            if (alike := [answer for answer in answers if answer.theme == theme])
        ],
        "misses": [
            {
                "name": drill_name(answers.index(miss), drills.themes.get(miss.theme)),
                "link": miss.link,
            }
            for miss in unsolved[:MISSES_SHOWN]
        ],
        "sources": sources,
        "data_files": sorted({file for one in games if (file := one.scoring.data_file)}),
    }


def next_drill(rows: Rows, game: str, lost: list[object], chance: float) -> Search[str]:
    """The drill that was left unanswered, or one from a game that went wrong, or a new one."""
    course, results = _course(game), _own(results_of(rows, game))
    if (maker := course.drills) is None:
        return course_link(game)
    drills = [result for result in results if kind_of(result) is Kind.DRILL]
    if drills and drills[-1].status == "seen" and is_rated(drills[-1].summary):
        return drills[-1].deal
    answers, seed = _answers(results), int(chance * 2**32)
    for value in lost:
        try:
            attempt = attempt_of(validation.checked(value))
        except FaceUpError:
            continue
        origin = attempt.source
        if not isinstance(origin, tuple) and (deal := (yield from maker.from_game(attempt))):
            rating = maker.rating(deal.dealt)
            if not rating or rating.difficulty <= level(answers) + OWN_DRILL_REACH:
                return link_text(drill_deal(course, deal, origin))
    missed = [answer.theme for answer in answers[-RECENT:] if not answer.is_right]
    theme = Random(seed).choice([*maker.themes, *missed, *missed])
    return link_text(drill_deal(course, (yield from maker.new(seed, level(answers), theme))))


def level(answers: Sequence[DrillResult]) -> int:
    """To miss a drill that is above the player's level says nothing of that level."""
    steps = 0
    for answer in answers:
        if answer.is_right:
            steps += 1
        elif not answer.is_hinted and answer.difficulty <= 1 + steps // STEPS_PER_LEVEL:
            steps -= STEPS_FOR_A_MISS
        steps = max(0, min(steps, LEVELS * STEPS_PER_LEVEL - 1))
    return 1 + steps // STEPS_PER_LEVEL


def level_news(drill: Result[Summary], others: Sequence[Result[Summary]]) -> Text | None:
    """What an answer has done to the player's level."""
    answers, summary = _answers(_own([*others, drill])), drill.summary
    if not answers or not is_rated(summary) or _is_puzzle(drill):
        return None
    if answers[-1].link != drill.deal or summary["takebacks"]:
        return words.RETRY_KEEPS_LEVEL
    if answers[-1].is_hinted:
        return words.HINT_KEEPS_LEVEL
    return words.level_news(level(answers[:-1]), level(answers))


def _course(game: str) -> Course[Any]:
    course = course_of(game)
    if course is None:
        raise FaceUpError(words.no_course(game_named(game).about["title"]))
    return course


def _own(results: Sequence[Result[Summary]]) -> list[Result[Summary]]:
    """A drill that is a puzzle of the course has no part in the player's level."""
    own = [one for one in results if is_own(one) and not _is_puzzle(one)]
    return sorted(own, key=lambda result: moment(result.began))


def _is_puzzle(result: Result[Summary]) -> bool:
    return kind_of(result) is Kind.DRILL and bool(step_at(game_in(result.deal), result.deal))


def _answers(results: Sequence[Result[Summary]]) -> list[DrillResult]:
    """One for each drill, oldest first. Where two devices have answered, the first counts."""
    answers: dict[str, DrillResult] = {}
    for result in results:
        summary, is_solved = result.summary, result.status == "finished"
        if result.status == "seen" or kind_of(result) is not Kind.DRILL or not is_rated(summary):
            continue
        at_once = is_solved and not summary["takebacks"]
        answer = DrillResult(
            result.deal,
            summary["theme"],
            summary["difficulty"],
            is_right=at_once and not result.helped,
            is_solved=is_solved,
            is_hinted=at_once and result.helped,
        )
        first = answers.get(result.deal, answer)
        answers[result.deal] = first._replace(is_solved=first.is_solved or is_solved)
    return list(answers.values())


def _sources(
    drills: Drills[Any], results: Sequence[Result[Summary]], today: str
) -> list[DrillSource]:
    used = {
        parameters_of(result.deal).get(ORIGIN)
        for result in results
        if kind_of(result) is Kind.DRILL
    }
    over = [
        result
        for result, name in zip(results, names_in(one.deal for one in results), strict=True)
        if name and name not in used
        if drills.went_wrong(result, result.played[:DAY_LENGTH] < today)
    ]
    return [{"id": result.id, "deal": result.deal} for result in over[::-1][:MOST_GAMES_TRIED]]

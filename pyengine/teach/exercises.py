"""Lessons and drills as games. Each is its game with some parts replaced, on typed cards."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from pyengine.core.attempt import Attempt
from pyengine.core.commands import Command
from pyengine.core.course import LEVELS, Course, Drills
from pyengine.core.deals import Source, check_number
from pyengine.core.game import AnyGame, Deal
from pyengine.core.page import Action, action, note, opening
from pyengine.core.schema import Field, one_of, whole
from pyengine.core.scoring import Summary
from pyengine.core.search import Search, finish
from pyengine.core.view import FREE, NO_OPTIONS, Advice, Answer, Cost, Message, Question, Scene
from pyengine.errors import UnreadableError
from pyengine.language import commas
from pyengine.teach import words
from pyengine.teach.outline import Step, course_of, step_at, steps_of
from pyengine.text.buttons import PRINTING
from pyengine.text.links import (
    DRILL,
    LESSON,
    ORIGIN,
    course_link,
    drill_link,
    link_text,
    link_to,
    origin_of,
)
from pyengine.text.words import deal_called


def exercise_in(game_id: str, parameters: Mapping[str, str]) -> AnyGame | None:
    """The lesson or drill that a link's parameters name, if the game has such things."""
    course = course_of(game_id)
    if course and LESSON in parameters:
        return lesson_deal(course, parameters[LESSON]).game
    if course and course.drills and DRILL in parameters:
        own = course.drills.game(parameters[DRILL]).variant(parameters)
        return _drill(course, course.drills, own, origin_of(parameters))
    return None


def lesson_deal(course: Course[Any], name: str) -> Deal[Any]:
    if name not in course.lessons:
        raise UnreadableError(words.NO_SUCH_LESSON)
    lesson, number = course.lessons[name], [*course.lessons].index(name)
    own = lesson.game

    def is_outdated(attempt: Attempt[Any]) -> bool:
        """A later release may have changed the lesson's cards."""
        return attempt.source != lesson.cards

    def message(scene: Scene[Any, Any]) -> Message:
        attempt = scene.attempt
        if is_outdated(attempt) and course.plays_other_cards:
            return own.view.message(scene)
        if is_outdated(attempt):
            return Message(note(words.OTHER_CARDS, _all_chapters(own)))
        if own.rules.progress(attempt.dealt, attempt.state) < lesson.goal:
            return Message(lesson.prompt(attempt))
        return Message(note(lesson.moral, *_onward(attempt, game), tone="good"), milestone=1)

    def has_ended(attempt: Attempt[Any]) -> bool:
        return course.has_ended(attempt) or (is_outdated(attempt) and not course.plays_other_cards)

    title = words.lesson_name(number, lesson.title)
    free = own.view._replace(cost_of=lambda topic, summary: FREE)
    game = replace(own, parameters={LESSON: name, **own.parameters}, variant_name=title, view=free)
    return Deal(_exercise(game, message, has_ended), lesson.cards)


def drill_deal(course: Course[Any], made: Deal[Any], origin: int | date | None = None) -> Deal[Any]:
    """The playable form of a deal that the course's drills have made."""
    assert course.drills
    return Deal(_drill(course, course.drills, made.game, origin), made.source)


def numbered_drill(course: Course[Any], number: int) -> Deal[Any]:
    """The number is the drill's seed, and the levels take turns."""
    assert course.drills
    level = (check_number(number) - 1) % LEVELS + 1
    return drill_deal(course, finish(course.drills.new(number, level, None)))


def _drill(
    course: Course[Any], drills: Drills[Any], own: AnyGame, origin: int | date | None
) -> AnyGame:
    helps_with = origin if drills.is_help else None

    def message(scene: Scene[Any, Any]) -> Message:
        attempt = scene.attempt
        if said := drills.verdict(attempt):
            another = opening(words.NEXT_DRILL, drill_link(own.id))
            said.note["actions"] += _onward(attempt, game) or [another]
        else:
            question = drills.question(attempt.dealt, deal_called(origin) if origin else None)
            said = Message(note(question))
        return said

    def cost_of(topic: str, summary: Summary) -> Cost:
        return FREE if own.scoring.is_finished(summary) else own.view.cost_of(topic, summary)

    def with_findings(attempt: Attempt[Any], summary: Summary) -> Summary:
        rating, found = drills.rating(attempt.dealt), own.scoring.with_findings(attempt, summary)
        rated: Summary = found | (rating._asdict() if rating else {})
        return rated

    def fingerprint(dealt: Any) -> str:
        return own.deals.fingerprint(own.deals.deal(helps_with) if helps_with else dealt)

    schema = {
        **own.scoring.schema,
        "theme": Field(one_of(drills.themes), needs=("difficulty", "takebacks")),
        "difficulty": Field(whole(1, LEVELS)),
    }
    game = replace(
        own,
        parameters={DRILL: "1", **own.parameters, **({ORIGIN: str(origin)} if origin else {})},
        variant_name=commas(words.DRILL, own.variant_name),
        deals=own.deals._replace(fingerprint=fingerprint),
        scoring=own.scoring._replace(schema=schema, with_findings=with_findings),
        view=own.view._replace(cost_of=cost_of),
    )
    return _exercise(game, message, course.has_ended)


def _exercise(
    game: AnyGame,
    message: Callable[[Scene[Any, Any]], Message],
    has_ended: Callable[[Attempt[Any]], bool],
) -> AnyGame:
    """What lessons and drills have in common."""
    view, scoring = game.view, game.scoring

    def deal(source: Source) -> Any:
        if not isinstance(source, tuple):
            raise UnreadableError(words.NEEDS_CARDS)
        return game.deals.deal(source)

    def answer(question: Question[Any], attempt: Attempt[Any]) -> Search[Answer]:
        if not has_ended(attempt):
            return (yield from question(attempt))
        for search in scoring.searches(attempt):
            yield from search.find()
        scene = Scene(attempt, scoring.summarise(attempt), NO_OPTIONS)
        return Advice(message(scene).note)

    shown = view._replace(
        # Finding the move is the task, so no setting may shorten it.
        board=lambda state, scene: view.board(state, scene._replace(options=NO_OPTIONS)),
        message=message,
        menu=lambda scene: [
            _all_chapters(game),
            *(one for one in view.menu(scene) if one not in PRINTING),
        ],
        questions=lambda: {topic: partial(answer, ask) for topic, ask in view.questions().items()},
    )
    return replace(game, deals=game.deals._replace(deal=deal), view=shown)


def _all_chapters(game: AnyGame) -> Action:
    return opening(words.ALL_CHAPTERS, course_link(game.id))


def link_of(step: Step) -> str:
    course = step.is_lesson and course_of(step.game)
    return link_text(lesson_deal(course, step.key)) if course else step.key


def button_after(step: Step) -> Action:
    """To the next step of its chapter. The last leads to the chapter, which shows how it went."""
    steps, chapter = steps_of(step.game), step.chapter_link
    later = [one for one in steps[steps.index(step) + 1 :] if one.chapter == step.chapter]
    if not later:
        return opening(words.SEE_THE_CHAPTER, chapter)
    after = later[0]
    label = words.FIRST_PUZZLE if after.number == 1 else words.NEXT_PUZZLE
    command: Command = {"do": "open", "link": link_of(after), "parent": chapter}
    return action(words.NEXT_LESSON if after.is_lesson else label, command)


def _onward(attempt: Attempt[Any], game: AnyGame) -> list[Action]:
    step = step_at(game.id, link_to(game.id, attempt.source, game.parameters))
    return [button_after(step)] if step else []

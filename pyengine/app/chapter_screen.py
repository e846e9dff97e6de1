"""A chapter's screen: its set, with the lessons first and a sign on each first try."""

from pyengine.app import chapters, words
from pyengine.app.chapters import Played
from pyengine.app.overview import Rows, results_of
from pyengine.app.people import People
from pyengine.app.records import Record, cached_link
from pyengine.app.result_label import ResultLabel, result_label
from pyengine.app.sets import Onward, SetRow, SetView, set_view
from pyengine.core.search import Search
from pyengine.group.set_links import read_set
from pyengine.language import NOTHING, Text
from pyengine.teach import words as course_words
from pyengine.teach.exercises import link_of
from pyengine.teach.outline import Step, chapters_of, steps_of
from pyengine.text.links import course_link, is_exercise
from pyengine.text.tries import FIRST_TRY


def open_chapter(
    link: str, rows: Rows, records: list[Record], people: People, today: str
) -> Search[SetView]:
    chosen = read_set(link).deal_set
    assert chosen.chapter
    game, name = chosen.chapter
    steps = chapters.steps_in(game, name)
    played = chapters.played_in({one: results_of(rows, one) for one in rows})
    progress = chapters.progress_of(steps, played)
    view = yield from set_view(chosen, records, people, {}, today, progress)
    friends = {row["link"]: row["friend"] for row in view["rows"]}
    return {
        **view,
        "blurb": chapters_of(game)[name].blurb,
        "rows": [_row(step, played, friends.get(step.key)) for step in steps],
        "lead": _lead(steps, played),
    }


def way_to(step: Step) -> Onward:
    label = course_words.next_up(chapters.name_of(step))
    return {"label": label, "link": link_of(step), "parent": step.chapter_link}


def _lead(steps: list[Step], played: Played) -> Onward:
    if step := chapters.next_of(steps, played):
        puzzle = course_words.next_up(course_words.puzzle_name(step.number))
        return way_to(step) if step.is_lesson else {**way_to(step), "label": puzzle}
    course = steps_of(steps[-1].game)
    if later := course[course.index(steps[-1]) + 1 :]:
        return {"label": course_words.NEXT_CHAPTER, "link": later[0].chapter_link, "parent": None}
    return {"label": course_words.ALL_CHAPTERS, "link": course_link(course[0].game), "parent": None}


def _row(step: Step, played: Played, friend: Text | None) -> SetRow:
    lesson, is_first_try = step.lesson, chapters.is_first_try(step, played)
    return {
        "link": link_of(step),
        "title": lesson.title if lesson else course_words.puzzle_name(step.number),
        "name": lesson.blurb if lesson else _what_it_is(step),
        "result": _label(step, played, is_first_try),
        "friend": friend,
        "sign": "lesson" if lesson else "first-try" if is_first_try else "plain",
    }


def _what_it_is(step: Step) -> Text:
    deal = cached_link(step.key).deal
    if not isinstance(deal.source, tuple):
        return words.deal_name(deal)
    is_laid_out = deal.game.deals.notation.in_columns
    return course_words.cards(sum(map(len, deal.source))) if is_laid_out else NOTHING


def _label(step: Step, played: Played, is_first_try: bool) -> ResultLabel | None:
    if not (result := chapters.result_at(step, played)):
        return None
    deal = cached_link(link_of(step)).deal
    label = result_label(result, deal.game)
    if is_first_try:
        return {**label, "text": FIRST_TRY}
    if is_exercise(deal) or result.status == "playing":
        return {**label, "text": words.LESSON_DONE if label["done"] else words.BEGUN}
    return label

"""What follows a result: the streak, a highlight and the next game. They need all the records."""

from collections.abc import Mapping
from datetime import date
from itertools import chain
from typing import Any, TypedDict

from pyengine.app import archive, courses, group_words, words
from pyengine.app.group_news import Group, progress_in
from pyengine.app.home import Home, home
from pyengine.app.kinds import Kind, kind_of
from pyengine.app.overview import Rows, by_game, results_of
from pyengine.app.records import Record, Unreadable, deal_of
from pyengine.app.results import History, can_keep_streak, result_of
from pyengine.app.sets import next_in
from pyengine.core.game import Deal
from pyengine.core.page import Action, action, opening, shortened
from pyengine.core.scoring import AnyResult
from pyengine.core.search import Search
from pyengine.games import every_game
from pyengine.group.set_links import is_set_link
from pyengine.language import Day, Text, labelled
from pyengine.reader import step_of
from pyengine.teach.exercises import button_after
from pyengine.teach.outline import step_at
from pyengine.text.buttons import NEW_GAME
from pyengine.text.links import calendar_link, link_text

SHORTEST_NOTABLE_STREAK = 3


class AfterResult(TypedDict):
    streak: int  # 0 unless this result is one of its latest days
    highlight: Text | None
    next_game: Action
    next_game_leads: bool  # whether its button comes before Share
    calendar: Action | None
    home: Home  # for a visit that begins before the engine has started


def after_result(
    rows: Rows,
    unreadable: Unreadable,
    group: Group,
    record: Record,
    parent: str | None,
    choices: dict[str, str],
    today: str,
) -> Search[AfterResult]:
    """`parent` is the screen that the game was opened under."""
    deal, own, day = deal_of(record), result_of(record), date.fromisoformat(today)
    others = [result for result in results_of(rows, deal.game.id) if result.id != own.id]
    history = History([*others, own])
    # The result may not have been stored yet.
    rows = {**rows, deal.game.id: [*others, own]}
    lately = yield from home(
        rows, unreadable, {**group, "records": [*group["records"], record]}, today
    )
    streak = lately["streak"]["days"] if _is_in_streak(deal, own, day) else 0
    counts = own.status == "finished" and history.counts(own)
    highlight = (
        deal.game.scoring.highlight(own, History(others).tally(deal.game)) if counts else None
    )
    if kind_of(own) is Kind.DRILL:
        highlight = courses.level_news(own, others)
    if not highlight and streak == lately["streak"]["longest"] >= SHORTEST_NOTABLE_STREAK:
        highlight = words.LONGEST_YET
    calendar = None
    sets = [parent] if parent and is_set_link(parent) else []
    sets += (one["link"] for one in lately["sets"])
    step = step_at(deal.game.id, record["deal"])
    in_chapter = step and parent == step.chapter_link
    next_game = None if in_chapter else _next_in_set(rows, sets, record["deal"], choices, today)
    # A numbered deal is a puzzle of the course only if it was opened there.
    if step and not next_game and (in_chapter or step_of(deal)):
        next_game = button_after(step)
    if not next_game and isinstance(deal.source, date) and deal.source < day:
        calendar = opening(words.CALENDAR, calendar_link(deal.game.id, deal.source))
        next_game = _next_day(deal, archive.next_unplayed(history, deal.source, day))
    elif not next_game and isinstance(deal.source, date):
        next_game = _next_daily(lately, deal, choices)
    return {
        "streak": streak,
        "highlight": highlight,
        "next_game": next_game or NEW_GAME,
        "next_game_leads": next_game is not None,
        "calendar": calendar,
        "home": lately,
    }


def _is_in_streak(deal: Deal[Any], result: AnyResult, today: date) -> bool:
    day = deal.source
    return isinstance(day, date) and can_keep_streak(deal, result.began) and (today - day).days <= 1


def _next_in_set(
    rows: Rows, sets: list[str], played: str, choices: dict[str, str], today: str
) -> Action | None:
    results = list(chain.from_iterable(by_game(rows).values())) if sets else []
    for link, _, entries in progress_in(results, sets, choices):
        if played not in (links := [one.link for one in entries]):
            continue
        following = next_in(entries, today, after=links.index(played))
        if following is None:
            return opening(group_words.SEE_THE_SET, link)
        return action(
            group_words.NEXT_DEAL, {"do": "open", "link": links[following], "parent": link}
        )
    return None


def _next_day(deal: Deal[Any], day: date | None) -> Action | None:
    if not day:
        return None
    link, parent = link_text(Deal(deal.game, day)), calendar_link(deal.game.id, day)
    button = action(
        labelled(words.NEXT_DAY, Day(day)), {"do": "open", "link": link, "parent": parent}
    )
    return shortened(button, words.NEXT_DAY)


def _next_daily(lately: Home, played: Deal[Any], choices: Mapping[str, str]) -> Action | None:
    for game in every_game():
        daily = lately["dailies"].get(game.id)
        if not daily or game.id == played.game.id:
            continue
        result, today = daily["result"], date.fromisoformat(lately["today"])
        if not result or not result["is_over"]:
            link = result["link"] if result else link_text(Deal(game.variant(choices), today))
            label = labelled(words.NEXT_GAME, game.about["title"])
            return shortened(opening(label, link), words.NEXT_GAME)
    return None

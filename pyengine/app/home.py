"""Home: today's dailies, the streak, yesterday in a line, and the games that are waiting."""

from datetime import date, timedelta
from itertools import chain, islice
from typing import Any, TypedDict

from pyengine.app import words
from pyengine.app.chapters import NextStep, next_step
from pyengine.app.group_news import Group, Line, friends_line, sets_under_way
from pyengine.app.kinds import EXERCISES, is_own, kind_of
from pyengine.app.overview import Overview, Rows, by_game, overview, with_deals
from pyengine.app.records import Unreadable, moment
from pyengine.app.result_label import ResultLabel, result_label
from pyengine.app.results import (
    History,
    as_it_will_count,
    can_keep_streak,
    days_kept_in,
    has_outcome,
    streak_of,
)
from pyengine.app.set_sharing import set_results_to_share
from pyengine.app.sharing import SharedText
from pyengine.core.attempt import HELP
from pyengine.core.commands import Topic
from pyengine.core.game import AnyGame, Deal
from pyengine.core.page import Confirmation
from pyengine.core.scoring import AnyResult
from pyengine.core.search import Search
from pyengine.games import game_named
from pyengine.group.sets import day_set
from pyengine.language import Text, joined
from pyengine.reader import step_of

UNFINISHED_SHOWN = 50
SHORTEST_MISSED_STREAK = 2
A_DAY = timedelta(days=1)


class Daily(TypedDict):
    result: ResultLabel | None
    remark: Text | None


class HomeStreak(TypedDict):
    days: int
    longest: int
    ended: int  # the days of the last one, while there is no other
    is_kept: bool  # whether a daily of today is finished


class Yesterday(TypedDict):
    title: Text
    text: Text
    link: str
    id: str  # of the attempt
    topic: Topic  # of the answer
    is_finished: bool  # then no help can change its result, so the page need not ask
    helps: bool


class Unfinished(TypedDict):
    title: Text
    name: Text
    deal: str
    result: ResultLabel
    remark: Text | None
    give_up: Confirmation


class Home(Overview):
    today: str
    dailies: dict[str, Daily]
    streak: HomeStreak
    streak_tomorrow: HomeStreak  # with no more play, for a visit that begins before the engine
    yesterday: Yesterday | None
    friends: Line | None
    sets: list[Line]
    unfinished: list[Unfinished]
    learn: NextStep
    shares: list[SharedText]  # today's results, and yesterday's


Games = dict[AnyGame, list[AnyResult]]
DayResults = dict[AnyGame, AnyResult]


def home(rows: Rows, unreadable: Unreadable, group: Group, today: str) -> Search[Home]:
    games, day = by_game(rows), date.fromisoformat(today)
    histories = {game: History(games[game]) for game in games if game.about["on_home"]}
    kept = days_kept_in(histories)
    streak = _streak(kept, day)
    todays, yesterdays = (_results_on(one, histories, games) for one in (day, day - A_DAY))
    shares = (
        _day_to_share(day, True, todays, streak["days"] if day in kept else 0, group),
        _day_to_share(day - A_DAY, False, yesterdays, _run_to(day - A_DAY, kept), group),
    )
    everything = list(chain.from_iterable(games.values()))
    on_tiles = {result.id for result in todays.values()}
    return {
        **overview(games, unreadable),
        "today": today,
        "dailies": {
            game.id: _daily(game, histories[game], todays.get(game), day) for game in histories
        },
        "streak": streak,
        "streak_tomorrow": _streak(kept, day + A_DAY),
        "yesterday": _yesterday(yesterdays),
        "friends": (yield from friends_line(everything, group, day)),
        "sets": sets_under_way(everything, group["sets"]),
        "unfinished": _unfinished(games, on_tiles, None if day - A_DAY in kept else day - A_DAY),
        "learn": next_step({game.id: results for game, results in games.items()}),
        "shares": list(filter(None, shares)),
    }


def _results_on(day: date, histories: dict[AnyGame, History], games: Games) -> DayResults:
    found = ((game, history.for_today(day)) for game, history in histories.items())
    return {game: as_it_will_count(result, games[game]) for game, result in found if result}


def _day_to_share(
    day: date, is_today: bool, results: DayResults, streak: int, group: Group
) -> SharedText | None:
    if not any(map(has_outcome, results.values())):
        return None
    last_line = joined(" ", "🔥", words.streak_length(streak)) if streak else None
    if not (shared := set_results_to_share(day_set(day), group["records"], last_line)):
        return None
    if is_today:
        return {**shared, "id": "today", "label": words.TODAY}
    return {**shared, "id": "yesterday", "label": words.YESTERDAY}


def _streak(kept: set[date], day: date) -> HomeStreak:
    current, longest, last = streak_of(kept, day)
    ended = last if last >= SHORTEST_MISSED_STREAK and not current else 0
    return {"days": current, "longest": longest, "ended": ended, "is_kept": day in kept}


def _run_to(day: date, kept: set[date]) -> int:
    """The streak as it stood at the end of a day."""
    return streak_of((one for one in kept if one <= day), day).current if day in kept else 0


def _daily(game: AnyGame, history: History, result: AnyResult | None, today: date) -> Daily:
    return {
        "result": result_label(result, game) if result else None,
        "remark": words.PLAY_TODAY if not result and history.of_day(today) else None,
    }


def _yesterday(results: DayResults) -> Yesterday | None:
    """One game that could have gone better. A finished one first, since it can spoil nothing."""
    for game, result in sorted(results.items(), key=lambda one: one[1].status != "finished"):
        if found := game.scoring.look_back(result.summary):
            return {
                "title": words.yesterdays(game.about["title"]),
                "text": words.see_how(found.text),
                "link": result.deal,
                "id": result.id,
                "topic": found.topic,
                "is_finished": result.status == "finished",
                "helps": HELP in game.view.cost_of(found.topic, result.summary),
            }
    return None


def _is_outdone(going: AnyResult, deal: Deal[Any], results: list[AnyResult]) -> bool:
    """Whether another attempt, as on another device, has done all that this one is for."""
    if going.practice or not is_own(going):
        return False  # The player chose it, knowing the cards.
    is_for_streak = can_keep_streak(deal, going.began)
    return any(
        is_own(one) and (can_keep_streak(deal, one.began) or not is_for_streak)
        for one in results
        if one.deal == going.deal and one.status == "finished"
    )


def _unfinished(
    games: Games, shown_already: set[str], day_at_risk: date | None
) -> list[Unfinished]:
    def row(result: AnyResult, deal: Deal[Any]) -> Unfinished:
        could_keep = is_own(result) and can_keep_streak(deal, result.began)
        counted = (
            as_it_will_count(result, games[game_named(deal.game.id)]) if is_own(result) else result
        )
        return {
            "title": deal.game.about["title"],
            "name": words.deal_name(deal, shared=not is_own(result)),
            "deal": result.deal,
            "result": result_label(counted, deal.game),
            "remark": words.FINISH_FOR_STREAK
            if could_keep and deal.source == day_at_risk
            else None,
            "give_up": words.giving_up(could_keep),
        }

    going = [
        result
        for results in games.values()
        for result in results
        if result.status == "playing"
        and result.id not in shown_already
        and kind_of(result) not in EXERCISES
    ]
    going.sort(key=lambda result: moment(result.played), reverse=True)
    due = (
        (result, deal)
        for result, deal in with_deals(going)
        if not (step_of(deal) and is_own(result))  # Its chapter keeps its place.
        and not _is_outdone(result, deal, games[game_named(deal.game.id)])
    )
    return [row(*found) for found in islice(due, UNFINISHED_SHOWN)]

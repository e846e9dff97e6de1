"""The dailies of other days: a month of them, and the next to play."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import chain
from typing import TypedDict

from pyengine.app import words
from pyengine.app.overview import Overview, Rows, by_game, overview
from pyengine.app.records import Unreadable
from pyengine.app.result_label import ResultLabel, result_label
from pyengine.app.results import History, days_kept_in
from pyengine.core.deals import FIRST_YEAR, check_day
from pyengine.core.game import AnyGame
from pyengine.core.page import Figure, figure
from pyengine.core.scoring import AnyResult
from pyengine.errors import FaceUpError
from pyengine.games import game_named
from pyengine.text.links import names_in


class Day(TypedDict):
    date: str
    results: dict[str, ResultLabel]  # of each game that was played
    kept: bool  # whether it kept the streak, in any game


class Month(Overview):
    days: list[Day]
    totals: list[Figure]
    unplayed: str | None  # the latest day so far that has no result


def month(rows: Rows, unreadable: Unreadable, game: str, first: str, today: str) -> Month:
    """The calendar of one game, for the month that starts on `first`."""
    try:
        start = date.fromisoformat(first)
    except ValueError:
        raise FaceUpError(words.NO_SUCH_MONTH) from None
    following = (check_day(start) + timedelta(days=31)).replace(day=1)
    days = [start + timedelta(days=offset) for offset in range((following - start).days)]
    games = by_game(rows)
    histories = {one: History(_in_month(results, start)) for one, results in games.items()}
    history = histories[game_named(game)]
    kept = days_kept_in(histories)
    so_far = [day for day in days if str(day) <= today]
    unplayed = _first_unplayed(history, reversed(so_far))
    return {
        **overview(games, unreadable),
        "days": [
            {
                "date": str(day),
                "results": _results(histories, day),
                "kept": day in kept,
            }
            for day in days
        ],
        "totals": _totals(game_named(game), history, days),
        "unplayed": str(unplayed) if unplayed else None,
    }


def next_unplayed(history: History, day: date, today: date) -> date | None:
    """The first after a day, up to today, or else the last before it."""
    later = range(day.toordinal() + 1, today.toordinal() + 1)
    earlier = range(day.toordinal() - 1, date(FIRST_YEAR, 1, 1).toordinal() - 1, -1)
    return _first_unplayed(history, map(date.fromordinal, chain(later, earlier)))


def _in_month(results: list[AnyResult], first: date) -> list[AnyResult]:
    month, names = f"{first.year}-{first.month:02}-", names_in(result.deal for result in results)
    return [
        one for one, name in zip(results, names, strict=True) if name and name.startswith(month)
    ]


def _first_unplayed(history: History, days: Iterable[date]) -> date | None:
    return next((day for day in days if str(day) not in history.days_played), None)


def _results(histories: dict[AnyGame, History], day: date) -> dict[str, ResultLabel]:
    played = ((game, history.of_day(day)) for game, history in histories.items())
    return {game.id: result_label(result, game) for game, result in played if result}


def _totals(game: AnyGame, history: History, days: list[date]) -> list[Figure]:
    results = list(filter(None, map(history.of_day, days)))
    return [
        figure(words.PLAYED, len(results)),
        figure(words.FINISHED, sum(result.status == "finished" for result in results)),
        *game.scoring.statistics(history.tally(game)).totals,
    ]

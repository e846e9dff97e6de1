"""The statistics. They are computed afresh from the records, so that they cannot drift."""

from datetime import date
from typing import TypedDict

from pyengine.app import words
from pyengine.app.overview import Overview, Rows, by_game, overview
from pyengine.app.records import Unreadable
from pyengine.app.results import History, streak_of
from pyengine.core.game import AnyGame
from pyengine.core.page import Chart, Figure, figure
from pyengine.language import Text


class Section(TypedDict):
    game: str
    title: Text
    figures: list[Figure]
    more: list[Figure]  # folded away, with the charts
    charts: list[Chart]


class Statistics(Overview):
    sections: list[Section]


def statistics(rows: Rows, unreadable: Unreadable, today: str) -> Statistics:
    games, day = by_game(rows), date.fromisoformat(today)
    sections = [_section(game, History(results), day) for game, results in games.items()]
    return {**overview(games, unreadable), "sections": sections}


def _section(game: AnyGame, history: History, today: date) -> Section:
    tally = history.tally()
    own = game.scoring.statistics(tally)
    figures = [figure(words.PLAYED, len(tally.deals)), *own.figures]
    if game.about["on_home"]:
        current, longest = streak_of(history.days_kept, today)
        figures += [figure(words.STREAK, current), figure(words.LONGEST_STREAK, longest)]
    return {
        "game": game.id,
        "title": game.about["title"],
        "figures": figures,
        "more": list(own.more),
        "charts": [chart for chart in own.charts if any(bar["value"] for bar in chart["bars"])],
    }

"""The statistics. They are computed afresh from the records, so that they cannot drift."""

from collections.abc import Iterable
from datetime import date
from typing import Any, TypedDict

from pyengine.app import words
from pyengine.app.overview import Overview, Rows, by_game, overview
from pyengine.app.records import Unreadable
from pyengine.app.results import History, days_kept_in, streak_of
from pyengine.core.game import AnyGame
from pyengine.core.page import Chart, Figure, figure
from pyengine.core.scoring import Tally
from pyengine.language import Text, commas


class Section(TypedDict):
    game: str
    title: Text
    leading: list[Chart]
    figures: list[Figure]
    more: list[Figure]  # folded away, with the charts
    charts: list[Chart]


class Statistics(Overview):
    streak: list[Figure]
    sections: list[Section]


def statistics(rows: Rows, unreadable: Unreadable, today: str) -> Statistics:
    games = by_game(rows)
    histories = {game: History(results) for game, results in games.items()}
    current, longest, _ = streak_of(days_kept_in(histories), date.fromisoformat(today))
    return {
        **overview(games, unreadable),
        "streak": [figure(words.STREAK, current), figure(words.LONGEST_STREAK, longest)],
        "sections": [
            _section(one, tally)
            for game, history in histories.items()
            for one in (game, *(variant for variant in game.variants() if variant.is_apart))
            if (tally := history.tally(one)).attempts or one is game
        ],
    }


def _section(game: AnyGame, tally: Tally[Any]) -> Section:
    own = game.scoring.statistics(tally)
    return {
        "game": game.id,
        "title": commas(game.about["title"], game.variant_name),
        "leading": _with_bars(own.leading),
        "figures": [figure(words.PLAYED, len(tally.deals)), *own.figures],
        "more": list(own.more),
        "charts": _with_bars(own.charts),
    }


def _with_bars(charts: Iterable[Chart]) -> list[Chart]:
    return [chart for chart in charts if any(bar["value"] for bar in chart["bars"])]

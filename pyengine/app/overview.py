"""What the screens that list results share: their rows, and the findings that those lack."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import compress, islice
from operator import attrgetter
from typing import Any, TypedDict

from pyengine.app import words
from pyengine.app.kinds import EXERCISES, kind_of
from pyengine.app.records import Unreadable, moment
from pyengine.core.game import AnyGame, Deal
from pyengine.core.scoring import AnyResult, Result, Summary
from pyengine.errors import FaceUpError
from pyengine.games import every_game
from pyengine.language import Text
from pyengine.reader import read_link

MOST_TO_COMPLETE = 20

SUMMARY = attrgetter("summary")

Rows = dict[str, list[Result[Summary]]]  # by the id of their game


class Lacking(TypedDict):
    """A record for `complete`."""

    id: str
    deal: str
    data_file: str | None


class Overview(TypedDict):
    trouble: Text | None
    lacking: list[Lacking]


def results_of(rows: Rows, game_id: str) -> list[AnyResult]:
    """JSON brings results as lists. Result._make would take twice as long over years of them."""
    as_result: Callable[[AnyResult], AnyResult] = partial(tuple.__new__, Result)
    return list(map(as_result, rows.get(game_id, ())))


def by_game(rows: Rows) -> dict[AnyGame, list[AnyResult]]:
    return {game: results_of(rows, game.id) for game in every_game()}


def overview(games: dict[AnyGame, list[AnyResult]], unreadable: Unreadable) -> Overview:
    lacking = [
        result
        for game, results in games.items()
        for result in compress(results, map(game.scoring.lacks_findings, map(SUMMARY, results)))
        if result.status != "seen" and kind_of(result) not in EXERCISES
    ]
    return {"trouble": words.unreadable(**unreadable), "lacking": to_complete(lacking)}


def to_complete(results: list[AnyResult]) -> list[Lacking]:
    latest = sorted(results, key=lambda result: moment(result.played), reverse=True)
    return [
        {"id": result.id, "deal": result.deal, "data_file": deal.game.scoring.data_file}
        for result, deal in islice(with_deals(latest), MOST_TO_COMPLETE)
    ]


def with_deals(results: Iterable[AnyResult]) -> Iterator[tuple[AnyResult, Deal[Any]]]:
    for result in results:
        try:
            yield result, read_link(result.deal).deal
        except FaceUpError:
            continue  # A later release may have variants that this one lacks.

"""Stored records as results: which of them count, and the streaks that they make."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from pyengine.app.deal import Game
from pyengine.app.records import Record


class Streak(NamedTuple):
    current: int
    longest: int


def began(record: Record) -> datetime:
    return datetime.fromisoformat(record["began"])


def _began_instant(record: Record) -> float:
    """Comparing numbers is far quicker than comparing times with offsets."""
    return began(record).timestamp()


def results(records: Iterable[Record], game: Game) -> list[Record]:
    """The player's one result for each deal of a game, oldest first.

    Classic counts the first attempt at the cards, on whichever table. The others count the best.
    """
    prefix = f"#/{game}/"
    own = [
        record
        for record in records
        if record["deal"].startswith(prefix) and record["moves"] and not record["shared"]
    ]
    counted: dict[str, Record] = {}
    for record in sorted(own, key=_began_instant):
        cards = record["deal"].partition("?")[0]
        earlier = counted.setdefault(cards, record)
        # Copies that two tabs made of one Classic attempt share its beginning.
        rivals = game != "classic" or earlier["began"] == record["began"]
        if rivals and earlier is not record and _merit(record) > _merit(earlier):
            counted[cards] = record
    return list(counted.values())


def _merit(record: Record) -> tuple[bool, int, bool]:
    return record["ended"] is not None, record["summary"]["score"], not record["helped"]


def streak(records: list[Record], game: Game, today: date) -> Streak:
    """Runs of days whose daily was begun on its date, and finished then or later."""
    prefix = f"#/{game}/"
    eligible = results(records, game) if game == "classic" else records
    days = {
        began(record).toordinal()
        for record in eligible
        if record["ended"]
        and not record["shared"]
        and record["deal"].partition("?")[0] == prefix + record["began"][:10]
    }
    runs: dict[int, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - 1, 0) + 1
    # Today's deal may still be played, and a player who flew west may be a day ahead.
    near = (runs.get(today.toordinal() + offset) for offset in (1, 0, -1))
    return Streak(next(filter(None, near), 0), max(runs.values(), default=0))

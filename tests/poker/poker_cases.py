"""Expected values from separate programs, and other things that the poker tests share."""

import csv
from datetime import date
from pathlib import Path

from pyengine.games.poker.deals import daily_puzzle


def _rows(name):
    with (Path(__file__).parent / name).open() as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


DAYS = {row["date"]: row for row in _rows("daily-2027.tsv")}
GRIDS = {row["name"]: row for row in _rows("grids.tsv")}
FEWEST_SWAPS = _rows("fewest-swaps.tsv")


def cards(text):
    return tuple(text.split())


def deal_of(day):
    return daily_puzzle(date.fromisoformat(day))


def shuffled(items, random):
    return tuple(random.sample(items, len(items)))

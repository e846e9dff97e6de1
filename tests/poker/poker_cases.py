"""Expected values from separate programs, and other things that the poker tests share."""

import csv
from datetime import date
from itertools import combinations
from pathlib import Path

from pyengine.games.poker.deals import daily_puzzle
from pyengine.games.poker.hands import hand_of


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


# A straight flush is a straight and a flush too, and so on.
HOLDS = {
    "royal flush": {"flush", "straight"},
    "straight flush": {"flush", "straight"},
    "four of a kind": {"three of a kind", "pair"},
    "full house": {"two pair", "pair"},
    "three of a kind": {"pair"},
    "two pair": {"pair"},
}


def holds(cards, hand):
    return hand == hand_of(cards) or hand in HOLDS.get(hand_of(cards), ())


def fewest_cards(held, unseen, hand):
    for count in range(6 - len(held)):
        if any(holds([*held, *more], hand) for more in combinations(unseen, count)):
            return count
    return None

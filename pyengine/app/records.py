"""The stored record of an attempt: its format, and the checks on one that comes from outside."""

import re
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple, NotRequired, TypedDict, TypeGuard

from pyengine.app.attempt import Attempt
from pyengine.app.deal import Deal
from pyengine.reading.links import link_text, read_link

FORMAT = 1
LEVELS = ("easy", "medium", "hard", "impossible")

DEAL_LINK = re.compile(r"#/(fourteen|puzzle|classic)/([-0-9A-Zx]+)(?:\?table=(english))?")
JOURNAL = re.compile(r"[a-z ]*")


class Summary(TypedDict):
    """The result so far. A search's figures appear once it has finished."""

    score: int  # the most cards removed, the Puzzle's highest score, or Classic's score
    unaided: NotRequired[int]  # that score as it stood before any help
    cards: NotRequired[int]  # Fourteen Out: dealt. Classic: placed
    takebacks: NotRequired[int]
    level: NotRequired[str]
    annealed: NotRequired[int]
    best: NotRequired[int]  # only ever a proven best
    coach: NotRequired[int]
    given_up: NotRequired[float]


class Record(TypedDict):
    v: int
    id: str
    deal: str  # the deal's link
    shared: str  # the link, with moves, of someone else's game; empty for one's own
    moves: str  # the journal, with a space between entries
    began: str  # local time with its offset, so that it also tells the player's date
    played: str
    ended: str | None
    helped: bool
    summary: Summary


class Sorted(NamedTuple):
    readable: list[Record]
    damaged: int
    newer: int

    @property
    def trouble(self) -> str | None:
        """What could not be read, as the start of a sentence."""
        kinds = ((self.damaged, "damaged"), (self.newer, "from a newer version of Face Up"))
        parts = [
            f"{count} saved game{' is' if count == 1 else 's are'} {kind}"
            for count, kind in kinds
            if count
        ]
        return " and ".join(parts) or None


def new_record(deal: Deal, record_id: str, now: str) -> Record:
    return {
        "v": FORMAT,
        "id": record_id,
        "deal": link_text(deal),
        "shared": "",
        "moves": "",
        "began": now,
        "played": now,
        "ended": None,
        "helped": False,
        "summary": {"score": 0},
    }


def sort_out(stored: list[object]) -> Sorted:
    readable = [value for value in stored if is_record(value)]
    newer = sum(map(is_newer, stored))
    return Sorted(readable, len(stored) - len(readable) - newer, newer)


def is_newer(value: object) -> bool:
    return isinstance(value, dict) and isinstance(value.get("v"), int) and value["v"] > FORMAT


def is_record(value: object) -> TypeGuard[Record]:
    """Whether a value has a record's shape. Its moves are checked when it is opened."""
    if not isinstance(value, dict):
        return False
    try:
        return bool(
            value["v"] == FORMAT
            and isinstance(value["id"], str)
            and isinstance(value["shared"], str)
            and isinstance(value["helped"], bool)
            and DEAL_LINK.fullmatch(value["deal"])
            and JOURNAL.fullmatch(value["moves"])
            and datetime.fromisoformat(value["began"]).tzinfo
            and datetime.fromisoformat(value["played"]).tzinfo
            and (value["ended"] is None or datetime.fromisoformat(value["ended"]).tzinfo)
            and _is_summary(value["summary"])
        )
    except (KeyError, TypeError, ValueError):
        return False


def _is_summary(summary: object) -> bool:
    if not isinstance(summary, dict) or "score" not in summary:
        return False
    for key, value in summary.items():
        if key == "level":
            fits = value in LEVELS
        else:
            fits = (key == "given_up" or isinstance(value, int)) and 0 <= value < 10_000
        if not fits:
            return False
    return True


class _Replayer:
    """Keeps the last attempt, so that a move costs the same however long the journal is."""

    def __init__(self, deal: Deal) -> None:
        self.dealt = self.last = Attempt.begin(deal)
        self.entries: list[str] = []

    def replay(self, entries: list[str]) -> Attempt:
        known = len(self.entries)
        if entries[:known] == self.entries:
            self.last = self.last.after(entries[known:])
        else:
            self.last = self.dealt.after(entries)
        self.entries = entries
        return self.last


@lru_cache(maxsize=1)
def _replayer(deal_link: str) -> _Replayer:
    return _Replayer(read_link(deal_link).deal)


def attempt_of(record: Record) -> Attempt:
    """Raises FaceUpError if the deal or the journal is damaged."""
    return _replayer(record["deal"]).replay(record["moves"].split())

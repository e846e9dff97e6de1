"""The stored record of an attempt: its format, and the attempt that its journal holds."""

from datetime import datetime
from functools import lru_cache
from typing import Any, Final, Literal, TypedDict
from zlib import crc32

from pyengine.core.attempt import Attempt
from pyengine.core.deals import fnv1a
from pyengine.core.game import Deal, Link
from pyengine.core.scoring import Status, Summary
from pyengine.errors import FaceUpError
from pyengine.reader import read_link
from pyengine.text.links import link_text

FORMAT: Final = 2
COPY_MARK = "+"  # a merge adds it to the id of a copy of an attempt that has gone another way


class Record(TypedDict):
    v: Literal[2]
    id: str
    deal: str  # the deal's link
    cards: str  # a hash, the same for all records where help on one is help on the others
    shared: str  # the link of someone else's game or challenge; empty for one's own
    moves: str  # the journal, with a space between entries
    began: str  # local time with its offset, so that it also tells the player's date
    played: str
    ended: str | None
    watched: int  # milliseconds on screen, which the page keeps up to date
    # The rest follows from the journal and the searches, and is kept so that lists need neither.
    status: Status
    helped: bool
    practice: bool
    took_help: bool
    unseen: int
    summary: Summary
    check: int


class Unreadable(TypedDict):
    """How many stored values the page could not take for records."""

    damaged: int
    newer: int


def new_record(deal: Deal[Any], record_id: str, now: str) -> Record:
    """Its figures are blank until `results.up_to_date` has filled them in."""
    return {
        "v": FORMAT,
        "id": record_id,
        "deal": link_text(deal),
        "cards": cards_key(deal),
        "shared": "",
        "moves": "",
        "began": now,
        "played": now,
        "ended": None,
        "watched": 0,
        "status": "seen",
        "helped": False,
        "practice": False,
        "took_help": False,
        "unseen": 0,
        "summary": {"score": 0},
        "check": 0,
    }


def moment(time: str) -> float:
    """For putting times of any zone in order."""
    return datetime.fromisoformat(time).timestamp()


def cards_key(deal: Deal[Any]) -> str:
    """It finds records in storage. Other cards can have the same key, so see `have_same_cards`."""
    return f"{fnv1a(deal.game.deals.fingerprint(deal.dealt)):08x}"


def have_same_cards(deal_link: str, other_link: str) -> bool:
    return deal_link == other_link or _cards_text(deal_link) == _cards_text(other_link)


@lru_cache(maxsize=32)
def _cards_text(deal_link: str) -> str | None:
    try:
        deal = read_link(deal_link).deal
        return deal.game.deals.fingerprint(deal.dealt)
    except FaceUpError:
        return None


def checksum(record: Record) -> int:
    """It shows that a record is as the engine wrote it, and so spares a replay.

    The page changes `id` and `watched`, and JavaScript writes 49.0 as 49.
    """
    fields = {**record, "id": "", "watched": 0, "check": 0, "summary": None}
    figures = {name: str(value).removesuffix(".0") for name, value in record["summary"].items()}
    return crc32(ascii([sorted(fields.items()), sorted(figures.items())]).encode())


@lru_cache(maxsize=8)
def cached_link(link: str) -> Link:
    """Keeps the deal, so that its cards are dealt once."""
    return read_link(link)


def deal_of(record: Record) -> Deal[Any]:
    return cached_link(record["deal"]).deal


def is_same_attempt(one: Record, other: Record) -> bool:
    """Not by id, which a merge may change. A challenge begins with the attempt that it opens."""
    return all(one[name] == other[name] for name in ("began", "deal", "shared"))


def shared_moves(record: Record) -> tuple[str, ...]:
    return cached_link(record["shared"]).moves if record["shared"] else ()


class _Replayer:
    """Keeps the last attempt, so that a move costs the same however long the journal is."""

    def __init__(self, deal: Deal[Any]) -> None:
        self.dealt = self.last = deal.begin()
        self.journal = " "

    def replay(self, moves: str) -> Attempt[Any]:
        journal = f"{moves} "  # With a space after it, no entry is the start of another.
        if not journal.startswith(self.journal):
            self.last = self.dealt.after(journal.split())
        elif added := journal[len(self.journal) :].split():
            self.last = self.last.after(added)
        self.journal = journal
        return self.last


@lru_cache(maxsize=2)
def _replayer(deal_link: str) -> _Replayer:
    return _Replayer(cached_link(deal_link).deal)


def attempt_of(record: Record) -> Attempt[Any]:
    """Raises FaceUpError if the deal or the journal is damaged."""
    return _replayer(record["deal"]).replay(record["moves"])

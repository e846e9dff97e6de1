"""A record as a short list, so that a week of games fits a QR code.

It leaves out whatever `validation.py` can work out again, and gives back exactly the rest.
"""

import re
from datetime import datetime, timedelta
from typing import Any

from pyengine.app import words
from pyengine.app.records import FORMAT, Record, attempt_of, cached_link, deal_of
from pyengine.app.results import time_watched
from pyengine.core.attempt import HELP, PRACTICE, REDO, RESIGN, RESTART, SAW_BEST, UNDO
from pyengine.core.schema import COUNT
from pyengine.errors import UnreadableError

# A journal's words, each written as its place here. Links that were sent depend on the order.
WORDS = (UNDO, REDO, RESTART, HELP, PRACTICE, SAW_BEST, RESIGN)
DIGITS = {word: str(place) for place, word in enumerate(WORDS)}
SPELLED = {digit: word for word, digit in DIGITS.items()}
MILLISECOND = timedelta(milliseconds=1)


def in_shorthand(record: Record) -> list[object]:
    """Raises FaceUpError."""
    return [
        record["id"],
        record["deal"],
        record["shared"],
        "".join(DIGITS.get(entry, entry) for entry in record["moves"].split()),
        record["began"],
        _since(record["began"], record["played"]),
        record["ended"] and _since(record["played"], record["ended"]),
        record["watched"],
        _findings(record),
    ]


def _findings(record: Record) -> dict[str, object]:
    """The figures that the journal does not give, and any without which those would be refused."""
    attempt, scoring, summary = attempt_of(record), deal_of(record).game.scoring, record["summary"]
    evident = time_watched(record, attempt) | scoring.summarise(attempt)
    kept = [name for name, value in summary.items() if evident.get(name) != value]
    needed = [other for name in kept for other in scoring.schema.get(name, COUNT).needs]
    return {name: value for name, value in summary.items() if name in kept + needed}


def written_out(short: list[Any]) -> dict[str, object]:
    """The fields that it stands for, which are still to be checked. Raises FaceUpError."""
    try:
        record_id, deal, shared, journal, began, played, ended, watched, summary = short
        length = cached_link(deal).deal.game.rules.places_per_move
        entries = re.findall(rf"[a-z]{{{length}}}|.", journal, re.DOTALL)
        played = _after(began, played)
        return {
            "v": FORMAT,
            "id": record_id,
            "deal": deal,
            "shared": shared,
            "moves": " ".join(SPELLED.get(entry, entry) for entry in entries),
            "began": began,
            "played": played,
            "ended": _after(played, ended),
            "watched": watched,
            "summary": summary,
        }
    except (TypeError, ValueError, OverflowError):
        raise UnreadableError(words.NOT_A_RECORD) from None


def _since(start: str, time: str) -> int | str:
    """Milliseconds, unless those would not give the same text, as after a change of zone."""
    span = (datetime.fromisoformat(time) - datetime.fromisoformat(start)) // MILLISECOND
    return span if _after(start, span) == time else time


def _after(start: str, span: Any) -> Any:
    if not isinstance(span, int):
        return span
    return (datetime.fromisoformat(start) + span * MILLISECOND).isoformat(timespec="milliseconds")

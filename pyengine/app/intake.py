"""Records from a backup or an earlier release. Each is replayed, unless its checksum holds."""

import re
from datetime import datetime
from typing import Any, TypedDict, TypeGuard

from pyengine.app import results, words
from pyengine.app.records import FORMAT, Record, attempt_of, checksum, known_link, new_record
from pyengine.core.attempt import PRACTICE, Attempt
from pyengine.core.search import Search
from pyengine.core.tally import Summary
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.text.challenges import challenge_link, read_challenge
from pyengine.text.links import link_text, parameters_of

TIME = re.compile(r"\d{4}-\d\d-\d\dT.*", re.ASCII)
LONGEST_SECONDS = 10**9


class Checked(TypedDict):
    records: list[Record]
    causes: list[str]  # one for each value that is damaged


def check_records(values: list[object]) -> Search[Checked]:
    """Records of today's format. All of format 1 that share a deal must come in one call."""
    found: Checked = {"records": [], "causes": []}
    first_began = _first_beginnings(values)
    for value in values:
        try:
            found["records"].append(_checked(value, first_began))
        except FaceUpError as error:
            found["causes"].append(str(error))
        yield
    return found


def checked(value: object) -> Record:
    """Raises FaceUpError."""
    return _checked(value, {})


def _checked(value: object, first_began: dict[str, datetime]) -> Record:
    if not _has_shape(value):
        raise UnreadableError(words.NOT_A_RECORD)
    if "check" in value and value["check"] == checksum(value):
        return value
    record = _rebuilt(value)
    attempt = attempt_of(record)
    if value["v"] != FORMAT:
        _upgrade(record, attempt, first_began)
        attempt = attempt_of(record)
    return results.concluded(record, attempt, _summary(value["summary"], record, attempt))


def _summary(claimed: Summary, record: Record, attempt: Attempt[Any]) -> Summary:
    """What the moves show stands over what was claimed. A search's figures need only make sense."""
    game = attempt.deal.game
    is_timed = attempt.best.moves and not record["shared"]
    timed = {"seconds": record["watched"] // 1000} if is_timed else {}
    summary: Summary = timed | dict(claimed) | game.measure(attempt)
    for name, figure in summary.items():
        fits = (
            _is_whole(figure, LONGEST_SECONDS) if name == "seconds" else game.accepts(name, figure)
        )
        if not fits:
            raise UnreadableError(words.ODD_FIGURES)
    return summary


def _rebuilt(value: Record) -> Record:
    """A record of just those fields that cannot be worked out."""
    deal = known_link(value["deal"]).deal
    link = value["shared"] or value["deal"]
    challenge = None if value["moves"] else read_challenge(parameters_of(link), deal)[0]
    as_written = (link_text(deal), challenge_link(deal, challenge, known_link(link).moves))
    if (value["deal"], link) != as_written:
        raise UnreadableError(words.ODD_LINK)
    record = new_record(deal, value["id"], value["began"])
    record["shared"], record["moves"] = value["shared"], value["moves"]
    record["played"], record["ended"] = value["played"], value["ended"]
    record["watched"] = value.get("watched", 0)
    return record


def _upgrade(record: Record, attempt: Attempt[Any], first_began: dict[str, datetime]) -> None:
    """Format 1 timed a game by the wall clock, and counted the earliest sight of hidden cards."""
    began = datetime.fromisoformat(record["began"])
    lasted = datetime.fromisoformat(record["ended"] or record["played"]) - began
    record["watched"] = 1000 * min(max(0, int(lasted.total_seconds())), LONGEST_SECONDS)
    hides_cards = attempt.deal.game.unseen(attempt.deal.dealt) > 0
    if hides_cards and not record["shared"] and began > first_began.get(_cards_of(record), began):
        record["moves"] = f"{record['moves']} {PRACTICE}".lstrip()


def _first_beginnings(values: list[object]) -> dict[str, datetime]:
    first: dict[str, datetime] = {}
    for value in values:
        if _has_shape(value) and value["v"] != FORMAT and value["moves"] and not value["shared"]:
            began, cards = datetime.fromisoformat(value["began"]), _cards_of(value)
            first[cards] = min(began, first.get(cards, began))
    return first


def _cards_of(record: Record) -> str:
    return record["deal"].partition("?")[0]


def _has_shape(value: object) -> TypeGuard[Record]:
    """Whether it has the fields that every format has. It may lack the rest."""
    if not isinstance(value, dict):
        return False
    return (
        value.get("v") in (1, FORMAT)
        and all(isinstance(value.get(name), str) for name in ("id", "deal", "shared", "moves"))
        and all(_is_time(value.get(name)) for name in ("began", "played"))
        and (value.get("ended", "") is None or _is_time(value.get("ended")))
        and (value["v"] == 1 or _is_whole(value.get("watched"), 1000 * LONGEST_SECONDS))
        and isinstance(value.get("summary"), dict)
    )


def _is_time(value: object) -> bool:
    if not (isinstance(value, str) and TIME.fullmatch(value)):
        return False
    try:
        return datetime.fromisoformat(value).tzinfo is not None
    except ValueError:
        return False


def _is_whole(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most

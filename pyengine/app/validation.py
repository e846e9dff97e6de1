"""Records from a backup, an earlier release or storage. Each is used, repaired or refused.

A figure that makes no sense is worked out again from the journal, or left for a search to find.
"""

import re
from datetime import datetime
from typing import Any, TypedDict, cast

from pyengine.app import results, words
from pyengine.app.kinds import address_of, is_own
from pyengine.app.records import (
    FORMAT,
    Record,
    attempt_of,
    cached_link,
    checksum,
    deal_of,
    new_record,
)
from pyengine.app.shorthand import written_out
from pyengine.core.attempt import PRACTICE, Attempt
from pyengine.core.schema import LONGEST_SECONDS, Test, fitting, whole
from pyengine.core.search import Search
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.language import Text
from pyengine.text.challenges import challenge_link, read_challenge
from pyengine.text.links import link_text, parameters_of, without_query

TIME = re.compile(r"\d{4}-\d\d-\d\dT.*", re.ASCII)


class Checked(TypedDict):
    records: list[Record]
    causes: list[Text]  # one for each value that is damaged


def check_records(values: list[object]) -> Search[Checked]:
    """Records of today's format. All of format 1 that share a deal must come in one call."""
    found: Checked = {"records": [], "causes": []}
    first_began = _first_beginnings(values)
    for value in values:
        try:
            found["records"].append(_checked(value, first_began))
        except FaceUpError as error:
            found["causes"].append(error.problem)
        yield
    return found


def checked(value: object) -> Record:
    """Raises FaceUpError."""
    return _checked(value, {})


def readable(value: object) -> Record | None:
    try:
        return checked(value)
    except FaceUpError:
        return None


def _checked(value: object, first_began: dict[str, datetime]) -> Record:
    given = _shaped(value)
    game = deal_of(given).game
    claimed = fitting(game.scoring.schema, given["summary"])
    is_sound = len(claimed) == len(given["summary"])
    if is_sound and given.get("check") == checksum(given):
        return given
    record = _rebuilt(given)
    attempt = attempt_of(record)
    if given["v"] != FORMAT:
        _upgrade(record, attempt, first_began)
        attempt = attempt_of(record)
    if "sent" in claimed:
        claimed = {}  # They are a friend's figures, which the link gives back.
    # What the moves show stands over what was claimed.
    summary = results.time_watched(record, attempt) | claimed | game.scoring.summarise(attempt)
    if not is_sound:
        summary = game.scoring.with_findings(attempt, summary)
    return results.with_summary(record, attempt, summary)


def _rebuilt(value: Record) -> Record:
    """A record of just those fields that cannot be worked out."""
    deal = deal_of(value)
    link = address_of(value)
    challenge = None if value["moves"] else read_challenge(parameters_of(link), deal)[0]
    as_written = (link_text(deal), challenge_link(deal, challenge, cached_link(link).moves))
    if (value["deal"], link) != as_written:
        raise UnreadableError(words.ODD_LINK)
    record = new_record(deal, value["id"], value["began"])
    record["shared"], record["moves"] = value["shared"], value["moves"]
    record["played"], record["ended"] = value["played"], value["ended"]
    record["watched"] = value["watched"] if value["v"] == FORMAT else 0
    return record


def _upgrade(record: Record, attempt: Attempt[Any], first_began: dict[str, datetime]) -> None:
    """Format 1 timed a game by the wall clock, and counted the earliest sight of hidden cards."""
    began = datetime.fromisoformat(record["began"])
    lasted = datetime.fromisoformat(record["ended"] or record["played"]) - began
    record["watched"] = 1000 * min(max(0, int(lasted.total_seconds())), LONGEST_SECONDS)
    hides_cards = attempt.rules.hidden_cards(attempt.dealt) > 0
    if (
        hides_cards
        and is_own(record)
        and began > first_began.get(without_query(record["deal"]), began)
    ):
        record["moves"] = f"{record['moves']} {PRACTICE}".lstrip()


def _first_beginnings(values: list[object]) -> dict[str, datetime]:
    first: dict[str, datetime] = {}
    for value in values:
        try:
            record = _shaped(value)
        except FaceUpError:
            continue
        if record["v"] != FORMAT and record["moves"] and is_own(record):
            began, cards = datetime.fromisoformat(record["began"]), without_query(record["deal"])
            first[cards] = min(began, first.get(cards, began))
    return first


def _shaped(value: object) -> Record:
    """The value, if it has the fields that no journal could give back. It may lack the rest."""
    if isinstance(value, list):
        value = written_out(value)
    if not isinstance(value, dict):
        raise UnreadableError(words.NOT_A_RECORD)
    for name, fits in (FORMAT_1_FIELDS if value.get("v") == 1 else FIELDS).items():
        if name not in value or not fits(value[name]):
            raise UnreadableError(words.odd_field(name))
    return cast(Record, value)


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_time(value: object) -> bool:
    if not (isinstance(value, str) and TIME.fullmatch(value)):
        return False
    try:
        return datetime.fromisoformat(value).tzinfo is not None
    except ValueError:
        return False


FORMAT_1_FIELDS: dict[str, Test] = {
    "v": whole(1, FORMAT),
    **dict.fromkeys(("id", "deal", "shared", "moves"), _is_text),
    **dict.fromkeys(("began", "played"), _is_time),
    "ended": lambda value: value is None or _is_time(value),
    "summary": lambda value: isinstance(value, dict),
}
FIELDS = FORMAT_1_FIELDS | {"watched": whole(most=1000 * LONGEST_SECONDS)}

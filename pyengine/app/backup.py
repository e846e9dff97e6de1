"""The backup file: every stored record, in one JSON object."""

import json
from typing import TypedDict

from pyengine.app.records import Record, is_newer, sort_out
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.reading.links import link_text, read_link

MAX_BYTES = 20 * 1024 * 1024
KIND = "faceup-backup"


class Restored(TypedDict):
    records: list[Record]
    trouble: str | None


def check_size(size: int) -> None:
    """Lets the page refuse a file before reading it."""
    if size > MAX_BYTES:
        raise UnreadableError(f"this file is larger than a backup can be ({MAX_BYTES >> 20} MiB)")


def read_backup(text: str) -> Restored:
    check_size(len(text))
    try:
        backup = json.loads(text)
    except (ValueError, RecursionError):
        raise UnreadableError("this file is not a Face Up backup, or it is cut short") from None
    if not isinstance(backup, dict) or backup.get("kind") != KIND:
        raise UnreadableError("this file is not a Face Up backup")
    if is_newer(backup):
        raise UnreadableError("this backup is from a newer version of Face Up: update the app")
    if not isinstance(backup.get("records"), list):
        raise UnreadableError("this backup is damaged: it has no list of games")
    found = sort_out(backup["records"])
    records = [record for record in found.readable if _names_a_deal(record)]
    found = found._replace(damaged=found.damaged + len(found.readable) - len(records))
    trouble = found.trouble and f"In the file, {found.trouble}, and could not be restored."
    return {"records": records, "trouble": trouble}


def _names_a_deal(record: Record) -> bool:
    shared = record["shared"]
    try:
        canonical = link_text(read_link(record["deal"]).deal) == record["deal"]
    except FaceUpError:
        return False
    return canonical and (not shared or shared.startswith(record["deal"]))

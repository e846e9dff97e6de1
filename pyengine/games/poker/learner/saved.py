"""What has been learned, as JSON."""

import json
import re
from math import isfinite
from zlib import crc32

from pyengine.errors import UnreadableError
from pyengine.games.poker.hands import HANDS, Table
from pyengine.games.poker.learner.learned import Learned
from pyengine.games.poker.learner.weights import COUNT

FORMAT = "faceup-coach"
VERSION = 1
LARGEST_FILE = 2**20


def saved_text(learned: Learned) -> str:
    """The table is in the order that it is typed, from nothing up."""
    contents = [learned.table.points[::-1], learned.games, learned.weights]
    named = dict(zip(("table", "games", "weights"), contents, strict=True))
    whole = {"format": FORMAT, "version": VERSION, **named, "check": _checksum(contents)}
    return json.dumps(whole, separators=(",", ":")) + "\n"


def looks_saved(data: bytes) -> bool:
    """Whether it was a saved coach, though it may be damaged, cut off or of another version."""
    return bool(re.match(rf'[^\w{{]*\{{.*"format"\s*:\s*"{FORMAT}"'.encode(), data, re.DOTALL))


def read_saved(data: bytes) -> Learned:
    if len(data) > LARGEST_FILE:
        raise UnreadableError("this is too large for a saved coach: the limit is 1 MiB")
    try:
        whole = json.loads(data)
    except (ValueError, RecursionError):
        raise UnreadableError("this is not a saved coach, or it is cut off") from None
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise UnreadableError("this is not a saved coach")
    if whole.get("version") != VERSION:
        raise UnreadableError("this coach was saved by another version of Face Up")
    points, games, weights = contents = [whole.get(key) for key in ("table", "games", "weights")]
    if not (
        whole.get("check") == _checksum(contents)
        and isinstance(games, int)
        and isinstance(points, list)
        and isinstance(weights, list)
        and list(map(type, points)) == [int] * len(HANDS)
        and list(map(type, weights)) == [float] * COUNT
        and all(map(isfinite, weights))
    ):
        raise UnreadableError("this saved coach is damaged: learn the table again")
    return Learned(Table(tuple(points[::-1])), games, weights)


def _checksum(contents: object) -> int:
    """Of the values, so that the spacing of the file makes no difference."""
    return crc32(json.dumps(contents).encode())

"""What kind of record this is. It follows from the record's links, and is never stored."""

from enum import Enum, auto

from pyengine.app.records import Record
from pyengine.core.scoring import AnyResult
from pyengine.text import links


class Kind(Enum):
    GAME = auto()  # the player's own, and the only kind that counts
    LESSON = auto()
    DRILL = auto()
    REPLAY = auto()  # a friend's moves, and any that the player has made from there
    CHALLENGE = auto()  # a friend's result. It has no journal, and shows no card


EXERCISES = (Kind.LESSON, Kind.DRILL)
FROM_FRIENDS = (Kind.REPLAY, Kind.CHALLENGE)


def kind_of(held: Record | AnyResult) -> Kind:
    deal, shared = (
        (held["deal"], held["shared"]) if isinstance(held, dict) else (held.deal, held.shared)
    )
    parameters = links.parameters_in(links.query_in(shared or deal))
    if shared:
        return Kind.CHALLENGE if links.CHALLENGE in parameters else Kind.REPLAY
    if links.LESSON in parameters:
        return Kind.LESSON
    return Kind.DRILL if links.DRILL in parameters else Kind.GAME


def is_own(held: Record | AnyResult) -> bool:
    return kind_of(held) not in FROM_FRIENDS


def address_of(record: Record) -> str:
    """The link that opens it."""
    return record["shared"] or record["deal"]

"""The recent games that a link takes to the player's other device."""

from datetime import date

from pyengine.app.kinds import Kind, kind_of
from pyengine.app.records import Record, deal_of, moment
from pyengine.app.shorthand import in_shorthand
from pyengine.app.validation import readable
from pyengine.core.search import Search
from pyengine.text.links import HOME

MOVING = f"{HOME}move"


def last_week(records: list[Record]) -> Search[list[list[object]]]:
    """In shorthand. A link may lack room for all, so a game in progress and the dailies lead."""
    # A damaged record is reported when its deal is opened.
    recent = sorted(filter(None, map(readable, records)), key=lambda one: -moment(one["played"]))
    going = next((one for one in recent if _is_going(one)), None)
    recent.sort(key=lambda one: (one is not going, not isinstance(deal_of(one).source, date)))
    short = []
    for record in recent:
        short.append(in_shorthand(record))
        yield
    return short


def _is_going(record: Record) -> bool:
    return record["status"] == "playing" and kind_of(record) is Kind.GAME

"""Results that come in a pasted chat or a set's link. The page sends a long text in pieces."""

from typing import TypedDict

from pyengine.app import rivals
from pyengine.app.overview import Rows, by_game
from pyengine.app.people import People, is_oneself
from pyengine.app.records import Record
from pyengine.core.search import Search
from pyengine.group.chats import read_chat
from pyengine.group.set_links import NamedSet, named_set


class Arrival(TypedDict):
    record: Record
    # It is no news if either is among the `marks` of what is stored.
    attempt: str
    result: str
    has_own_name: bool


class Arrivals(TypedDict):
    results: list[Arrival]
    sets: list[NamedSet]  # but for days and weeks
    unread: list[str]


def results_in(text: str, people: People, new_id: str, now: str) -> Search[Arrivals]:
    chat, arrivals = (yield from read_chat(text)), list[Arrival]()
    for number, (sent, link, entrant) in enumerate(chat.results):
        arrivals.append(
            {
                "record": rivals.record_of(*sent, entrant, f"{new_id}-{number}", now),
                "attempt": rivals.attempts_mark(link, entrant.tag),
                "result": rivals.results_mark(link, entrant),
                "has_own_name": is_oneself(entrant.nickname, people),
            }
        )
        yield
    sets = [one for one in dict.fromkeys(chat.sets) if one.is_own]
    return {
        "results": arrivals,
        "sets": list(map(named_set, sets)),
        "unread": list(chat.unread),
    }


def marks(rows: Rows) -> Search[list[str]]:
    found = []
    for results in by_game(rows).values():
        for result in results:
            found.append((yield from rivals.mark_of(result)))
            yield
    return list(filter(None, found))

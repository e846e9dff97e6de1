"""Hints, tours and reports: what a player can ask about an attempt without changing it."""

from pyengine.app.attempt import Attempt
from pyengine.app.display import Json, Note, Stop, Tour, note
from pyengine.app.moves import state_after
from pyengine.app.presenters import presenter_of
from pyengine.app.records import Record, attempt_of
from pyengine.core.memory import remembered
from pyengine.core.search import Search


def advise(record: Record, kind: str) -> Search[Note]:
    attempt = attempt_of(record)
    return presenter_of(attempt.deal.game).advice[kind](attempt)


def report(record: Record) -> Search[Json]:
    attempt = attempt_of(record)
    write_report = presenter_of(attempt.deal.game).report
    assert write_report
    return write_report(attempt)


def frame(record: Record, kind: str, index: int | None) -> Search[Json]:
    """One stop of a tour: the one at `index`, or the one that it opens on."""
    attempt = attempt_of(record)
    tour = yield from _tour(attempt, kind).find()
    index = tour.first if index is None else max(0, min(index, len(tour.stops) - 1))
    made, said = tour.stops[index]
    return {
        "kind": kind,
        "title": tour.title,
        "index": index,
        "count": len(tour.stops),
        "plays": tour.plays,
        "note": said,
        "board": presenter_of(attempt.deal.game).board(
            state_after(attempt.deal, tour.moves[:made])
        ),
    }


@remembered(2)
def _tour(attempt: Attempt, kind: str) -> Search[Tour]:
    return (
        _replay(attempt)
        if kind == "replay"
        else presenter_of(attempt.deal.game).tours[kind](attempt)
    )


def _replay(attempt: Attempt) -> Search[Tour]:
    presenter = presenter_of(attempt.deal.game)
    stops = [Stop(0, note("The cards as dealt."))]
    for made, (state, move) in enumerate(zip(attempt.states, attempt.moves, strict=False), 1):
        stops.append(Stop(made, note(presenter.say_move(state, move))))
        yield
    return Tour("Replay", attempt.moves, stops, plays=True)

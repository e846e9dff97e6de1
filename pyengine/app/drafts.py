"""Replaying what a player did before the engine was ready.

A draft is an attempt that the page let the player play, or only a look at a link. Any tab may
replay an attempt, also one that has been replayed before, and all get one record with one time.
"""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from pyengine.app import opening, results, sharing, validation, words
from pyengine.app.people import NOBODY
from pyengine.app.play import Context, after_command, related
from pyengine.app.records import Record, cached_link, deal_of, is_same_attempt
from pyengine.core.attempt import HELP, PRACTICE
from pyengine.core.commands import Change
from pyengine.core.search import Search
from pyengine.core.view import NO_OPTIONS
from pyengine.errors import FaceUpError
from pyengine.language import Text, as_sentences
from pyengine.text.links import parameters_of

# Release bf53089 stored these commands under other names.
RENAMED: dict[str, Change] = {"peek": {"do": "show-perfect"}, "peak": {"do": "back-to-best"}}


class DraftStep(TypedDict):
    command: Change
    watched: int  # the milliseconds on screen that led to it
    at: NotRequired[str]


class Draft(TypedDict):
    link: str
    record: object  # the attempt that was on screen, or null for the link's own position
    id: str  # for an attempt that begins here
    began: str
    played: NotRequired[str]  # the time of the last step, or of the end of a look
    isSeen: bool  # whether its cards have been on screen
    steps: list[DraftStep]
    watched: int  # since the last step
    # Releases up to 5e12c59 lack these.
    plays: NotRequired[bool]  # false for a look
    attempt: NotRequired[str | None]  # these two are a look's wish
    agreed: NotRequired[bool]


class Replayed(TypedDict):
    records: list[Record]  # to store. The attempt that the steps made is last
    problem: Text | None  # what stopped any of them


def replay_draft(draft: Draft, others: list[Record]) -> Search[Replayed]:
    wish: opening.Wish = {
        "attempt": draft.get("attempt"),
        "fallback_record": draft["record"],
        "agreed": draft.get("agreed", draft["isSeen"] or bool(draft["steps"])),
    }
    context = _context(draft["id"], draft["began"], others)
    found = yield from opening.find(draft["link"], wish, context)
    records = [found.received] if found.received else []
    if not draft.get("plays", bool(draft["steps"])):
        seen = [_with_time(found.record, draft["watched"])] if draft["isSeen"] else []
        return {"records": [*records, *map(results.up_to_date, seen)], "problem": None}
    try:
        record = _first_position(draft, found.stored)
    except FaceUpError as error:
        return {"records": records, "problem": as_sentences(error.problem)}
    if "plays" not in draft:
        record = _as_once_meant(draft, record, found.stored)
    replayed = yield from _replay(draft, record, related(record["deal"], found.stored, NOBODY))
    return {**replayed, "records": records + replayed["records"]}


def _context(new_id: str, now: str, others: list[Record]) -> Context:
    return {"now": now, "new_id": new_id, "options": NO_OPTIONS, "people": NOBODY, "others": others}


def _first_position(draft: Draft, stored: Sequence[Record]) -> Record:
    """The steps belong to the board that the page drew, even if another tab has gone on."""
    deal, moves, _ = cached_link(draft["link"])
    if draft["record"]:
        return validation.checked(draft["record"])
    if sharing.is_misnumbered(deal, parameters_of(draft["link"])):
        raise FaceUpError(words.MISNUMBERED)
    # A copy of this very attempt has the draft's time in it already.
    earlier = [one for one in stored if one["began"] != draft["began"]]
    return results.begin(deal, moves, earlier, draft["id"], draft["began"])


def _as_once_meant(draft: Draft, record: Record, stored: Sequence[Record]) -> Record:
    """Earlier releases played on from another day's look, and kept its time in a second draft."""
    if opening.is_outdated(deal_of(record), record, draft["began"]):
        record = opening.begin_again(deal_of(record), record, stored, draft["id"], draft["began"])
    copies = (one for one in stored if is_same_attempt(one, record))
    return next((one for one in copies if _steps(one) == _steps(record)), record)


def _replay(draft: Draft, record: Record, stored: Sequence[Record]) -> Search[Replayed]:
    copies = [one for one in stored if is_same_attempt(one, record)]
    others = [one for one in stored if one not in copies]
    left, problem = [], None
    for step in draft["steps"]:
        record = _with_time(_as_judged(record, copies), step["watched"])
        # A copy that went another way in another tab has shown cards, as any other attempt has.
        parted = [one for one in copies if not (_goes_on(one, record) or _goes_on(record, one))]
        now = step.get("at", draft.get("played", draft["began"]))
        command = RENAMED.get(step["command"]["do"], step["command"])
        try:
            longer = after_command(
                record, command, _context(f"{draft['id']}-again", now, others + parted)
            )
        except FaceUpError as error:
            problem = as_sentences(error.problem)
            break
        if longer["id"] != record["id"]:
            left.append(record)
        record = results.up_to_date(longer)
        yield
    record = _with_time(record, draft["watched"])
    if further := next((one for one in copies if _goes_on(one, record)), None):
        record = {**further, "watched": max(further["watched"], record["watched"])}
    return {"records": [*left, results.up_to_date(record)], "problem": problem}


def _as_judged(record: Record, copies: Sequence[Record]) -> Record:
    """What was judged once is not judged again. The time stays the draft's, so it counts once."""
    copy = next((one for one in copies if _steps(one) == _steps(record)), record)
    return {**copy, "watched": record["watched"]}


def _with_time(record: Record, milliseconds: int) -> Record:
    return {**record, "watched": record["watched"] + milliseconds}


def _goes_on(record: Record, earlier: Record) -> bool:
    made = _steps(earlier)
    return _steps(record)[: len(made)] == made


def _steps(record: Record) -> list[str]:
    """Its journal, without the judgement."""
    return [entry for entry in record["moves"].split() if entry not in (HELP, PRACTICE)]

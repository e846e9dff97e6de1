"""Replaying what a player did before the engine was ready.

Any tab may replay any draft, also one that has been replayed before, and all get one attempt.
"""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from pyengine.app import opening, results, sharing, validation, words
from pyengine.app.play import Context, after_command, related
from pyengine.app.records import Record, cached_link, is_same_attempt
from pyengine.core.attempt import HELP, PRACTICE
from pyengine.core.commands import Change
from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.language import Text, as_sentences
from pyengine.text.links import parameters_of

# Release bf53089 stored these commands under other names.
RENAMED: dict[str, Change] = {"peek": {"do": "show-perfect"}, "peak": {"do": "back-to-best"}}


class DraftStep(TypedDict):
    command: Change
    watched: int  # the milliseconds on screen that led to it


class Draft(TypedDict):
    link: str
    record: object  # the attempt that the steps go on from, or null for the link's own position
    id: str  # for an attempt that begins here
    began: str
    played: NotRequired[str]  # the time of the last step
    isSeen: bool  # whether its cards have been on screen
    steps: list[DraftStep]
    watched: int  # since the last step


class Replayed(TypedDict):
    records: list[Record]  # to store. The attempt that the steps made is last
    problem: Text | None  # what stopped any of them


def replay_draft(draft: Draft, context: Context) -> Search[Replayed]:
    context = {**context, "new_id": draft["id"], "now": draft["began"]}
    preference: opening.Preference = {
        "wanted": None,
        "fallback_record": draft["record"],
        "agreed": draft["isSeen"] or bool(draft["steps"]),
    }
    found = yield from opening.find(draft["link"], preference, context)
    records = [found.received] if found.received else []
    if not draft["steps"]:
        seen = [_with_time(found.record, draft["watched"])] if draft["isSeen"] else []
        return {"records": [*records, *map(results.up_to_date, seen)], "problem": None}
    try:
        record = _first_position(draft, found.stored)
    except FaceUpError as error:
        return {"records": records, "problem": as_sentences(error.problem)}
    replayed = yield from _replay(draft, record, related(record["deal"], found.stored))
    return {**replayed, "records": records + replayed["records"]}


def _first_position(draft: Draft, stored: Sequence[Record]) -> Record:
    """The steps belong to the board that the page drew, even if another tab has gone on."""
    deal, moves, _ = cached_link(draft["link"])
    if draft["record"]:
        drawn = validation.checked(draft["record"])
        if not opening.is_outdated(deal, drawn, draft["began"]):
            return drawn
        return opening.begin_again(deal, drawn, stored, draft["id"], draft["began"])
    if sharing.is_misnumbered(deal, parameters_of(draft["link"])):
        raise FaceUpError(words.MISNUMBERED)
    # A copy of this very attempt has the time of these steps in it already.
    earlier = [one for one in stored if one["began"] != draft["began"]]
    return results.begin(deal, moves, earlier, draft["id"], draft["began"])


def _replay(draft: Draft, record: Record, stored: Sequence[Record]) -> Search[Replayed]:
    copies = [one for one in stored if is_same_attempt(one, record)]
    others = [one for one in stored if one not in copies]
    context: Context = {
        "now": draft.get("played", draft["began"]),
        "new_id": f"{draft['id']}-again",
        "options": {"guide": False, "switches": []},
        "others": others,
    }
    left, problem = [], None
    for step in draft["steps"]:
        # What was judged once is not judged again.
        record = next((one for one in copies if _steps(one) == _steps(record)), record)
        command = RENAMED.get(step["command"]["do"], step["command"])
        try:
            longer = after_command(_with_time(record, step["watched"]), command, context)
        except FaceUpError as error:
            problem = as_sentences(error.problem)
            break
        if longer["id"] != record["id"]:
            left.append(record)
        record = results.up_to_date(longer)
        yield
    made = _steps(record)
    record = _with_time(record, draft["watched"])
    record = next((one for one in copies if _steps(one)[: len(made)] == made), record)
    return {"records": [*left, results.up_to_date(record)], "problem": problem}


def _with_time(record: Record, milliseconds: int) -> Record:
    return {**record, "watched": record["watched"] + milliseconds}


def _steps(record: Record) -> list[str]:
    """Its journal, without the judgement."""
    return [entry for entry in record["moves"].split() if entry not in (HELP, PRACTICE)]

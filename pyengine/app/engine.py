"""The one function that the page calls, what it may ask for, and the queue of searches."""

import json
from collections.abc import Callable, Generator
from importlib import import_module
from time import perf_counter
from typing import NotRequired, TypedDict

from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.language import Text, as_json, as_sentences

SLICE_SECONDS = 0.004
# No reply contains itself, and to check that would slow every move.
ENCODER = json.JSONEncoder(separators=(",", ":"), default=as_json, check_circular=False)
# Each call, and the module that holds it. A module is imported when it is first called.
# The page's types are generated from these functions' own.
CALLS = {
    "route": "opening",
    "open_link": "opening",
    "precompute": "opening",
    "replay_draft": "drafts",
    "act": "play",
    "preview": "play",
    "analyse": "play",
    "complete": "play",
    "give_up": "play",
    "prepare": "answers",
    "home": "home",
    "month": "archive",
    "after_result": "after_result",
    "statistics": "statistics",
    "course_progress": "courses",
    "next_drill": "courses",
    "new_deal": "choosing",
    "named_deal": "choosing",
    "pick_deal": "choosing",
    "deals_named": "choosing",
    "new_set": "choosing",
    "route_set": "sets",
    "open_set": "sets",
    "open_chapter": "chapter_screen",
    "results_in": "receiving",
    "marks": "receiving",
    "standings": "standings",
    "standings_for": "standings",
    "deal_results": "deal_results",
    "entry": "entry.screen",
    "paper_sheet": "paper",
    "paper_answer": "paper",
    "paper_bill": "paper_bill",
    "check_records": "validation",
    "last_week": "last_week",
    "as_sent": "housemates",
}


def function_for(name: str) -> Callable[..., object]:
    function: Callable[..., object] = getattr(import_module(f"pyengine.app.{CALLS[name]}"), name)
    return function


class Response(TypedDict):
    """The end of a call: a result, a refusal that is meant for the player, or a bug."""

    id: int
    result: NotRequired[object]
    refusal: NotRequired[Text]
    fault: NotRequired[str]


class Engine:
    def __init__(self) -> None:
        self._jobs: dict[int, Search[object]] = {}

    def handle(self, request_text: str | bytes) -> str:
        """Answer `{id, call, args}` or `{cancel: id}`, or search for one slice on `{}`.

        Returns `{reply, busy}`. A reply is a Response or null; a search replies from the slice in
        which it ends.
        """
        request = json.loads(request_text)
        reply = None
        if "cancel" in request:
            self._jobs.pop(request["cancel"], None)
        elif "call" in request:
            name, args = request["call"], request["args"]
            reply = self._attempt(request["id"], lambda: function_for(name)(**args))
        elif self._jobs:
            # The newest job is the one that the player is waiting for.
            job_id, search = self._jobs.popitem()
            reply = self._attempt(job_id, lambda: _slice(search))
        return ENCODER.encode({"reply": reply, "busy": bool(self._jobs)})

    def _attempt(self, job_id: int, work: Callable[[], object]) -> Response | None:
        try:
            result = work()
        except FaceUpError as error:
            return {"id": job_id, "refusal": as_sentences(error.problem)}
        except Exception as error:  # A bug must reach the page as an answer, or it would wait.
            return {"id": job_id, "fault": repr(error)}
        if isinstance(result, Generator):
            self._jobs[job_id] = result
            return None
        return {"id": job_id, "result": result}


def _slice(search: Search[object]) -> object:
    """The search's answer, or the search itself if it needs longer."""
    deadline = perf_counter() + SLICE_SECONDS
    try:
        while perf_counter() < deadline:
            next(search)
    except StopIteration as end:
        return end.value
    return search

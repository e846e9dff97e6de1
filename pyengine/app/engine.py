"""The one function that the page calls, and the queue of searches behind it."""

import json
from collections.abc import Callable, Generator
from importlib import import_module
from time import perf_counter

from pyengine.app.display import Json
from pyengine.app.words import sentence
from pyengine.core.search import Search
from pyengine.errors import FaceUpError

SLICE_SECONDS = 0.004

# Each call, and the module that holds it. A module is imported when it is first called.
CALLS = {
    "route": "play",
    "open_link": "play",
    "act": "play",
    "ponder": "play",
    "advise": "guidance",
    "frame": "guidance",
    "report": "guidance",
    "home": "overview",
    "month": "overview",
    "statistics": "statistics",
    "new_deal": "choosing",
    "named_deal": "choosing",
    "entry": "choosing",
    "tapped": "choosing",
    "rules": "rulebook",
    "check_size": "backup",
    "read_backup": "backup",
}


class Engine:
    def __init__(self) -> None:
        self._jobs: dict[int, Search[object]] = {}

    def handle(self, request_text: str) -> str:
        """Answer `{id, call, args}` or `{cancel: id}`, or search for one slice on `{}`.

        Returns `{reply, busy}`. A reply is `{id, result}`, `{id, refusal}`, `{id, fault}` or
        null; a search replies from the slice in which it ends.
        """
        request = json.loads(request_text)
        reply = None
        if "cancel" in request:
            self._jobs.pop(request["cancel"], None)
        elif "call" in request:
            reply = self._attempt(request["id"], lambda: _call(request["call"], request["args"]))
        elif self._jobs:
            # The newest job is the one that the player is waiting for.
            job_id, search = self._jobs.popitem()
            reply = self._attempt(job_id, lambda: _slice(search))
        return json.dumps({"reply": reply, "busy": bool(self._jobs)}, separators=(",", ":"))

    def _attempt(self, job_id: int, work: Callable[[], object]) -> Json | None:
        try:
            result = work()
        except FaceUpError as error:
            return {"id": job_id, "refusal": sentence(str(error))}
        except Exception as error:  # A bug must reach the page as an answer, or it would wait.
            return {"id": job_id, "fault": repr(error)}
        if isinstance(result, Generator):
            self._jobs[job_id] = result
            return None
        return {"id": job_id, "result": result}


def _call(name: str, args: Json) -> object:
    return getattr(import_module(f"pyengine.app.{CALLS[name]}"), name)(**args)


def _slice(search: Search[object]) -> object:
    """The search's answer, or the search itself if it needs longer."""
    deadline = perf_counter() + SLICE_SECONDS
    try:
        while perf_counter() < deadline:
            next(search)
    except StopIteration as end:
        return end.value
    return search

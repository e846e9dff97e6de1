import json
from itertools import count

import pytest

from pyengine.app.engine import Engine


class RefusedError(Exception):
    pass


class Page:
    """Talks to the engine as the page does: JSON in, JSON out."""

    Refused = RefusedError

    def __init__(self):
        self.engine = Engine()
        self.ids = count(1)
        self.now = "2027-01-01T09:00:00.000+13:00"
        self.options = {"guide": False, "warn": False, "best": False}

    def send(self, **request):
        return json.loads(self.engine.handle(json.dumps(request)))

    def call(self, name, **args):
        reply = self.send(id=next(self.ids), call=name, args=args)["reply"]
        while reply is None:
            reply = self.send()["reply"]
        assert "fault" not in reply
        if "refusal" in reply:
            raise RefusedError(reply["refusal"])
        return reply["result"]

    def _step(self, name, **args):
        context = {"new_id": f"id{next(self.ids)}", "now": self.now, "options": self.options}
        self.reply = self.call(name, **args, **context)
        self.record, self.view = self.reply["record"], self.reply["view"]
        return self

    def open(self, link, stored=(), wanted=None):
        return self._step("open_link", link=link, stored=list(stored), wanted=wanted)

    def act(self, *commands):
        for command in commands:
            self._step("act", record=self.record, command=command)
        return self

    def settle(self):
        while self.view["pending"]:
            self.call("ponder", record=self.record)
            self.act("refresh")
        return self

    def advise(self, kind="hint"):
        return self.call("advise", record=self.record, kind=kind)

    def frame(self, kind, index=None):
        return self.call("frame", record=self.record, kind=kind, index=index)


@pytest.fixture
def page():
    return Page()

"""The page and the engine each put messages into English, and must agree."""

import json
import subprocess
from pathlib import Path

import pytest
from device import Device, in_english, solution

from pyengine.games import GAMES

SERVICE = Path(__file__).parents[1] / "web/say-service.js"


class Recorder(Device):
    def __init__(self):
        super().__init__()
        self.sent = []

    def send(self, **request):
        self.sent.append(self.engine.handle(json.dumps(request)))
        return json.loads(self.sent[-1], object_hook=in_english)


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_english_is_the_engines(game):
    link, device = f"#/{game}/2027-01-01", Recorder()
    device.open(link).settle()
    for move in solution(link)[:25]:
        device.ask()
        device.do(move)
    device.settle().home()
    device.statistics()
    sent = f"[{','.join(device.sent)}]"
    page = subprocess.run(["node", SERVICE], input=sent.encode(), capture_output=True, check=True)
    assert json.loads(page.stdout) == json.loads(sent, object_hook=in_english)

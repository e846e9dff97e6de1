"""The engine on CPython, a request to a line. Its first line is what the build tells the page."""

import json
import sys

from pyengine.app.engine import Engine
from pyengine.app.site_data import site_data
from pyengine.language import as_json

if __name__ == "__main__":
    print(json.dumps(site_data(), default=as_json), flush=True)
    engine = Engine()
    for request in sys.stdin:
        answer = json.loads(engine.handle(request))
        while answer["busy"]:
            answer = json.loads(engine.handle("{}"))
        print(json.dumps(answer["reply"]), flush=True)

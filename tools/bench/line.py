"""A host at the far end of a slow line. All its answers share the line, a worker's too."""

import gzip
from functools import cache
from http import HTTPStatus
from pathlib import Path
from threading import Lock
from time import monotonic, sleep

from tools.server import SiteHandler, SiteServer

ANSWER_SECONDS = 0.15
PACKET_BYTES = 8 * 1024


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Throttled(SiteHandler):
    server: "SlowServer"

    def do_GET(self) -> None:  # noqa: N802
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        sleep(ANSWER_SECONDS)
        if not path.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content = gzipped(path)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        for start in range(0, len(content), PACKET_BYTES):
            packet = content[start : start + PACKET_BYTES]
            self.server.carry(len(packet))
            self.wfile.write(packet)


class SlowServer(SiteServer):
    def __init__(self, folder: Path, megabits: float) -> None:
        super().__init__(folder, handler=Throttled)
        self._bytes_a_second = megabits * 1e6 / 8
        self._free_at = 0.0
        self._turn = Lock()
        self.sent = 0
        for path in filter(Path.is_file, folder.rglob("*")):
            gzipped(path)

    def carry(self, size: int) -> None:
        """Wait for the line. A late wake-up is made good, so that it keeps to its speed."""
        with self._turn:
            self._free_at = max(self._free_at, monotonic() - 0.01) + size / self._bytes_a_second
            self.sent += size
            arrival = self._free_at
        sleep(max(0, arrival - monotonic()))

"""A site that lends a new profile what a first start keeps, which halves the engine's start."""

from e2e.player import PATIENCE_MS, Player
from tools.environment import DIST
from tools.server import SiteHandler, SiteServer

KEPT_FILES = 3  # Python, its library, and the installed wheel.
HAND_OVER = """async ([count, patience]) => {
  const cache = await caches.open("faceup-installed");
  const deadline = Date.now() + patience;
  while ((await cache.keys()).length < count && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 50));
  for (const key of await cache.keys()) {
    const body = await (await cache.match(key)).blob();
    await fetch(key.url.replace("/assets/", "/lent/assets/"), { method: "PUT", body });
  }
}"""
WRITE_KEPT = """async (keys) => {
  const cache = await caches.open("faceup-installed");
  await Promise.all(keys.map(async (key) => cache.put(key, await fetch(`lent/${key}`))));
}"""


class Lending(SiteHandler):
    def do_GET(self):  # noqa: N802
        _, is_lent, key = self.path.partition("/lent/")
        if is_lent:
            self.send_response(200)
            self.send_header("Content-Type", "application/wasm")
            self.end_headers()
            self.wfile.write(self.server.kept[key])
        else:
            super().do_GET()

    def do_PUT(self):  # noqa: N802
        content = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.kept[self.path.partition("/lent/")[2]] = content
        self.send_response(204)
        self.end_headers()


class WarmSite(SiteServer):
    def __init__(self):
        super().__init__(DIST, "/games/face-up/", handler=Lending)
        self.kept = {}

    def warm_up(self, browser):
        with browser.new_context(service_workers="block") as context:
            page = Player(context, self.url).open("#/settings").page
            page.evaluate(HAND_OVER, [KEPT_FILES, PATIENCE_MS])
        assert len(self.kept) == KEPT_FILES

    def lend_to(self, context):
        with context.new_page() as page:
            page.goto(f"{self.url}icon.svg")
            page.evaluate(WRITE_KEPT, list(self.kept))

"""Real nginx, and stand-ins for the habits of other hosts."""

import json
import shutil
from pathlib import PurePosixPath
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from e2e.answers import FOUR_CARDS
from e2e.nginx import NEEDS_NGINX, Nginx
from e2e.player import NEW_VERSION
from e2e.sweeps import if_thorough
from tools.environment import DIST
from tools.server import SiteHandler, SiteServer

pytestmark = pytest.mark.windowed

WIN = [("5H", "9C"), ("7D", "7S")]
KEPT = (
    """async () => (await (await caches.open("faceup-installed")).keys()).map(({ url }) => url)"""
)


class Adding(SiteHandler):
    """Changes the page on its way."""

    def do_GET(self):  # noqa: N802
        if not self.path.endswith(("/", "/index.html")):
            return super().do_GET()
        page = self.changed((self.server.folder / "index.html").read_text("utf-8")).encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return self.wfile.write(page)


class Netlify(Adding):
    def changed(self, page):
        return page.replace("<head>", f"<head><!-- served at {self.date_time_string()} -->")


class Itch(Adding):
    def changed(self, page):
        return page.replace("<head>", '<head><script defer src="htmlgame.js"></script>')

    def do_GET(self):  # noqa: N802
        if not self.path.endswith("htmlgame.js"):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        return self.end_headers()


class S3(SiteHandler):
    def do_GET(self):  # noqa: N802
        return self.send_error(403) if self.path.endswith("/") else super().do_GET()


class Iis(SiteHandler):
    known = ("", ".html", ".js", ".css", ".json", ".txt", ".png", ".svg", ".bin")

    def do_GET(self):  # noqa: N802
        is_known = PurePosixPath(self.path.partition("?")[0]).suffix in self.known
        return super().do_GET() if is_known else self.send_error(404)


class Cloudflare(SiteHandler):
    def do_GET(self):  # noqa: N802
        if not self.path.endswith("/index.html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", "./")
        return self.end_headers()


class GitHubPages(SiteHandler):
    """The browser may keep anything for ten minutes, the page too."""

    def send_header(self, keyword, value):
        super().send_header(keyword, "max-age=600" if keyword == "Cache-Control" else value)


def start(habit, folder):
    return Nginx(folder) if habit is Nginx else SiteServer(folder, "/games/face-up/", handler=habit)


@pytest.mark.parametrize(
    "habit",
    [
        pytest.param(Nginx, marks=NEEDS_NGINX),
        Itch,
        S3,
        Cloudflare,
        GitHubPages,
        if_thorough(Netlify),
        if_thorough(Iis),
    ],
)
def test_a_visitor_plays_gets_an_update_and_plays_on_offline(
    new_player, habit, parts, shared_parts, build
):
    # The others treat the engine's files as any host does.
    own = parts if habit in (Nginx, Iis) else shared_parts
    with start(habit, build(own)) as host:
        player = new_player(host.url, offline=True).open(f"index.html{FOUR_CARDS}")
        player.remove(*WIN)
        player.sees("You won")
        player.follow("Home")
        player.sees("Ready to play offline")
        host.publish(build(own, is_next=True))
        player.page.dispatch_event("body", "visibilitychange")
        player.sees("A new version is ready")
        host.stop()
        with player.page.expect_navigation():
            player.press("Update")
        assert NEW_VERSION in player.ready().page.locator("#site").text_content()
        player.open(f"index.html{FOUR_CARDS}").press("Restart")
        player.sees_number("cards-left", 4)
        player.remove(*WIN)
        player.sees("You won")
    if habit is Itch:
        player.errors.clear()  # Its own script is not there offline.


def test_every_file_has_an_ending_that_iis_serves():
    assert {path.suffix for path in DIST.rglob("*") if path.is_file()} <= set(Iis.known)


def test_a_page_that_is_cut_short_or_out_of_date_is_not_kept(
    new_player, serve, shared_parts, build
):
    class Stale(Adding):
        def changed(self, page):
            return self.server.change(page)

    old = (build(shared_parts) / "index.html").read_text("utf-8")
    server = serve(handler=Stale)
    server.change = str
    player = new_player(server.url, offline=True).open()
    player.sees("Ready to play offline")
    server.publish(build(shared_parts, is_next=True))
    for server.change in (lambda _: old, lambda page: page[: page.index('<script id="script"')]):
        player.reload().sees("A new version is held up. The server sent index.html cut short")
    player.errors.clear()


def test_an_app_that_was_installed_from_a_host_with_no_index_shares_links_that_open(
    new_player, serve
):
    server = serve(handler=S3)
    player = new_player(server.url, offline=True).open("index.html")
    player.sees("Ready to play offline")
    start_url = json.loads((DIST / "manifest.json").read_bytes())["start_url"]
    assert player.context.request.get(urljoin(server.url, start_url)).ok
    # Earlier releases were installed by the folder's address.
    assert player.open("#/puzzle/1").shares("Share") == f"{server.url}index.html#/puzzle/1"
    player.page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    )
    player.reload().sees("Deal 1")
    player.errors.clear()


def test_links_stay_short_on_a_host_that_has_an_index(new_player, server):
    player = new_player(offline=True).open()
    player.sees("Ready to play offline")
    assert player.reload().open("#/puzzle/1").shares("Share") == f"{server.url}#/puzzle/1"


def test_two_copies_under_another_sites_service_worker(new_player, tmp_path):
    for copy in ("a", "b"):
        shutil.copytree(DIST, tmp_path / copy)
    (tmp_path / "index.html").write_text('<link rel="icon" href="a/icon.svg">')
    (tmp_path / "sw.js").write_text("onfetch = (event) => event.respondWith(fetch(event.request))")
    with SiteServer(tmp_path) as origin:
        player = new_player(origin.url, offline=True)
        page = player.page
        page.goto(origin.url)
        page.evaluate("navigator.serviceWorker.register('sw.js'), navigator.serviceWorker.ready")
        page.add_init_script(
            """new MutationObserver(([{ target }]) => { window.name += target.dataset.engine; })
              .observe(document, { subtree: true, attributeFilter: ["data-engine"] });"""
        )
        for copy in ("a", "b"):
            player.open(f"{copy}/").sees("Ready to play offline")
            expect(page.get_by_role("alert")).to_have_count(0)
        assert "failed" not in page.evaluate("window.name")
        kept = [url.removeprefix(origin.url)[0] for url in page.evaluate(KEPT)]
        assert kept == [*"aaabbb"]


def test_the_notices_are_legible_from_a_host_that_sends_no_charset(new_player, serve):
    class WithIcon(SiteHandler):
        """A text file names no icon, so the browser asks the host for its own."""

        def do_GET(self):  # noqa: N802
            return self.send_error(204) if self.path == "/favicon.ico" else super().do_GET()

    player = new_player(serve(handler=WithIcon).url)
    player.page.goto(f"{player.site}licences.txt")
    written = (DIST / "licences.txt").read_text("utf-8-sig")
    names = [line for line in written.splitlines() if not line.isascii()]
    assert names
    assert set(names) <= set(player.page.locator("body").text_content().splitlines())

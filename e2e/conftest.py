from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.host import Host
from e2e.player import NEW_VERSION, PATIENCE_MS, Player
from e2e.shared_engine import relaying_worker
from tools.browsers import KNOWS_HELP, chromium, chromium_options, headless_shell
from tools.server import SiteHandler, SiteServer
from tools.site.assemble import gather_parts, write_site

# With no graphics card, to pretend to have one only costs time.
NO_GPU = ("--disable-gpu", "--disable-software-rasterizer")
# A process is kept ready for each profile's next page, which seldom comes.
SPARES = ("SpareRendererForSitePerProcess",)

expect.set_options(timeout=PATIENCE_MS)


def pytest_configure(config):
    config.addinivalue_line("markers", "long: starts early, so that no core idles at the end")
    config.addinivalue_line("markers", "windowed: never runs in Chromium's headless shell")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("long"))


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def launched(playwright):
    # Optimising the WebAssembly for each short-lived page costs more than it saves.
    options = chromium_options("--js-flags=--liftoff-only", *NO_GPU, without=SPARES)
    return cache(lambda path: playwright.chromium.launch(**options | {"executable_path": path}))


@pytest.fixture
def browser(launched, request):
    """Only a window asks a host for an icon, so a test that leaves the app's page needs one."""
    is_thorough = request.config.getoption("thorough", False)
    is_windowed = is_thorough or request.node.get_closest_marker("windowed")
    return launched((not is_windowed and headless_shell()) or chromium())


@pytest.fixture(scope="session")
def parts():
    return gather_parts()


@pytest.fixture(scope="session")
def shared_parts(parts):
    """Those of a site whose pages share one engine."""
    with relaying_worker(name for name in parts.runtime if "/" in name) as worker:
        yield parts._replace(worker=worker)


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """The folder of a site that is made of some parts, or of the version after it."""
    folders = {}

    def written(parts, is_next=False):
        if is_next:
            parts = parts._replace(script=parts.script + b"\n// next", version=NEW_VERSION)
        if (key := repr(parts)) not in folders:
            folders[key] = tmp_path_factory.mktemp("site")
            write_site(folders[key], parts)
        return folders[key]

    return written


@pytest.fixture(scope="session")
def shared_site(build, shared_parts):
    return build(shared_parts)


@pytest.fixture
def serve(shared_site):
    """Serves a folder under a sub-path until the test ends. DIST starts its own engine."""
    with ExitStack() as servers:
        yield lambda folder=shared_site, handler=SiteHandler: servers.enter_context(
            SiteServer(folder, "/games/face-up/", handler=handler)
        )


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def host():
    with Host() as started:
        yield started


@pytest.fixture
def new_player(browser, server):
    """Each player has a fresh profile, and must see no console error and no outside request."""
    players = []

    def arrive(
        site=None, *, script=None, offline=False, is_new_to_help=False, catalogue=None, **options
    ):
        defaults = {
            "viewport": {"width": 390, "height": 844},
            "locale": "en-GB",
            # Motion is slow without a graphics card, so only the tests of it have it.
            "reduced_motion": "reduce",
            "permissions": ["clipboard-read", "clipboard-write"],
        }
        context = browser.new_context(**defaults | options)
        if not offline:
            # Precaching would double the cost of every test that has no use for it.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if not is_new_to_help:
            context.add_init_script(KNOWS_HELP)
        if script:
            context.add_init_script(script)
        players.append(Player(context, site or server.url, catalogue))
        return players[-1]

    yield arrive
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []
    assert [url for player in players for url in player.outside_requests] == []


@pytest.fixture
def player(new_player):
    return new_player()

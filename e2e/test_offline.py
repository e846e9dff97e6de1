import shutil

import pytest
from playwright.sync_api import TimeoutError as PageTimeout

from e2e.answers import win_of
from e2e.host import DROPPED, NOT_FOUND, WEB_PAGE
from e2e.player import NEW_VERSION
from e2e.sweeps import if_thorough
from tools.environment import DIST
from tools.site.assemble import write_site
from tools.site.page import single_page

pytestmark = pytest.mark.windowed

LINE = win_of(1)
IDLE_MS = 8000


@pytest.fixture
def next_build(build, shared_parts, tmp_path):
    return shutil.copytree(build(shared_parts, is_next=True), tmp_path / "next")


def is_updated(player):
    return NEW_VERSION in player.page.locator("#site").text_content()


def wait_for_update(player, script):
    """A late request can restart the old worker, and a driven browser never stops an idle one."""
    loaded = player.page.locator(f"script[src*='{script.parent.name}']")
    try:
        loaded.wait_for(state="attached", timeout=IDLE_MS)
    except PageTimeout:
        session = player.context.new_cdp_session(player.page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        loaded.wait_for(state="attached")


def evict(player):
    storage = {"origin": player.site.split("/games")[0], "storageTypes": "cache_storage"}
    player.context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", storage)


def installed_with_a_game(new_player):
    player = new_player(offline=True).open()
    player.sees("Ready to play offline")
    player.open("#/fourteen/1").remove(LINE[0])
    return player


def test_it_is_installable_and_plays_with_the_server_stopped(new_player, server):
    player = installed_with_a_game(new_player)
    manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in manifest["manifest"]["icons"]:
        assert (DIST / icon["url"].removeprefix(player.site)).exists()
    server.stop()
    player.reload().remove(LINE[1])
    player.open("index.html?utm_source=chat#/puzzle/2027-01-01").sees_number("target", 215)


@pytest.mark.parametrize("agrees", [True, False])
def test_an_update_waits_for_the_player_or_the_next_visit(new_player, server, next_build, agrees):
    player = installed_with_a_game(new_player)
    [script] = next_build.glob("assets/*/main.js")
    server.folder = next_build
    player.page.dispatch_event("body", "visibilitychange")
    player.sees("A new version is ready")
    server.stop()
    player.remove(LINE[1])
    assert not is_updated(player)
    if agrees:
        player.press("Update")
    else:
        player.page.reload()
    wait_for_update(player, script)
    player.ready().remove(LINE[2])
    player.sees_number("cards-left", 46)


@pytest.mark.parametrize("fault", [if_thorough("missing"), "cut short"])
def test_a_broken_update_leaves_the_old_version_working(new_player, server, next_build, fault):
    player = installed_with_a_game(new_player)
    [script] = next_build.glob("assets/*/main.js")
    if fault == "missing":
        script.unlink()
    else:
        script.write_bytes(script.read_bytes()[:1000])
    server.folder = next_build
    ending = player.page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          return new Promise((resolve) => {
            installing.onstatechange = () => resolve(installing.state);
          });
        }"""
    )
    assert ending == "redundant"
    server.stop()
    player.reload().remove(LINE[1])
    assert not is_updated(player)
    player.errors.clear()  # The browser logs the file that it refused.


@pytest.mark.parametrize("base_url", [None, "https://cards.example/faceup/"])
def test_the_single_file_plays_from_disk(new_player, parts, tmp_path, base_url):
    file = tmp_path / "faceup.html"
    if base_url:
        file.write_bytes(single_page(parts._replace(base_url=base_url)))
    else:
        shutil.copy(DIST / "faceup.html", file)
    # Chromium may lose a file's localStorage if a test's script writes to it before the page loads.
    player = new_player(file.as_uri(), offline=True, is_new_to_help=True)
    player.arrive_early("#/classic/1").press("Share")
    assert player.clipboard() == f"{base_url or 'Paste this into Face Up: '}#/classic/1"
    player.hears("Text copied")
    if not base_url:
        player.start_engine().press("Hint", "Use help")
        player.follow_hint()
        player.arrive_early("#/classic/1").sees_so_many_cards(1)


@pytest.mark.parametrize("is_new", [False, True], ids=["the same version", "a new version"])
def test_an_evicted_cache_is_refilled_on_the_next_visit(
    new_player, server, next_build, is_new, thorough
):
    if thorough and not is_new:
        server.folder = DIST  # So that the engine, too, must start from what was refilled.
    player = installed_with_a_game(new_player)
    player.page.goto("about:blank")
    evict(player)
    if is_new:
        server.folder = next_build
    player.open().sees("Ready to play offline")
    assert is_updated(player) == is_new
    server.stop()
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload().open("#/classic/1").follow_hint()
    player.open("#/fourteen/1").sees_number("cards-left", 50)
    player.errors.clear()  # The browser logs each file that an old hash refused.


def test_offline_play_is_claimed_only_while_every_file_is_kept(new_player, host, shared_site):
    host.folder = shared_site
    host.answer("english.bin", DROPPED)
    player = new_player(host.url, offline=True).open()
    player.sees("Offline play is not set up yet. A part of the app could not be downloaded")
    host.mend(player)
    player.sees("Ready to play offline")

    host.answer("licences.txt", WEB_PAGE)
    evict(player)
    player.page.dispatch_event("body", "visibilitychange")
    player.sees("a web page in place of licences.txt")
    host.mend(player)
    player.sees("Ready to play offline")
    player.errors.clear()


def test_an_update_with_a_missing_file_says_so_and_comes_once_the_host_has_it(
    new_player, host, shared_parts, shared_site, tmp_path
):
    host.folder, parts = shared_site, shared_parts
    player = new_player(host.url, offline=True).open()
    player.sees("Ready to play offline")
    wheel = tmp_path / parts.runtime["wheel"].name
    wheel.write_bytes(parts.runtime["wheel"].read_bytes() + b"\0")
    changed = parts._replace(runtime=parts.runtime | {"wheel": wheel}, version=NEW_VERSION)
    write_site(tmp_path / "next", changed)
    host.folder = tmp_path / "next"
    host.answer(wheel.name, NOT_FOUND)
    player.page.dispatch_event("body", "visibilitychange")
    player.sees(f"A new version is held up. The server answered 404 for {wheel.name}")
    host.mend(player)
    player.sees("A new version is ready")
    player.errors.clear()

import shutil

import pytest
from playwright.sync_api import expect

from e2e.answers import win_of
from tools.environment import DIST
from tools.server import SiteHandler
from tools.site.assemble import gather_parts, write_site
from tools.site.page import single_page

LINE = win_of(1)
NEW_VERSION = "the next one"


@pytest.fixture(scope="module")
def parts():
    return gather_parts()


@pytest.fixture
def next_build(parts, tmp_path):
    changed = parts._replace(script=parts.script + b"\n// next", version=NEW_VERSION)
    write_site(tmp_path / "next", changed)
    return tmp_path / "next"


def is_updated(player):
    return NEW_VERSION in player.page.locator("#site").text_content()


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
    player.page.wait_for_selector(f"script[src*='{script.parent.name}']", state="attached")
    player.ready().remove(LINE[2])
    player.sees_number("cards-left", 46)


@pytest.mark.parametrize("fault", ["missing", "cut short"])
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
    player = new_player(file.as_uri(), offline=True).open("#/classic/1")
    player.follow_hint()
    player.press("Share")
    assert player.clipboard() == f"{base_url or 'Paste this into Face Up: '}#/classic/1"
    assert len(player.reload().cards()) == 1


@pytest.mark.parametrize(
    ("pattern", "kept", "cause"),
    [
        ("*.wasm", None, "404 for pyodide.asm.wasm"),
        ("*.wasm", 100_000, "WebAssembly"),
        ("faceup-*.whl", 1000, "zip"),
        ("python_stdlib.zip", 1000, ""),
        ("worker.js", None, "could not be loaded"),
    ],
)
def test_an_engine_that_cannot_start_says_why_and_retries(
    new_player, server, tmp_path, pattern, kept, cause
):
    server.folder = shutil.copytree(DIST, tmp_path / "broken")
    [file] = server.folder.rglob(pattern)
    if kept:
        file.write_bytes(file.read_bytes()[:kept])
    else:
        file.unlink()
    player = new_player()
    player.page.goto(f"{player.site}#/fourteen/1")
    expect(player.page.locator("html")).to_have_attribute("data-engine", "failed")
    player.is_alerted(cause)
    player.errors.clear()
    server.folder = DIST
    player.press("Retry")
    player.sees_number("cards-left", 52)


def test_a_silent_download_does_not_hang(new_player):
    player = new_player(script="Worker.prototype.postMessage = () => {};")
    player.page.clock.install()
    player.page.goto(f"{player.site}#/fourteen/1")
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.page.clock.fast_forward(31_000)
    player.is_alerted("stopped answering")


def test_a_host_with_the_wrong_type_for_wasm_still_works(new_player, serve):
    class Careless(SiteHandler):
        extensions_map = SiteHandler.extensions_map | {".wasm": "text/plain"}

    new_player(serve(handler=Careless).url).open("#/fourteen/1").sees_number("cards-left", 52)

"""The site inside another site's page."""

import copy
import re

import pytest
from playwright.sync_api import expect

from e2e.answers import win_of
from tools.environment import ROOT
from tools.server import SiteServer

pytestmark = pytest.mark.windowed

LINE = win_of(1)
[SNIPPET] = re.findall(
    r"<iframe.*?</iframe>", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL
)
# As a browser that blocks third-party storage does.
NO_STORAGE_IN_FRAMES = """if (top !== self) for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
def framed(new_player, server, tmp_path):
    """The player at the outer page, and the same player inside its frame."""
    with SiteServer(tmp_path) as outer:

        def visit(sandbox=None, site=server.url, **options):
            frame = re.sub(r'src="[^#]*', f'src="{site}', SNIPPET).replace("/today", "/1")
            if sandbox:
                frame = frame.replace("<iframe", f'<iframe sandbox="{sandbox}"')
            (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
            player = new_player(site, viewport={"width": 600, "height": 800}, **options)
            # Another name for this machine, and so another site.
            player.page.goto(outer.url.replace("127.0.0.1", "localhost"))
            player.outside_requests.clear()
            inside = copy.copy(player)
            inside.page = player.page.main_frame.child_frames[0]
            return player, inside

        yield visit


def shared_link(inside):
    inside.press("Share")
    inside.sees("Text copied")
    link = inside.page.get_by_label("What is sent").inner_text()
    inside.press("Close")
    return link


def in_new_tab(player, press):
    tab = copy.copy(player)
    with player.context.expect_page() as opened:
        press()
    tab.page = opened.value
    return tab.ready()


@pytest.mark.parametrize("script", [None, NO_STORAGE_IN_FRAMES], ids=["storage", "no storage"])
def test_the_docs_snippet_plays_quietly_and_its_games_go_along_to_a_tab(framed, script):
    player, inside = framed(script=script)
    inside.ready().remove(*LINE[:2])
    assert shared_link(inside) == f"{player.site}#/fourteen/1"
    inside.follow("Home")
    inside.sees("4 of 52 cards out")
    expect(inside.page.get_by_text("last only until you leave")).to_have_count(1 if script else 0)
    expect(inside.page.get_by_role("alert")).to_have_count(0)
    inside.page.get_by_text("4 of 52 cards out").click()
    tab = in_new_tab(player, lambda: inside.press("Menu", "Open in its own tab"))
    tab.sees_number("cards-left", 48)
    tab.reload().remove(LINE[2])
    assert tab.button("Open in its own tab").count() == 0


def test_a_frame_that_keeps_nothing_says_so_first_and_promises_no_streak(framed):
    player, inside = framed(script=NO_STORAGE_IN_FRAMES)
    expect(inside.ready().page.get_by_text("last only until you leave")).to_be_in_viewport()
    inside.follow("Home")
    inside.follow("Poker Classic")
    inside.tap_cells(*range(25))
    inside.sees("Your first full grid")
    expect(inside.page.get_by_text("streak")).to_have_count(0)
    in_new_tab(player, lambda: inside.press("Keep them")).sees("1-day streak")


def test_a_frames_links_use_the_base_url(framed, serve, build, shared_parts):
    server = serve(build(shared_parts._replace(base_url="https://cards.example/")))
    _, inside = framed(site=server.url)
    assert shared_link(inside.ready()) == "https://cards.example/#/fourteen/1"


def test_a_backup_that_a_frame_may_block_is_not_called_saved(framed):
    player, inside = framed(sandbox="allow-scripts allow-same-origin")
    inside.ready().remove(LINE[0])
    inside.press("Menu", "Settings", "Save a backup")
    inside.is_alerted("If no file was saved")
    inside.press("Open in its own tab")
    expect(inside.page.get_by_label("Text to copy")).to_have_value(f"{player.site}#/settings")
    player.errors.clear()  # The browser logs what it blocked.


def test_a_frame_with_no_origin_says_so_and_leads_out(framed):
    player, inside = framed(sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox")
    inside.is_alerted("allow-same-origin")
    in_new_tab(player, lambda: inside.follow("Open in its own tab")).remove(LINE[0])
    player.errors.clear()

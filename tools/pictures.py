"""Redraws the icons, the link preview and the manual's pictures: `python -m tools.pictures`."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from pyengine.games.poker.grid import CELLS
from tools.browsers import KNOWS_HELP, chromium_options
from tools.environment import DIST, ROOT
from tools.server import SiteServer

STATIC = ROOT / "web/static"
SCREENS = (
    ("#/", "light", None),
    ("#/fourteen/1", "light", 3),
    ("#/puzzle/2027-01-01", "dark", 6),
    ("#/classic/1", "dark", CELLS),
)
RULEBOOK = {"fourteen": 0, "classic": 11, "puzzle": 4}  # how many hints are followed first


def draw_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((STATIC / "icon.svg").as_uri())
        page.screenshot(path=STATIC / f"icon-{size}.png")


def screenshot(page: Page, url: str, hints: int | None) -> bytes:
    """The screen after following some hints, with the next one on show."""
    page.goto(url)
    for number in range(0 if hints is None else min(hints + 1, CELLS)):
        page.get_by_role("button", name="Hint").click()
        page.wait_for_selector("[data-hint], [data-mark=look]")
        if not page.locator("[data-hint]").count():
            page.get_by_role("button", name="Show the move").click()
        page.wait_for_selector("[data-hint]")
        if number != hints:
            for spot in page.query_selector_all("[data-hint]"):
                spot.click()
            page.wait_for_selector("[data-hint]", state="detached")
    if hints == CELLS:
        page.get_by_text("The coach, a computer player").wait_for()
        page.wait_for_selector(".highlight")
    page.mouse.move(0, 0)
    return page.screenshot()


def phone(browser: Browser, site: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 760}, reduced_motion="reduce")
    page.add_init_script(KNOWS_HELP)
    page.goto(site)
    page.get_by_text("Ready to play offline").wait_for(timeout=120_000)
    page.wait_for_selector(".daily .level")
    return page


def phone_screens(browser: Browser, site: str) -> list[bytes]:
    page, images = phone(browser, site), []
    for link, theme, hints in SCREENS:
        page.emulate_media(color_scheme="dark" if theme == "dark" else "light")
        images.append(screenshot(page, site + link, hints))
    page.emulate_media(color_scheme="light")
    page.goto(f"{site}#/learn/fourteen")
    page.wait_for_selector(".lesson")
    return [*images, page.screenshot(), standings(page, site)]


def standings(page: Page, site: str) -> bytes:
    """Two players of one device have each begun today's dailies."""
    for game, hints in RULEBOOK.items():
        screenshot(page, f"{site}#/{game}/today", hints + 4)
    page.goto(f"{site}#/settings")
    page.get_by_role("button", name="Add a player").click()
    page.fill("dialog [name=own]", "Ana")
    page.fill("dialog [name=theirs]", "Bo")
    page.evaluate(KNOWS_HELP.replace("faceup:", "faceup-2:"))
    page.get_by_role("button", name="Add and switch").click()
    page.wait_for_selector(".masthead .whose")
    for game in RULEBOOK:
        screenshot(page, f"{site}#/{game}/today", 6)
    page.goto(f"{site}#/standings")
    page.wait_for_selector(".league")
    return page.screenshot()


def draw_rulebook(browser: Browser, site: str) -> None:
    page = phone(browser, site)
    for game, hints in RULEBOOK.items():
        (ROOT / f"docs/{game}.png").write_bytes(screenshot(page, f"{site}#/{game}/1", hints))


def draw_poster(browser: Browser, path: Path, screens: list[bytes], size: ViewportSize) -> None:
    style = (
        "body{margin:0;height:100vh;display:flex;gap:20px;align-items:center;"
        "justify-content:center;background:#2b5242}"
        f"img{{width:{90 / len(screens)}vw;border-radius:18px}}"
    )
    images = (f'<img src="data:image/png;base64,{b64encode(one).decode()}">' for one in screens)
    page = browser.new_page(viewport=size)
    page.set_content(f"<style>{style}</style>{''.join(images)}")
    page.screenshot(path=path)


if __name__ == "__main__":
    with SiteServer(DIST) as server, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**chromium_options())
        draw_icons(chromium)
        draw_rulebook(chromium, server.url)
        screens = phone_screens(chromium, server.url)
        draw_poster(
            chromium,
            STATIC / "preview.png",
            screens[: len(SCREENS)],
            {"width": 1200, "height": 630},
        )
        draw_poster(chromium, ROOT / "docs/screens.png", screens, {"width": 2000, "height": 660})

"""Pasting a group's chat, and what it does to the next move, in Chromium."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from playwright.sync_api import Page, sync_playwright

from pyengine.core.game import Deal
from pyengine.core.rules import move_text
from pyengine.group.set_links import Sent, set_link
from pyengine.group.sets import day_set
from pyengine.text.challenges import Challenge
from tools.bench.moves import SEARCHES_END_MS
from tools.bench.page import Isolated, fresh_profile, visit
from tools.environment import DIST
from tools.server import SiteServer

# Days and players. The first is the baseline for the others.
CHATS = ((30, 20), (300, 20), (30, 200))
SWAPS = 14
ROUNDS = 10
MOVES_A_ROUND = 25
PAUSE_MS = 100
MEGABYTES = "performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes / 1e6)"
WATCH_PROGRESS = """() => {
  window.shown = new Set();
  setInterval(() => shown.add(document.querySelector("dialog progress")?.value), 20);
}"""


def messages(days: int, players: int) -> Iterator[str]:
    """Each player shares all three dailies each day. The moves are legal, and the rest made up."""
    chance = Random(1)
    for back in reversed(range(days)):
        dailies = day_set(date.today() - timedelta(days=back))
        for number in range(players):
            name = f"Player {number}".encode()
            link = set_link(dailies, [_result(deal, chance) for deal in dailies.deals])
            signed = link.replace("beat=", f"by={name.hex()}-z{sum(name):x}&beat=")
            words = (
                f"Face Up solitaire · {dailies.title}\n" + "A line about one game's result\n" * 3
            )
            yield f"07:10 - {name.decode()}: {words}https://example.org/faceup/{signed}\n"


def _result(deal: Deal[Any], chance: Random) -> Sent:
    state, moves = deal.dealt, list[str]()
    while (legal := deal.game.rules.legal_moves(state)) or (legal is None and len(moves) < SWAPS):
        moves.append(move_text(chance.choice(legal) if legal else chance.sample(range(25), 2)))
        state = deal.game.rules.after(state, moves[-1])
    fields = {"a": chance.randrange(10**7), "h": chance.randrange(2), "t": chance.randrange(900)}
    return Sent(deal, Challenge(tuple(moves), {**fields, "e": 240}))


def _moves_compared(pasted: Page, empty: Page, site: str) -> float:
    """On today's Puzzle, which every friend has played. The two profiles take turns."""
    times: dict[Page, list[float]] = {pasted: [], empty: []}
    for page in times:
        visit(page, f"{site}#/puzzle/today")
        page.wait_for_timeout(SEARCHES_END_MS)
    for page in [*times] * ROUNDS:
        times[page] += page.evaluate(f"probe.swaps({MOVES_A_ROUND}, {PAUSE_MS})")
    return median(times[pasted]) / median(times[empty])


def _seconds_to(page: Page, link: str, landmark: str) -> float:
    began = perf_counter()
    page.evaluate("(link) => { location.hash = link }", link)
    page.wait_for_selector(landmark)
    return perf_counter() - began


def _paste(page: Page, chat: bytes) -> dict[str, float]:
    _seconds_to(page, "#/standings", ".group .panel")
    before = page.evaluate(MEGABYTES)
    page.get_by_role("button", name="Paste the chat").click()
    page.evaluate(WATCH_PROGRESS)
    began = perf_counter()
    file: Any = {"name": "chat.txt", "mimeType": "text/plain", "buffer": chat}
    page.locator("dialog [type=file]").set_input_files(file)
    page.get_by_text("Results added").first.wait_for(timeout=600_000)
    page.wait_for_selector(".league")
    figures = {"MB of text": len(chat) / 1e6, "s to the table": perf_counter() - began}
    figures["steps of progress"] = page.evaluate("shown.size")
    figures["MB more memory"] = page.evaluate(MEGABYTES) - before
    figures["s to Home"] = _seconds_to(page, "#/", ".home[aria-busy=false]")
    return figures


def run() -> None:
    baseline: dict[str, float] = {}
    for days, players in CHATS:
        chat = "".join(messages(days, players)).encode()
        with (
            SiteServer(DIST, handler=Isolated) as server,
            sync_playwright() as driver,
            fresh_profile(driver) as page,
            fresh_profile(driver) as empty,
        ):
            visit(page, f"{server.url}#/fourteen/1")
            figures = _paste(page, chat)
            slowing = _moves_compared(page, empty, server.url)
        baseline = baseline or figures
        print(f"{days} days of {players} players, {3 * days * players:,} results:")
        for name, figure in figures.items():
            print(f"  {figure:.2f} {name}, {figure / baseline[name]:.2f} of the first chat's")
        print(f"  A move takes {slowing:.2f} of its time with no friends' results", flush=True)

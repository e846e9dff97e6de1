"""The searches in Chromium, timed from the page's request to the worker's answer."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

from pyengine.api import fourteen_deal, link
from pyengine.api.fourteen.reading import Variant
from pyengine.app.courses import STEPS_PER_LEVEL
from pyengine.core.course import LEVELS
from pyengine.core.search import finish
from pyengine.games.fourteen.solve.solver import winning_line
from tools.bench.page import fresh_profile, spread, visit
from tools.environment import DIST
from tools.server import SiteServer

FOURTEEN_DEALS = 2000
LOST_GAMES: dict[Variant, int] = {"fourteen": 400, "double-fourteen": 50}
DRILLS = 200
COACH_GAMES = 20
HINTED_GAMES = 20


def share_within(name: str, times: Sequence[float], limit: int) -> None:
    print(f"  {name} within {limit} ms: {sum(ms <= limit for ms in times) / len(times):.1%}")


def fourteen(page: Page) -> None:
    deals = [page.evaluate("n => probe.fourteen(n)", n) for n in range(1, FOURTEEN_DEALS + 1)]
    verdicts = [deal["verdict"] for deal in deals]
    spread("Verdict", verdicts, 99)
    share_within("verdicts", verdicts, 100)
    spread("First look at an impossible deal", [one["look"] for one in deals if "look" in one], 95)


def losses(page: Page) -> None:
    for game, count in LOST_GAMES.items():
        found = [page.evaluate("link => probe.loss(link)", link) for link in _stuck(game, count)]
        for name, key in (("What a move cost", "look"), ("Why not another", "another")):
            spread(f"{name}, in {game}", [one[key] for one in found], 95)
        share_within("first looks", [one["look"] for one in found], 1000)


def _stuck(game: Variant, count: int) -> Iterator[str]:
    """Links to games of winnable deals, played at random to a dead end."""
    for number in range(1, count + 1):
        dealt = position = fourteen_deal(number, game)
        draw, moves = Random(number), []
        while legal := position.legal_moves():
            moves.append(draw.choice(legal))
            position = position.play(moves[-1])
        if position.stuck and finish(winning_line(dealt)):
            yield link(number, game, moves)


def drills(page: Page) -> None:
    """From asking for a drill to its board, at each level in turn."""
    wishes = [(STEPS_PER_LEVEL * (n % LEVELS), (n + 0.5) / DRILLS) for n in range(DRILLS)]
    times = [page.evaluate("wish => probe.drill(...wish)", wish) for wish in wishes]
    spread("Drill", times, 95)
    for level in range(LEVELS):
        print(f"  level {level + 1}: median {median(times[level::LEVELS]):.0f} ms")


def puzzle(page: Page) -> None:
    year = (str(date(2027, 1, 1) + timedelta(days=offset)) for offset in range(365))
    days = [page.evaluate("day => probe.puzzle(day)", day) for day in year]
    for name, limit in (("target", 300), ("proof", 1000), ("par", 3000)):
        times = [day[name] for day in days]
        spread(f"Puzzle {name}", times, 95)
        share_within("days", times, limit)
    print(f"  days proven: {sum(day['proven'] for day in days)} of {len(days)}")


def hints(page: Page) -> None:
    games = [page.evaluate("n => probe.hints(n, 20)", n) for n in range(1, HINTED_GAMES + 1)]
    spread("Puzzle hint, on a new route", [ms for game in games for ms in game[2::2]], 95)
    spread("Puzzle hint, on its route", [ms for game in games for ms in game[1::2]], 95)


def coach(page: Page) -> None:
    games = [page.evaluate("n => probe.coach(n)", n) for n in range(1, COACH_GAMES + 1)]
    first, *rest = (ms for game in games for ms in game)
    spread("Coach, a move", rest, 99)
    print(f"  the first move, with loading the weights: {first:.0f} ms")
    chances = [(n + 0.5) / DRILLS for n in range(DRILLS)]
    spread("Classic drill", [page.evaluate("x => probe.classicDrill(x)", x) for x in chances], 95)


def moves(page: Page) -> None:
    spread("A move drawn, with no search", page.evaluate("probe.swaps(200)"), 99)
    times = page.evaluate("probe.swapsWhileSearching(200)")
    spread("A move drawn, during searches", times, 99)
    share_within("moves", times, 50)


def run() -> None:
    with SiteServer(DIST) as server, sync_playwright() as driver, fresh_profile(driver) as page:
        visit(page, f"{server.url}#/puzzle/1")
        page.evaluate("navigator.serviceWorker.ready")
        page.evaluate("probe.puzzle('1')")  # Or the page's own searches would delay the first.
        for measure in (fourteen, losses, drills, puzzle, hints, coach, moves):
            measure(page)

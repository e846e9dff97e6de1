"""What the Chromium benchmarks share."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

import pyengine
from tools.browsers import chromium_options
from tools.environment import DIST, NODE_MODULES
from tools.server import SiteHandler, SiteServer

PROBE = Path(__file__).with_name("probe.js").read_text().replace("export {};", "")
START_PYODIDE = """async ([sources, code]) => {
  const { loadPyodide } = await import(`${location.href}pyodide.mjs`);
  const pyodide = await loadPyodide();
  for (const [path, text] of Object.entries(JSON.parse(sources))) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.replace(/[^/]*$/, "")}`);
    pyodide.FS.writeFile(path, text);
  }
  window.python = pyodide.runPython(code);
}"""


class Isolated(SiteHandler):
    """Chromium measures memory only for a page with these headers."""

    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


@contextmanager
def fresh_profile(playwright: Playwright) -> Iterator[Page]:
    """A page in a profile on disk, whose caches behave as a player's do."""
    options = chromium_options()
    options["args"] = [*options["args"], "--enable-blink-features=ForceEagerMeasureMemory"]
    with (
        TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder, viewport={"width": 390, "height": 844}, **options
        ) as context,
    ):
        context.set_default_timeout(120_000)
        context.add_init_script(PROBE)
        yield context.pages[0]


def visit(page: Page, url: str) -> dict[str, float]:
    """Load a game afresh, and say when its board was drawn and when it could be played."""
    page.goto("about:blank")
    page.goto(url)
    moments: dict[str, float] = page.evaluate(
        "probe.drawn(() => probe.moments.playable && probe.moments.board).then(() => probe.moments)"
    )
    return moments


@contextmanager
def site_and_stock() -> Iterator[tuple[Page, str, str]]:
    """A page on the installed site, with the addresses of that and of stock Pyodide's folder."""
    with (
        SiteServer(DIST) as server,
        SiteServer(NODE_MODULES / "pyodide") as stock,
        sync_playwright() as driver,
        fresh_profile(driver) as page,
    ):
        visit(page, f"{server.url}#/puzzle/1")
        page.evaluate("navigator.serviceWorker.ready")
        yield page, server.url, stock.url


def run_python(page: Page, code: str) -> None:
    """The site's worker lets no code in, so this takes a page that is at stock Pyodide's folder.

    The code can import the engine. It ends with a function, which the page then has as `python`.
    """
    package = Path(pyengine.__file__).parent
    sources = {
        path.relative_to(package.parent).as_posix(): path.read_text(encoding="utf-8")
        for path in package.rglob("*.py")
    }
    page.evaluate(START_PYODIDE, [json.dumps(sources), code])


def spread(name: str, times: Sequence[float], percentile: int) -> None:
    ordered = sorted(times)
    median, high = (ordered[len(ordered) * share // 100] for share in (50, percentile))
    print(
        f"{name}: mean {sum(ordered) / len(ordered):.1f} ms, median {median:.1f}, "
        f"{percentile}th percentile {high:.1f}, worst {ordered[-1]:.1f} (of {len(ordered):,})",
        flush=True,
    )

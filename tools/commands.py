"""What each command of build.py does."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

from tools import browsers
from tools.environment import DIST, PYTHON, ROOT, program, run
from tools.server import SiteServer
from tools.site.assemble import build_site
from tools.site.catalogues import CatalogueError

BENCHMARKS = (
    "fourteen",
    "odds",
    "spreads",
    "proofs",
    "strategy",
    "poker",
    "worst_grids",
    "within",
    "poker_strategy",
    "coach",
    "any_table",
    "line_values",
    "searches",
    "pasting",
    "moving",
    "slices",
    "moves",
    "startup",
)


def build(base_url: str | None = None) -> None:
    try:
        build_site(DIST, base_url)
    except CatalogueError as error:
        sys.exit(str(error))
    print(f"Built {DIST}", flush=True)


def serve(port: int) -> None:
    build()
    try:
        server = SiteServer(DIST, port=port)
    except OSError as error:
        sys.exit(f"cannot serve on port {port} ({error.strerror}): choose another with --port")
    print(f"Play at {server.url} (Ctrl-C stops)", flush=True)
    server.serve_forever()


def _check_python() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo")


def _test_in_node() -> None:
    """Its report is printed in one piece."""
    command = [program("npm"), "test", "--silent"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    sys.stdout.buffer.write(b"\n" + done.stdout)
    sys.stdout.flush()
    done.check_returncode()


def test(all_browsers: bool, thorough: bool) -> None:
    # Containers often set this, and then each of hundreds of processes compiles what it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pytest: list[str | Path] = [PYTHON, "-m", "pytest", "-q", "-n", "2", "--dist", "worksteal"]
    pytest += ["--thorough"] if thorough else []
    if thorough:
        os.environ.setdefault("FACEUP_SEEDS", "500")
    with ThreadPoolExecutor() as other_core:
        python_checks = other_core.submit(_check_python)
        run(program("npm"), "run", "--silent", "check")
        build()
        python_checks.result()
        # They take turns on one core, and often wait, so the engine's tests go on meanwhile.
        node_tests = other_core.submit(_test_in_node)
        run(*pytest)
        node_tests.result()
    browsers.ensure_chromium()
    missing = browsers.missing()
    if missing and all_browsers:
        sys.exit(f"not installed: {', '.join(missing)}")
    run(*pytest, "e2e")
    if missing:
        print(f"Skipped, as not installed: {', '.join(missing)}")


def bench(parts: list[str]) -> None:
    if unknown := set(parts) - set(BENCHMARKS):
        sys.exit(f"no benchmark named {min(unknown)}: choose from {', '.join(BENCHMARKS)}")
    build()
    for part in parts or BENCHMARKS:
        print(f"\n== {part} ==", flush=True)
        import_module(f"tools.bench.{part}").run()

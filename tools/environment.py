"""The project's folders, and the tools that it installs for itself. Standard library only."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
WORK = ROOT / ".build"
NODE_MODULES = ROOT / "node_modules"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH: install Node 20 or later")


def when_changed(inputs: list[Path], stamp: Path, make: Callable[[], None]) -> None:
    """Call `make` unless it last succeeded on inputs with the same contents."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(digest)


def _has_pip() -> bool:
    """A failed first run leaves a Python without it. So can a new version of the system's."""
    check = [str(PYTHON), "-c", "import pip"]
    return PYTHON.exists() and subprocess.call(check, stderr=subprocess.DEVNULL) == 0


def prepare_python() -> None:
    if not _has_pip() and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit("cannot make .venv: on Debian or Ubuntu, install python3-venv and run this again")
    requirements = ROOT / "requirements-dev.txt"
    # Most of what is installed is never imported, so compiling it all would double the time.
    options = ["-q", "--disable-pip-version-check", "--no-compile", "-r", str(requirements)]
    when_changed(
        [requirements], VENV / "installed", lambda: run(PYTHON, "-m", "pip", "install", *options)
    )


def prepare() -> None:
    def install_node_tools() -> None:
        run(program("npm"), "ci", "--no-audit", "--no-fund", "--ignore-scripts")

    with ThreadPoolExecutor() as other_core:
        installing = other_core.submit(prepare_python)
        when_changed([ROOT / "package-lock.json"], NODE_MODULES / ".installed", install_node_tools)
        installing.result()

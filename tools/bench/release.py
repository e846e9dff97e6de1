"""An earlier release, taken from the history, for benchmarks to run beside."""

import io
import subprocess
import tarfile
from pathlib import Path

from tools.environment import PYTHON, ROOT, WORK, program

RELEASE = "4f7d563"


def released_sources() -> Path:
    folder = WORK / RELEASE
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as sources:
            sources.extractall(folder)
    return folder


def released_site() -> Path:
    folder = released_sources()
    if not (folder / "dist/faceup.html").exists():
        if not (folder / ".venv").exists():
            (folder / ".venv").symlink_to(ROOT / ".venv")
        install = [program("npm"), "ci", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(install, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        build = "from tools.commands import build; build()"
        subprocess.run([PYTHON, "-c", build], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "dist"

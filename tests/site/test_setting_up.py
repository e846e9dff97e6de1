"""A first run of build.py, on machines that are not ready for it."""

import ast
import os
import shutil
import subprocess
import sys
import venv

import pytest

from tools.environment import ROOT


@pytest.fixture
def project(tmp_path):
    """It has nothing to install, and so needs no network."""
    (tmp_path / "tools").mkdir()
    for name in ("build.py", "tools/__init__.py", "tools/environment.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "requirements-dev.txt").touch()
    return tmp_path


def python(project, code):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)


def test_an_old_python_is_told_so_before_it_reads_any_other_file(project):
    ast.parse((project / "build.py").read_bytes(), feature_version=(3, 7))
    shutil.rmtree(project / "tools")
    done = python(
        project, "import sys; sys.version_info = (3, 9); sys.version = '3.9.2 x'; import build"
    )
    assert done.stderr == "Face Up needs Python 3.11 or later, and this is 3.9.2\n"


def test_a_first_run_that_could_not_make_its_environment_is_mended_by_the_next(project):
    prepare = "from tools.environment import *; prepare_python(); run(PYTHON, '-c', 'import pip')"
    # Without python3-venv, Debian's venv fails, and leaves all but pip.
    (project / "venv.py").write_text("raise SystemExit(1)")
    assert "install python3-venv" in python(project, prepare).stderr
    venv.create(project / ".venv", symlinks=os.name != "nt")
    (project / "venv.py").unlink()
    assert python(project, prepare).returncode == 0

    (project / ".venv/kept").touch()
    assert python(project, prepare).returncode == 0
    assert (project / ".venv/kept").exists()


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_checkout_for_windows_has_the_same_bytes(tmp_path):
    files = {"main.js": b"a;\nb;\n", "run": b"#!/bin/sh\n", "weights.bin": b"1\r\n2\n"}
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    # A hook's variables would name the project's own repository.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for command in ("init", "add .", "checkout-index --all --prefix=out/"):
        git = ["git", "-c", "core.autocrlf=true", "-c", "core.safecrlf=false", *command.split()]
        subprocess.run(git, cwd=tmp_path, env=variables, check=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files

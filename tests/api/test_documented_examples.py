"""The examples in the manual are run as they are written."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import pyengine
from pyengine.cli.main import main

MANUAL = Path(__file__).parents[2] / "docs" / "command-line-and-api.md"
TEXT = MANUAL.read_text(encoding="utf-8")
COMMANDS = re.findall(r"^\$ faceup (.*)\n((?:(?!\$ |```).*\n)*)", TEXT, re.MULTILINE)


def test_python_examples():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[row[0] for row in COMMANDS])
def test_command_examples(command, shown, capsys):
    main(shlex.split(command))
    pattern = ".*".join(map(re.escape, shown.split("...")))
    assert re.fullmatch(pattern, "".join(capsys.readouterr()), re.DOTALL)


@pytest.mark.parametrize("name", pyengine.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(pyengine, name)
    assert name in dir(pyengine)
    assert re.search(f"`{name}[`(]", TEXT)

"""The examples in the manual, and in each earlier release's, are run as they are written."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import pyengine
from pyengine.cli.main import main

MANUAL = Path(__file__).parents[2] / "docs" / "command-line-and-api.md"
TEXT = MANUAL.read_text(encoding="utf-8")
FOURTEEN_EXAMPLE = MANUAL.with_name("why-deals-are-impossible.md")
POKER_EXAMPLE = MANUAL.with_name("writing-a-player.md")
SEARCHES = MANUAL.with_name("searches.md")
# What a release promised must stay true, so these copies are never edited, nor formatted.
RELEASES = Path(__file__).parent / "releases"
MANUALS = [MANUAL, *sorted(RELEASES.glob("manual-*.txt"))]
READMES = [MANUAL.parents[1] / "README.md", *sorted(RELEASES.glob("readme-*.txt"))]
COMMAND = re.compile(r"^\$ faceup (.*)\n((?:(?!\$ |```).*\n)*)", re.MULTILINE)
COMMANDS = [
    pytest.param(command, shown, id=f"{manual.stem}: {command}")
    for manual in MANUALS
    for command, shown in COMMAND.findall(manual.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize(
    "manual",
    [*MANUALS, POKER_EXAMPLE, SEARCHES, pytest.param(FOURTEEN_EXAMPLE, marks=pytest.mark.thorough)],
    ids=lambda manual: manual.stem,
)
def test_python_examples(manual):
    results = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize(("command", "shown"), COMMANDS)
def test_command_examples(command, shown, capsys, monkeypatch):
    monkeypatch.chdir(MANUAL.parents[1])
    main(shlex.split(command))
    pattern = ".*".join(map(re.escape, shown.split("...")))
    assert re.fullmatch(pattern, "".join(capsys.readouterr()), re.DOTALL)


@pytest.mark.parametrize("readme", READMES, ids=lambda readme: readme.stem)
def test_the_commands_in_a_readme_succeed(readme):
    commands = re.findall(r"^faceup (.*)", readme.read_text(encoding="utf-8"), re.MULTILINE)
    assert {main(shlex.split(command, comments=True)) for command in commands} == {0}


def test_the_example_player_gets_the_same_result_from_a_file(tmp_path, monkeypatch, capsys):
    text = POKER_EXAMPLE.read_text(encoding="utf-8")
    _, player, *_, comparison = doctest.DocTestParser().get_examples(text)
    monkeypatch.chdir(tmp_path)
    Path("player.py").write_text(player.source, encoding="utf-8")
    for command in re.findall(r"^faceup (.*)", text, re.MULTILINE):
        assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out.endswith(comparison.want)


@pytest.mark.parametrize("name", pyengine.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(pyengine, name)
    assert name in dir(pyengine)
    assert re.search(f"`{name}[`(]", TEXT)

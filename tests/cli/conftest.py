import json
import shlex

import pytest

from pyengine.cli.main import main


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def shown(capsys):
    def run(command):
        assert main(shlex.split(command)) == 0
        output, errors = capsys.readouterr()
        assert not errors or errors.startswith("faceup: This is not a full deal")
        return output

    return run


@pytest.fixture
def answer(shown):
    return lambda command: json.loads(shown(command + " --json"))

"""What only a real process shows: workers, signals, pipes and terminals."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pty = pytest.importorskip("pty", reason="needs POSIX terminals and signals")
termios = pytest.importorskip("termios")

PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
WITH_START_METHOD = (
    "import multiprocessing, sys; from pyengine.cli.main import main; "
    "multiprocessing.set_start_method(sys.argv[1]); sys.exit(main(sys.argv[2:]))"
)


def start(command, method=None, **options):
    program = ["-c", WITH_START_METHOD, method] if method else ["-m", "pyengine"]
    return subprocess.Popen(
        [sys.executable, *program, *command.split()],
        cwd=Path(__file__).parents[2],
        **PIPES | options,
    )


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_give_the_answers_of_one_process(method):
    one, two = (
        start(f"fourteen census 1 250 --json --jobs {jobs}", method).communicate()
        for jobs in (1, 2)
    )
    assert json.loads(two[0])["deals"] == 250
    assert two == (one[0], b"")


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_is_quiet(method):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with start(
        "fourteen census 1 2147483647 --jobs 2",
        method,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as census:
        bar = os.read(screen, 4096)
        os.killpg(census.pid, signal.SIGINT)
        # This returns only when every worker has let go of the pipe.
        output, _ = census.communicate()
    os.write(terminal, b".")
    afterwards = os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert b"/2147483647" in bar
    assert (census.returncode, output) == (130, b"")
    assert b"\n" not in afterwards


@pytest.mark.parametrize("command", ["fourteen deal 1", "--help"])
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(command, stdout=writer)
    os.close(writer)
    assert process.communicate()[1] == b""
    assert process.returncode in {0, 141}


def test_suit_symbols_survive_a_narrow_encoding():
    output, _ = start(
        "fourteen deal 1", env={**os.environ, "PYTHONIOENCODING": "ascii"}
    ).communicate()
    assert "J♦" in output.decode()

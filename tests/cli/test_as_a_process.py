"""What only a real process shows: workers, signals, pipes and terminals."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

pty = pytest.importorskip("pty", reason="needs POSIX terminals and signals")
termios = pytest.importorskip("termios")

HERE = Path(__file__).parent
EVERY_DEAL = "fourteen census 1 2147483647 --jobs 2"
HUNG_SECONDS = 60
EARLIER_RUN = "deal,winnable,most_cards,difficulty,random_wins\n3,false,4,impossible,0.0\n"
each_start_method = pytest.mark.parametrize(
    "method", ["fork", "spawn", pytest.param("forkserver", marks=pytest.mark.thorough)]
)


@pytest.fixture
def start(tmp_path):
    """Starts faceup in an empty folder and in a process group of its own, as a shell would."""
    started = []

    def start_one(command, method=None, stage="plain", *, closed=(), ignored=(), env=(), **streams):
        def prepare():
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, signal.SIG_IGN if number in ignored else signal.SIG_DFL)
            for descriptor in closed:
                os.close(descriptor)

        program = [HERE / "staged_faceup.py", method, stage] if method else ["-m", "pyengine"]
        process = subprocess.Popen(
            [sys.executable, *program, *command.split()],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(HERE.parents[1]), **dict(env)},
            bufsize=0,
            start_new_session=True,
            preexec_fn=prepare,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        )
        started.append(process)
        return process

    yield start_one
    for process in started:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@pytest.fixture
def broken_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def ending(process):
    """Status, output and errors. Workers hold the pipes too, so an orphan makes this fail."""
    output, errors = process.communicate(timeout=HUNG_SECONDS)
    return process.returncode, output, errors


def busy_workers(process, count=2):
    return [int(process.stdout.readline()) for _ in range(count)]


@each_start_method
def test_workers_give_the_answers_of_one_process(start, method):
    one, two = (
        ending(start(f"fourteen census 1 250 --json --jobs {jobs}", method)) for jobs in (1, 2)
    )
    assert json.loads(two[1])["deals"] == 250
    assert two == (0, one[1], b"")


@each_start_method
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_is_quiet(start, method):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    census = start(EVERY_DEAL, method, stderr=terminal)
    bar = os.read(screen, 4096)
    os.killpg(census.pid, signal.SIGINT)
    status, output, _ = ending(census)
    os.write(terminal, b".")
    afterwards = os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert b"/2147483647" in bar
    assert (status, output) == (130, b"")
    assert b"\n" not in afterwards


@each_start_method
def test_a_dead_worker_is_reported(start, method):
    census = start(EVERY_DEAL, method, "endless")
    os.kill(busy_workers(census)[-1], signal.SIGKILL)
    assert ending(census) == (1, b"", b"faceup: a worker process died, so there is no answer\n")


@each_start_method
def test_ctrl_c_as_a_worker_starts_is_not_lost(start, method):
    assert ending(start(EVERY_DEAL, method, "interrupted")) == (130, b"", b"")


@each_start_method
@pytest.mark.parametrize(
    ("senders", "number"),
    [
        pytest.param([os.killpg], signal.SIGINT, id="ctrl-c"),
        pytest.param([os.kill], signal.SIGTERM, id="kill"),
        pytest.param([os.kill, os.killpg], signal.SIGTERM, id="timeout"),
        pytest.param([os.kill], signal.SIGHUP, id="hang-up"),
    ],
)
def test_a_signal_ends_workers_in_the_middle_of_their_jobs(start, method, senders, number):
    census = start(EVERY_DEAL, method, "endless")
    busy_workers(census)
    for send in senders:
        send(census.pid, number)
    assert ending(census) == (128 + number, b"", b"")


def test_a_signal_just_before_the_wait_for_a_result_is_not_lost(start):
    status, _, errors = ending(start(EVERY_DEAL, "fork", "unwoken"))
    assert (status, errors) == (143, b"")


@each_start_method
def test_workers_follow_a_parent_that_is_killed_outright(start, method):
    census = start(EVERY_DEAL, method, "endless")
    busy_workers(census)
    census.kill()
    status, _, errors = ending(census)
    assert status == -signal.SIGKILL
    assert b"Traceback" not in errors


def test_a_signal_that_was_ignored_stays_ignored(start):
    census = start(EVERY_DEAL, "fork", "endless", ignored=[signal.SIGHUP])
    busy_workers(census)
    os.killpg(census.pid, signal.SIGHUP)
    census.terminate()
    assert ending(census) == (143, b"", b"")


@pytest.mark.parametrize("before", [{}, {"kept.svg": EARLIER_RUN}], ids=["new", "existing"])
@pytest.mark.parametrize(
    ("command", "jobs"), [("fourteen census 1 99 --csv", 1), ("poker study 2027 --plot", 2)]
)
def test_ctrl_c_leaves_the_folder_as_it_was(start, tmp_path, command, jobs, before):
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    process = start(f"{command} kept.svg --jobs {jobs}", "fork", "endless")
    busy_workers(process, jobs)
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process)[:2] == (130, b"")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before


def test_a_failed_run_leaves_the_folder_as_it_was(start, tmp_path):
    (tmp_path / "kept.csv").write_text(EARLIER_RUN)
    census = start(f"{EVERY_DEAL} --csv kept.csv", "fork", "endless")
    os.kill(busy_workers(census)[0], signal.SIGTERM)
    assert ending(census)[0] == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == [EARLIER_RUN]


@pytest.mark.parametrize(("cell", "status"), [("grid.index(None)", 0), ("None", 2)])
def test_a_player_has_its_input_and_its_files_but_not_the_output(start, tmp_path, cell, status):
    (tmp_path / "mine.py").write_text(
        "import os\nos.write(1, b'Thinking')\nlog = open('log.txt', 'w')\nlog.write(input())\n"
        f"def player(grid, card, table):\n    return {cell}\n"
    )
    compare = start("poker compare mine.py 1 1 --json", stdin=subprocess.PIPE)
    output, errors = compare.communicate(b"Typed\n", HUNG_SECONDS)
    assert (compare.returncode, errors[:8]) == (status, b"Thinking")
    assert output[:9] == (b"" if status else b'{"player"')
    assert (tmp_path / "log.txt").read_text() == "Typed"


def test_ctrl_c_ends_a_player_that_never_answers(start, tmp_path):
    (tmp_path / "mine.py").write_text("import time\nprint('Thinking')\ntime.sleep(999)")
    compare = start("poker compare mine.py 1 1")
    compare.stderr.readline()
    os.killpg(compare.pid, signal.SIGINT)
    assert ending(compare) == (130, b"", b"")


def test_rows_can_be_written_to_a_pipe(start):
    status, output, _ = ending(start("fourteen census 3 3 --csv /dev/stdout"))
    assert status == 0
    assert output.splitlines()[1].startswith(b"3,false,4,impossible")


@pytest.mark.parametrize("command", ["fourteen deal 1", "--help"])
def test_a_closed_pipe_is_quiet(start, broken_pipe, command):
    status, _, errors = ending(start(command, stdout=broken_pipe))
    assert errors == b""
    assert status in {0, 141}


@pytest.mark.parametrize(
    ("command", "descriptor", "wanted"),
    [
        ("fourteen deal -", 0, (2, b"", b"faceup: there are no cards\n")),
        ("fourteen deal 1", 1, (0, b"", b"")),
        ("--help", 1, (0, b"", b"")),
        ("fourteen deal 0", 2, (2, b"", b"")),
    ],
)
def test_a_closed_stream_acts_as_the_null_device(start, command, descriptor, wanted):
    assert ending(start(command, closed=[descriptor])) == wanted


@each_start_method
def test_workers_need_no_standard_streams(start, method, tmp_path):
    census = start("fourteen census 1 21 --jobs 2 --csv deals.csv", method, closed=[0, 1, 2])
    assert census.wait(HUNG_SECONDS) == 0
    assert len((tmp_path / "deals.csv").read_text().splitlines()) == 22


def test_output_that_cannot_be_written_is_one_line(start):
    with Path(os.devnull).open() as read_only:
        status, _, errors = ending(start("fourteen deal 1", stdout=read_only))
    assert (status, errors.count(b"\n")) == (2, 1)


def test_a_warning_that_nobody_reads_does_not_cost_the_answer(start, broken_pipe):
    status, output, _ = ending(start("fourteen solve #/fourteen/5H-9C --json", stderr=broken_pipe))
    assert (status, json.loads(output)["winnable"]) == (0, True)


def test_suit_symbols_survive_a_narrow_encoding(start):
    _, output, _ = ending(start("fourteen deal 1", env={"PYTHONIOENCODING": "ascii"}))
    assert "J♦" in output.decode()

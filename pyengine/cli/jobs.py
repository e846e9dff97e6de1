"""Long jobs: every core, a progress bar, and results in order as they come."""

import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from typing import TypeVar

from pyengine.api.progress import ProgressBar
from pyengine.cli.signals import leave_signals_to_parent, signals_held
from pyengine.core.search import Search

Result = TypeVar("Result")
Task = TypeVar("Task")
# Enough that one slow task seldom leaves the other workers idle.
TASKS_AHEAD_PER_WORKER = 16
# There a pool of more raises ValueError.
MOST_WORKERS_ON_WINDOWS = 61
# The longest that a signal waits to be acted on.
WAKE_SECONDS = 0.05


def each_result(
    work: Callable[[int], Result], numbers: range, *, jobs: int | None, unit: str, batch: int = 1
) -> Generator[Result, None, None]:
    """work(number) for each number. Nothing is kept, so a range may be of any length.

    A process takes `batch` numbers at a time. It may be a fresh interpreter, so `work` must be
    importable.
    """
    starts = range(0, len(numbers), batch)
    batches = (numbers[start : start + batch] for start in starts)
    do_batch = partial(_do_batch, work)
    processes = min(jobs or os.cpu_count() or 1, len(starts))
    with ExitStack() as stack:
        done: Iterator[list[Result]] = (
            stack.enter_context(pooled_map(do_batch, batches, processes))
            if processes > 1
            else map(do_batch, batches)
        )
        bar = _bar_in(stack, len(numbers), unit)
        for results in done:
            bar.update(len(results))
            yield from results


def each_result_apart(
    work: Callable[[int], Result], numbers: range, *, unit: str
) -> Generator[Result, None, None]:
    """work(number) for each number in turn, all in one fresh interpreter.

    Raises ChildProcessError if that dies. Unless a signal stops the command, it ends as a program
    does, with its open files written out.
    """
    with ExitStack() as stack:
        pool = ProcessPoolExecutor(1, get_context("spawn"), _start_worker)
        stack.enter_context(_workers(pool))
        bar = _bar_in(stack, len(numbers), unit)
        try:
            for number in numbers:
                yield _result_of(_submitted(pool, work, number))
                bar.update()
        except Exception:
            pool.shutdown()
            raise
        pool.shutdown()


def finish_in_view(search: Search[Result], doing: str) -> Result:
    """Its length is not known, so a terminal shows only the time, once that is over a second."""
    with ExitStack() as stack:
        with signals_held():
            shown = f"{doing}: {{elapsed}}"
            bar = ProgressBar(bar_format=shown, delay=1, disable=None, leave=False)
            stack.enter_context(bar)
        try:
            while True:
                next(search)
                bar.update()
        except StopIteration as end:
            answer: Result = end.value
            return answer


def _bar_in(stack: ExitStack, total: int, unit: str) -> ProgressBar:
    # Half made, the bar could not be closed.
    with signals_held():
        return stack.enter_context(ProgressBar(total=total, unit=unit, disable=None, leave=False))


def _do_batch(work: Callable[[int], Result], numbers: range) -> list[Result]:
    return [work(number) for number in numbers]


@contextmanager
def pooled_map(
    work: Callable[[Task], Result], tasks: Iterator[Task], workers: int
) -> Iterator[Iterator[Result]]:
    """Like `map`. Raises ChildProcessError if a worker dies."""
    if sys.platform == "win32":
        workers = min(workers, MOST_WORKERS_ON_WINDOWS)
    pending: deque[Future[Result]] = deque()

    def submit(count: int) -> None:
        pending.extend(_submitted(pool, work, task) for task in islice(tasks, count))

    def results() -> Iterator[Result]:
        while pending:
            yield _result_of(pending.popleft())
            submit(1)

    with _workers(ProcessPoolExecutor(workers, initializer=_start_worker)) as pool:
        submit(workers * TASKS_AHEAD_PER_WORKER)
        yield results()


@contextmanager
def _workers(pool: Executor) -> Iterator[Executor]:
    with pool:
        try:
            yield pool
        except BrokenExecutor:
            raise ChildProcessError("a worker process died, so there is no answer") from None
        finally:
            # The pool would wait for every task that it has been given.
            for worker in active_children():
                worker.kill()


def _submitted(pool: Executor, work: Callable[[Task], Result], task: Task) -> Future[Result]:
    # This may start a worker, which must not be left half made.
    with signals_held():
        return pool.submit(work, task)


def _result_of(future: Future[Result]) -> Result:
    """A signal that comes just before a wait does not end it, so no wait is long."""
    while True:
        # Stopped here, this thread might keep a lock that the pool needs in order to close.
        with signals_held():
            if wait([future], WAKE_SECONDS).done:
                return future.result()


def _start_worker() -> None:
    leave_signals_to_parent()
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)

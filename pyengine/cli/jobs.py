"""Long jobs: every core, a progress bar, and results in order as they come."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing import Pool
from typing import TypeVar

from tqdm import tqdm

Result = TypeVar("Result")
IGNORE_INTERRUPTS = (signal.SIGINT, signal.SIG_IGN)


def each_result(
    work: Callable[[int], Result], numbers: range, *, jobs: int | None, unit: str, batch: int = 1
) -> Iterator[Result]:
    """work(number) for each number. Nothing is kept, so a range may be of any length.

    A process takes `batch` numbers at a time. It may be a fresh interpreter, so `work` must be
    importable.
    """
    starts = range(0, len(numbers), batch)
    batches = (numbers[start : start + batch] for start in starts)
    processes = min(jobs or os.cpu_count() or 1, len(starts))
    with (
        _results(partial(_do_batch, work), batches, processes) as done,
        tqdm(total=len(numbers), unit=unit, disable=None, leave=False) as bar,
    ):
        for results in done:
            bar.update(len(results))
            yield from results


def _do_batch(work: Callable[[int], Result], numbers: range) -> list[Result]:
    return [work(number) for number in numbers]


@contextmanager
def _results(
    work: Callable[[range], Result], batches: Iterator[range], processes: int
) -> Iterator[Iterator[Result]]:
    if processes == 1:
        yield map(work, batches)
        return
    # Ctrl-C reaches every process, but only this one should act on it, by ending the pool.
    # Workers that ignore it from birth are quiet even while they start.
    on_interrupt = signal.signal(*IGNORE_INTERRUPTS)
    with Pool(processes, signal.signal, IGNORE_INTERRUPTS) as pool:
        signal.signal(signal.SIGINT, on_interrupt)
        yield pool.imap(work, batches)

"""Long jobs: every core, a progress bar, and results in order as they come."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

from tqdm import tqdm

from pyengine.cli.pool import pooled_map
from pyengine.cli.signals import signals_held

Result = TypeVar("Result")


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
        # The bar starts a thread, so it comes after any fork. Half made, it could not be closed.
        with signals_held():
            bar = tqdm(total=len(numbers), unit=unit, disable=None, leave=False)
            stack.enter_context(bar)
        for results in done:
            bar.update(len(results))
            yield from results


def _do_batch(work: Callable[[int], Result], numbers: range) -> list[Result]:
    return [work(number) for number in numbers]

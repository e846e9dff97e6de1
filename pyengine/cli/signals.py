"""The signals that stop a command: Ctrl-C, `kill`, and a terminal that closes."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

if sys.platform == "win32":
    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
else:
    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

# A second signal, such as `timeout` always sends, must not cut short the tidying up.
TIDYING_SECONDS = 1


class Stopped(BaseException):
    def __init__(self, signal_number: int) -> None:
        self.signal_number = signal_number


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """Raise Stopped on a signal, so that workers and unfinished files are cleared away."""
    received: list[int] = []
    raised_at = -inf

    def stop(number: int) -> None:
        nonlocal raised_at
        if monotonic() - raised_at > TIDYING_SECONDS:
            raised_at = monotonic()
            received.append(number)
            raise Stopped(number)

    with _handled_by(stop):
        try:
            yield
        finally:
            # The code that was interrupted may have turned Stopped into an error of its own.
            if received:
                _set_blocked(True)
                raise Stopped(received[0])


@contextmanager
def signals_held() -> Iterator[None]:
    """Put signals off until the block ends. A process started in it is born with them blocked."""
    received: list[int] = []
    try:
        # Blocking is not enough, since another thread may take the signal.
        with _handled_by(received.append):
            _set_blocked(True)
            try:
                yield
            finally:
                _set_blocked(False)
    finally:
        for number in received:
            signal.raise_signal(number)


def leave_signals_to_parent() -> None:
    """For a worker. A terminal signals every process, but only the first should act on it."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    _set_blocked(False)


@contextmanager
def _handled_by(handler: Callable[[int], None]) -> Iterator[None]:
    before = {
        number: signal.signal(number, lambda number, _frame: handler(number))
        for number in STOP_SIGNALS
        if signal.getsignal(number) != signal.SIG_IGN  # as under `nohup`
    }
    try:
        yield
    finally:
        for number, old_handler in before.items():
            signal.signal(number, old_handler)


def _set_blocked(blocked: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if blocked else signal.SIG_UNBLOCK, STOP_SIGNALS)

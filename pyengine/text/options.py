"""The command-line options that any game may take."""

from argparse import Namespace

from pyengine.core.console import Option
from pyengine.errors import UnreadableError
from pyengine.text.limits import quoted
from pyengine.text.names import read_number


def deal_range(options: Namespace) -> range:
    if options.first > options.last:
        raise UnreadableError(f"FIRST ({options.first}) comes after LAST ({options.last})")
    return range(options.first, options.last + 1)


def _read_jobs(text: str) -> int:
    if not (text.isdecimal() and int(text) >= 1):
        raise UnreadableError(f"{quoted(text)} is not a whole number from 1 up")
    return int(text)


DEAL = Option(
    "deal", "a number, YYYY-MM-DD, today, a link, a text file, or - for standard input", "DEAL"
)
FIRST = Option("first", "the first deal number", "FIRST", read_number)
LAST = Option("last", "the last deal number", "LAST", read_number)
JOBS = Option("--jobs", "how many processes to use (default: all cores)", "N", _read_jobs)

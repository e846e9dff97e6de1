"""The command-line arguments that any game may take, as parent parsers."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import wraps

from pyengine.errors import FaceUpError, UnreadableError
from pyengine.text.limits import quoted
from pyengine.text.names import read_number


def argument_type(read: Callable[[str], object]) -> Callable[[str], object]:
    """One of the engine's readers as a `type`. argparse would replace the message of its errors."""

    @wraps(read, updated=())
    def convert(text: str) -> object:
        try:
            return read(text)
        except FaceUpError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def deal_range(options: Namespace) -> range:
    if options.first > options.last:
        raise UnreadableError(f"FIRST ({options.first}) comes after LAST ({options.last})")
    return range(options.first, options.last + 1)


def _job_count(text: str) -> int:
    if not (text.isdecimal() and int(text) >= 1):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 up")
    return int(text)


DEAL = ArgumentParser(add_help=False)
DEAL.add_argument(
    "deal",
    metavar="DEAL",
    help="a number, YYYY-MM-DD, today, a link, a text file, or - for standard input",
)

DEAL_RANGE = ArgumentParser(add_help=False)
DEAL_RANGE.add_argument(
    "first", metavar="FIRST", type=argument_type(read_number), help="the first deal number"
)
DEAL_RANGE.add_argument(
    "last", metavar="LAST", type=argument_type(read_number), help="the last deal number"
)

JOBS = ArgumentParser(add_help=False)
JOBS.add_argument(
    "--jobs", metavar="N", type=_job_count, help="how many processes to use (default: all cores)"
)

"""The standard streams, which may be closed or broken, and files that are written whole."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from pyengine.api.files import FileKind, replacing
from pyengine.cli.signals import signals_held


def prepare_streams() -> None:
    """Put the null device in place of a closed stream, and write UTF-8."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # It gets the lowest free descriptor, which is the closed one.
            descriptor = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, encoding="utf-8", closefd=False))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def discard(stream: TextIO) -> None:
    """Drop what is not yet written. Python would try it once more as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def write_output(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError:
        discard(sys.stdout)
        raise


def complain(message: str) -> None:
    """A line on standard error. If nobody can read it, the answer and the status still stand."""
    try:
        print(f"faceup: {message}", file=sys.stderr)
    except OSError:
        discard(sys.stderr)


@contextmanager
def temporary_file_for(path: Path, kind: FileKind) -> Iterator[Path]:
    """`replacing`, which a signal cannot catch with its temporary folder half made."""
    with ExitStack() as stack:
        with signals_held():
            temporary = stack.enter_context(replacing(path, kind))
        yield temporary

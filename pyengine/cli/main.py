"""The entry point: run one command, and turn every ending into an exit status."""

import io
import json
import os
import sys
from collections.abc import Sequence

from pyengine.errors import FaceUpError
from pyengine.text.limits import printable

BAD_INPUT = 2
# What a shell reports for a program ended by SIGINT or SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except FaceUpError as error:
        return _refuse(str(error))
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return 0


def _run(arguments: Sequence[str] | None) -> None:
    # Imported here so that Ctrl-C is quiet while the engine loads, too.
    from pyengine.cli.parser import CONSOLE, build_parser

    try:
        options = build_parser().parse_args(arguments)
        printout = options.run(options, CONSOLE)
        print(json.dumps(printout.data, default=list) if options.json else printout.text)
    finally:
        sys.stdout.flush()


def _refuse(cause: str) -> int:
    print(f"faceup: {printable(cause)}", file=sys.stderr)
    return BAD_INPUT

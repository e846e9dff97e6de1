"""Build, serve, test or benchmark Face Up. Makes .venv and node_modules when they are missing."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

# Before the import, which an older Python cannot run.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Face Up needs Python 3.11 or later, and this is {sys.version.split()[0]}")

from tools.environment import PYTHON, ROOT, VENV, prepare


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="write the site to dist/")
    build.add_argument("--base-url", help="where it will be hosted, for previews and faceup.html")
    serve = commands.add_parser("serve", help="build, and serve on localhost")
    serve.add_argument("--port", type=int, default=8000)
    test = commands.add_parser("test", help="run the linters, type checkers and all tests")
    test.add_argument("--all-browsers", action="store_true", help="fail if a browser is missing")
    test.add_argument("--thorough", action="store_true", help="run the long sweeps in full")
    bench = commands.add_parser("bench", help="measure the searches and the page")
    bench.add_argument("parts", nargs="*", help="which ones, if not all")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    prepare()
    if Path(sys.prefix).resolve() != VENV.resolve():
        return subprocess.call([PYTHON, __file__, *sys.argv[1:]])

    from tools import commands  # It needs what .venv holds.

    os.chdir(ROOT)
    options = vars(arguments)
    getattr(commands, options.pop("command"))(**options)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as failure:
        sys.exit(f"failed: {' '.join(map(str, failure.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)

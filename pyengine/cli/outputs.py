"""Files that are written whole or not at all."""

import os.path
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pyengine.cli.signals import signals_held


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` if the block ends well.

    A path that cannot be written is refused at once.
    """
    if path.exists() and not (path.is_file() or path.is_dir()):
        yield path  # A pipe or a device has nothing to lose, and must not be replaced.
        return
    target = Path(os.path.realpath(path))  # Path.resolve raises RuntimeError on a loop of links.
    with ExitStack() as stack:
        try:
            with signals_held():
                folder = stack.enter_context(TemporaryDirectory(".part", "faceup-", target.parent))
            draft = Path(folder, target.name)
            draft.touch()
            if target.exists():
                target.open("a").close()
                shutil.copymode(target, draft)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        yield draft
        draft.replace(target)

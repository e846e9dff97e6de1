"""Files that are replaced whole or not at all, and only by others of their kind."""

import errno
import os
import os.path
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pyengine.errors import FaceUpError

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class FileKind(NamedTuple):
    name: str  # such as "a saved coach"
    matches: Callable[[Path], bool]


def start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


@contextmanager
def replacing(path: Path, kind: FileKind) -> Iterator[Path]:
    """A file to write, which takes the place of `path` if the block ends well.

    A path that cannot be written, or that holds something of another kind, is refused at once.
    """
    if path.exists() and not (path.is_file() or path.is_dir()):
        yield path  # A pipe or a device has nothing to lose, and must not be replaced.
        return
    target = Path(os.path.realpath(path))  # Path.resolve raises RuntimeError on a loop of links.
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(TemporaryDirectory(".part", "faceup-", target.parent))
            temporary = Path(folder, target.name)
            temporary.touch()
            if target.exists():
                target.open("a").close()
                shutil.copymode(target, temporary)
                if target.stat().st_size and not kind.matches(target):
                    raise FaceUpError(
                        f"{path} is not {kind.name}, so it is left as it is: choose another name"
                    )
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        try:
            yield temporary
            # A disk may not say that it is full until it is made to write.
            with temporary.open("ab") as file:
                os.fsync(file.fileno())
        except OSError as error:
            if error.errno in NO_ROOM:
                error.filename = str(path)
            raise
        temporary.replace(target)

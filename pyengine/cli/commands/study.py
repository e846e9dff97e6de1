"""The study of a year on every core, with its picture if asked."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

from pyengine.api.files import FileKind
from pyengine.api.poker.year import StudiedDay, Study, indexes_of, study_day
from pyengine.cli.command import Printout
from pyengine.cli.jobs import each_result
from pyengine.cli.streams import temporary_file_for
from pyengine.errors import FaceUpError
from pyengine.text.limits import quoted


def run(options: Namespace) -> Printout:
    indexes, work = indexes_of(options.year), partial(study_day, options.year)
    with _plotter(options.plot) if options.plot else nullcontext() as draw:
        days = list(each_result(work, indexes, jobs=options.jobs, unit="day"))
        if draw:
            draw(options.year, days)
    found = Study(options.year, days)
    return Printout({"days": found.rows()}, str(found), found.rows())


@contextmanager
def _plotter(path: Path) -> Iterator[Callable[[int, Sequence[StudiedDay]], None]]:
    """Whatever would stop the picture is refused now, not after minutes of work."""
    try:
        from pyengine.cli.commands.plot import FORMATS, save_plot
    except ModuleNotFoundError:
        raise FaceUpError(
            '--plot needs matplotlib: run pip install ".[plot]" in the checkout'
        ) from None
    file_format = path.suffix.lower().removeprefix(".")
    if file_format not in FORMATS:
        raise FaceUpError(f"{quoted(path.name)} must end in .svg, .png, .pdf or the like")
    # The suffix says what a picture is, but a link may lead to a file that has another.
    picture = FileKind("a picture", lambda old: old.suffix.lower() == path.suffix.lower())
    with temporary_file_for(path, picture) as temporary:
        yield partial(save_plot, temporary, file_format)

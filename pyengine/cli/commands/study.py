"""The study: how close annealing comes to the best grid over a year of Daily puzzles."""

from argparse import Namespace
from calendar import isleap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from statistics import fmean, median

from pyengine.api.drawing import paragraphs
from pyengine.api.english import counted
from pyengine.api.files import FileKind
from pyengine.cli.command import Printout, table_text
from pyengine.cli.commands.year import StudiedDay, study_day
from pyengine.cli.jobs import each_result
from pyengine.cli.streams import temporary_file_for
from pyengine.errors import FaceUpError
from pyengine.text.limits import quoted

SCORE_LABELS = {
    "dealt_score": "As dealt",
    "target": "Target",
    "grid_score": "Annealing",
    "longer_score": "Longer search",
    "best_score": "Best found",
}


def run(options: Namespace) -> Printout:
    indexes, work = range(365 + isleap(options.year)), partial(study_day, options.year)
    with _plotter(options.plot) if options.plot else nullcontext() as draw:
        days = list(each_result(work, indexes, jobs=options.jobs, unit="day"))
        if draw:
            draw(options.year, days)
    return Printout({"days": [day._asdict() for day in days]}, summary(options.year, days))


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


def summary(year: int, days: Sequence[StudiedDay]) -> str:
    rows: list[Sequence[object]] = [("", "lowest", "median", "mean", "highest")]
    for field, label in SCORE_LABELS.items():
        scores = [getattr(day, field) for day in days]
        rows.append(
            (label, min(scores), f"{median(scores):g}", f"{fmean(scores):.1f}", max(scores))
        )
    findings = (
        f"The best grid is proven on {sum(day.proven for day in days)} of {len(days)} days.",
        _shortfall("Annealing", [day.best_score - day.grid_score for day in days]),
        _shortfall("The longer search", [day.best_score - day.longer_score for day in days]),
        _comparison([day.longer_score - day.grid_score for day in days]),
    )
    return paragraphs(f"Daily puzzles of {year}", table_text(rows), "\n".join(findings))


def _shortfall(search: str, gaps: list[int]) -> str:
    return (
        f"{search} finds the best on {counted(gaps.count(0), 'day')}, "
        f"and falls short by {fmean(gaps):.1f} on average, {max(gaps)} at most."
    )


def _comparison(leads: list[int]) -> str:
    ahead = [lead for lead in leads if lead > 0]
    margin = f", by {min(ahead)} to {max(ahead)}," if ahead else ""
    return (
        f"The longer search is ahead of annealing on {counted(len(ahead), 'day')}{margin} "
        f"and behind on {sum(lead < 0 for lead in leads)}."
    )

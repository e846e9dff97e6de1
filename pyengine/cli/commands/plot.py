"""The study of a year as a picture. Only this module needs matplotlib."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from pathlib import Path

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure

from pyengine.api.poker.year import StudiedDay

# PGF would need LaTeX.
FORMATS = FigureCanvasBase.get_supported_filetypes().keys() - {"pgf"}

INK, MUTED, RULE, PAPER = "#1f2a26", "#5f6b66", "#e3e2db", "#fcfbf7"
ORANGE, BLUE, VIOLET = "#c2570c", "#2563a8", "#7a5cc0"
STYLE = {
    "axes.axisbelow": True,
    "axes.edgecolor": MUTED,
    "axes.facecolor": PAPER,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "figure.constrained_layout.h_pad": 0.1,
    "figure.constrained_layout.w_pad": 0.15,
    "figure.facecolor": PAPER,
    "font.sans-serif": ["DejaVu Sans"],
    "grid.color": RULE,
    "legend.frameon": False,
    "savefig.dpi": 200,
    "svg.fonttype": "none",  # Words stay text, which is small and can be read out.
    "svg.hashsalt": "faceup",  # The ids would otherwise be random.
    "text.color": INK,
}

SCORES = (
    ("grid_score", "Annealing", ORANGE, "o"),
    ("target", "Target", VIOLET, "v"),
    ("dealt_score", "As dealt", MUTED, "s"),
)
SEARCHES = (("grid_score", "Annealing", ORANGE), ("longer_score", "Longer search", BLUE))
SHORTFALLS = ("none", "1–5", "6–10", "11–15", "16–20", "over 20")
BAR_WIDTH = 0.4


def save_plot(path: Path, file_format: str, year: int, days: Sequence[StudiedDay]) -> None:
    # With no date in it, the same study gives the same file.
    metadata = {"Date": None, "Creator": None} if file_format == "svg" else None
    with style.context(["default", STYLE]):
        study_figure(year, days).savefig(path, format=file_format, metadata=metadata)


def study_figure(year: int, days: Sequence[StudiedDay]) -> Figure:
    found = sum(day.grid_score == day.best_score for day in days)
    figure = Figure(figsize=(8, 6.4), layout="constrained")
    figure.suptitle(
        f"Annealing finds the best grid on {found} of the {len(days)} days of {year}",
        fontweight="bold",
    )
    scores, shortfalls = figure.subplots(2, height_ratios=(2, 1))
    _draw_scores(scores, days)
    _draw_shortfalls(shortfalls, days)
    return figure


def _draw_scores(axes: Axes, days: Sequence[StudiedDay]) -> None:
    ordered = sorted(days, key=lambda day: day.best_score)
    axes.plot([day.best_score for day in ordered], color=INK, linewidth=1, label="Best grid")
    for field, label, colour, marker in SCORES:
        scores = [getattr(day, field) for day in ordered]
        axes.plot(scores, marker, color=colour, markersize=2.5, markeredgewidth=0, label=label)
    unproven = sum(not day.proven for day in days)
    caveat = f" ({unproven} not proven)" if unproven else ""
    axes.set_title(f"Each Daily puzzle, in order of its best score{caveat}")
    axes.set(xticks=[], xmargin=0.01, ylabel="Points", ylim=(0, None))
    axes.grid(axis="y")
    axes.legend(loc="upper left", ncols=4, markerscale=2.5)


def _draw_shortfalls(axes: Axes, days: Sequence[StudiedDay]) -> None:
    bands = range(len(SHORTFALLS))
    for side, (field, label, colour) in enumerate(SEARCHES):
        tally = Counter(_band(day.best_score - getattr(day, field)) for day in days)
        places = [band + (side - 0.5) * BAR_WIDTH for band in bands]
        counts = [tally[band] for band in bands]
        axes.bar_label(axes.bar(places, counts, BAR_WIDTH, color=colour, label=label))
    axes.set_title("How far each search falls short of the best")
    axes.set_xticks(bands, SHORTFALLS)
    axes.set(xlabel="Points short", ylabel="Days", ymargin=0.15)
    axes.legend(loc="upper right")


def _band(shortfall: int) -> int:
    return min(ceil(shortfall / 5), len(SHORTFALLS) - 1)

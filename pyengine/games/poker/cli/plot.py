"""The study of a year as an SVG picture."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from pyengine.games.poker.cli.year import Day

WIDTH, HEIGHT = 760, 560
LEFT, RIGHT = 56, 660
SCORES_TOP, SCORES_BOTTOM = 76, 326
BARS_TOP, BARS_BOTTOM = 416, 512
BAR_WIDTH = 36
LABEL_HEIGHT = 15

INK, MUTED, RULE, PAPER = "#1f2a26", "#5f6b66", "#e3e2db", "#fcfbf7"
ORANGE, BLUE, VIOLET = "#c2570c", "#2563a8", "#7a5cc0"

SERIES = (
    ("best_score", "Best grid", INK),
    ("grid_score", "Annealing", ORANGE),
    ("target", "Target", VIOLET),
    ("dealt_score", "As dealt", MUTED),
)
SEARCHES = (("grid_score", "Annealing", ORANGE), ("longer_score", "Longer search", BLUE))
SHORTFALLS = ("none", "1–5", "6–10", "11–15", "16–20", "over 20")


def study_svg(year: int, days: Sequence[Day]) -> str:
    found = sum(day.grid_score == day.best_score for day in days)
    headline = f"Annealing finds the best grid on {found} of the {len(days)} days of {year}"
    unproven = sum(not day.proven for day in days)
    caveat = f" ({unproven} not proven)" if unproven else ""
    parts = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="system-ui, sans-serif" '
        'font-size="12">',
        f"<title>{headline}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="12" fill="{PAPER}"/>',
        _heading(36, headline, size=17),
        _text(24, 56, f"Points for each Daily puzzle, in order of its best score{caveat}"),
        *_scores_panel(days),
        _heading(BARS_TOP - 44, "How far each search falls short of the best", size=14),
        _text(24, BARS_TOP - 26, "Number of days, by points short"),
        *_shortfall_panel(days),
        "</svg>",
    )
    return "\n".join(parts) + "\n"


def _scores_panel(days: Sequence[Day]) -> Iterator[str]:
    ordered = sorted(days, key=lambda day: day.best_score)
    ceiling = ceil(ordered[-1].best_score / 100) * 100

    def y_of(score: int) -> float:
        return SCORES_BOTTOM - (SCORES_BOTTOM - SCORES_TOP) * score / ceiling

    for score in range(0, ceiling + 1, 100):
        yield _rule(y_of(score))
        yield _text(LEFT - 8, y_of(score) + 4, score, anchor="end")
    spacing = (RIGHT - LEFT) / len(ordered)
    label_y = 0.0
    for field, label, colour in SERIES:
        heights = [y_of(getattr(day, field)) for day in ordered]
        points = [f"{LEFT + spacing * (n + 0.5):.1f} {y:.1f}" for n, y in enumerate(heights)]
        # A stroke of no length with round ends is a dot.
        is_line = field == "best_score"
        path = "M" + "L".join(points) if is_line else "".join(f"M{point}h0" for point in points)
        yield (
            f'<path d="{path}" fill="none" stroke="{colour}" '
            f'stroke-width="{1.5 if is_line else 2.6}" stroke-linecap="round"/>'
        )
        label_y = max(heights[-1], label_y + LABEL_HEIGHT)
        yield _text(RIGHT + 10, label_y + 2, label, colour=colour)


def _shortfall_panel(days: Sequence[Day]) -> Iterator[str]:
    tallies = [
        Counter(_band(day.best_score - getattr(day, field)) for day in days)
        for field, _, _ in SEARCHES
    ]
    scale = (BARS_BOTTOM - BARS_TOP) / max(max(tally.values()) for tally in tallies)
    spacing = (RIGHT - LEFT) / len(SHORTFALLS)
    yield _rule(BARS_BOTTOM)
    for band, label in enumerate(SHORTFALLS):
        middle = LEFT + spacing * (band + 0.5)
        yield _text(middle, BARS_BOTTOM + 18, label, anchor="middle")
        for side, (_, _, colour) in enumerate(SEARCHES):
            count = tallies[side][band]
            left, top = middle + (side - 1) * BAR_WIDTH, BARS_BOTTOM - count * scale
            yield (
                f'<rect x="{left + 1:.1f}" y="{top:.1f}" width="{BAR_WIDTH - 2}" '
                f'height="{count * scale:.1f}" fill="{colour}"/>'
            )
            yield _text(left + BAR_WIDTH / 2, top - 5, count, colour=colour, anchor="middle")
    for side, (_, label, colour) in enumerate(SEARCHES):
        yield _text(RIGHT - 30, BARS_TOP + side * (LABEL_HEIGHT + 3), f"■ {label}", colour=colour)


def _band(shortfall: int) -> int:
    return min(ceil(shortfall / 5), len(SHORTFALLS) - 1)


def _rule(y: float) -> str:
    return f'<path d="M{LEFT} {y:.1f}H{RIGHT}" stroke="{RULE}"/>'


def _heading(y: int, words: str, size: int) -> str:
    return f'<text x="24" y="{y}" fill="{INK}" font-size="{size}" font-weight="600">{words}</text>'


def _text(x: float, y: float, words: object, colour: str = MUTED, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}" text-anchor="{anchor}">{words}</text>'

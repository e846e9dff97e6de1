"""The figures of an attempt at the Puzzle, and what many of them add up to."""

from enum import IntEnum
from typing import NotRequired

from pyengine.core.attempt import Attempt
from pyengine.core.tally import (
    Measure,
    Outcome,
    Statistics,
    Summary,
    Tally,
    count_deals,
    tally_chart,
)
from pyengine.core.views import figure
from pyengine.games.poker.board import line_squares
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.puzzle import facts, words
from pyengine.games.poker.puzzle.goals import stars_for, target_for
from pyengine.games.poker.words import BEST_UNAIDED, HELPED, POINTS, points
from pyengine.text.words import NONE_YET

STARS = 3


class Reached(Summary):
    """The score is the highest that the grid has had."""

    unaided: NotRequired[int]
    swaps: NotRequired[int]  # on the line that led there
    annealed: NotRequired[int]
    best: NotRequired[int]  # only ever a proven one


class Milestone(IntEnum):
    NONE = 0
    TARGET = 1
    ENGINE = 2
    PERFECT = 3


TROPHIES = {Milestone.ENGINE: " 🏆", Milestone.PERFECT: " 💎"}


def measure(attempt: Attempt[Grid]) -> Reached:
    return {
        "score": attempt.peak,
        "unaided": attempt.unaided_peak,
        "swaps": len(attempt.best.moves),
    }


def with_findings(attempt: Attempt[Grid], earlier: Reached) -> Reached:
    summary = earlier.copy()
    if annealed := facts.engine_grid(attempt.deal).answer:
        summary["annealed"] = annealed.score
    if (best := facts.best(attempt.deal).answer) and best.proven:
        summary["best"] = best.score
    return summary


def lacks_findings(summary: Reached) -> bool:
    """Below the engine's grid a score cannot be Perfect, so the best does not matter."""
    return "best" not in summary and summary["score"] >= summary.get("annealed", 0)


def stars_of(summary: Reached) -> int:
    if "annealed" not in summary:
        return 0
    return stars_for(summary["score"], target_for(summary["annealed"]))


def finished(summary: Reached) -> bool:
    return stars_of(summary) == STARS


def is_perfect(summary: Reached) -> bool:
    return summary["score"] == summary.get("best")


def beat_engine(summary: Reached) -> bool:
    return summary["score"] > summary.get("annealed", summary["score"])


def milestone(summary: Reached) -> Milestone:
    if is_perfect(summary):
        return Milestone.PERFECT
    if beat_engine(summary):
        return Milestone.ENGINE
    return Milestone.TARGET if finished(summary) else Milestone.NONE


def outcome(summary: Reached) -> Outcome:
    score = summary["score"]
    text = words.perfect_score(score) if is_perfect(summary) else points(score)
    return Outcome(text, str(score), stars_of(summary))


def measures(summary: Reached) -> list[Measure]:
    score, swaps = summary["score"], summary.get("swaps")
    swapped = Measure(words.SWAPS, words.ON_SWAPS)
    if swaps is not None:
        swapped = swapped.known(-swaps, swaps, words.swaps(swaps))
    return [Measure(POINTS).known(score, score, points(score)), swapped]


def say_result(best: Grid, summary: Reached) -> str:
    stars, reached = stars_of(summary), milestone(summary)
    details = [points(summary["score"])]
    if reached:
        details.append(words.BADGES[reached - Milestone.TARGET])
    if summary.get("best", 0) > summary["score"]:
        details.append(words.share_of_perfect(summary["score"], summary["best"]))
    badges = "⭐" * stars + "☆" * (STARS - stars) + TROPHIES.get(reached, "")
    return f"{badges} {' · '.join(details)}\n{line_squares(best, 'american')}"


def statistics(tally: Tally[Reached]) -> Statistics:
    attempts = tally.attempts
    # A game in progress may yet earn its first star.
    stars = [
        earned
        for result in tally.deals
        if (earned := stars_of(result.summary)) or result.status == "resigned"
    ]
    highest = max((result.summary["unaided"] for result in attempts), default=NONE_YET)
    figures = [
        figure(words.TARGETS_MADE, stars.count(STARS)),
        figure(
            words.ENGINE_BEATEN, count_deals(one for one in attempts if beat_engine(one.summary))
        ),
        figure(words.PERFECT, count_deals(one for one in attempts if is_perfect(one.summary))),
        figure(HELPED, sum(result.helped for result in tally.deals)),
        figure(BEST_UNAIDED, highest),
    ]
    counts = map(stars.count, range(STARS + 1))
    return Statistics(figures, [tally_chart(words.STARS_EARNED, words.STAR_COUNTS, counts)])

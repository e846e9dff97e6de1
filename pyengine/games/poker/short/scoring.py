"""The figures of an attempt at a short puzzle, and what many results add up to."""

from typing import NotRequired

from pyengine.core.attempt import Attempt
from pyengine.core.page import figure
from pyengine.core.schema import TIMED, Field, Schema, whole
from pyengine.core.scoring import (
    Criterion,
    Outcome,
    Scoring,
    Statistics,
    Summary,
    Tally,
    count_deals,
)
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.short import words
from pyengine.games.poker.short.deals import best_from
from pyengine.games.poker.words import POINTS, points
from pyengine.language import NOTHING, Text, plain
from pyengine.text.tries import FIRST_TRIES, ON_TRIES, TRIES

SCHEMA: Schema = {
    **TIMED,
    "goal": Field(letter="e", is_goal=True),
    "tries": Field(whole(1), letter="n"),
}


class Solved(Summary):
    """The score is the highest that the grid has had."""

    goal: NotRequired[int]


def with_findings(attempt: Attempt[PuzzlePosition], earlier: Solved) -> Solved:
    summary = earlier.copy()
    if best := best_from(attempt.dealt).answer:
        summary["goal"] = best.score
    if is_finished(summary):
        summary["tries"] = tries_of(attempt)
    return summary


def tries_of(attempt: Attempt[PuzzlePosition]) -> int:
    """A try ends with the last swap, so a slip that is undone before then costs nothing."""
    left = (path[-1] for path in attempt.retreats[: attempt.retreats_to_best])
    return 1 + len({position for position in left if position.swaps_left == 0})


def is_finished(summary: Solved) -> bool:
    return "goal" in summary and summary["score"] >= summary["goal"]


def tries_in(summary: Solved) -> int | None:
    """A link may claim tries for what is not solved."""
    return summary.get("tries") if is_finished(summary) else None


def outcome(summary: Solved) -> Outcome:
    score = summary["score"]
    told = words.solved(tries_in(summary)) if is_finished(summary) else points(score)
    return Outcome(told, plain(score))


def criteria(summary: Solved) -> list[Criterion]:
    score, count, tried = summary["score"], tries_in(summary), Criterion(TRIES, ON_TRIES)
    result = words.solved_by_friend(count) if count else points(score)
    return [
        Criterion(POINTS, is_minor=bool(count)).known(score, score, result),
        tried.known(-count, count, NOTHING) if count else tried,
    ]


def share_text(attempt: Attempt[PuzzlePosition], summary: Solved) -> Text:
    return outcome(summary).text


def statistics(tally: Tally[Solved]) -> Statistics:
    solved = sum(result.status == "finished" for result in tally.deals)
    at_once = count_deals(one for one in tally.unaided if tries_in(one.summary) == 1)
    return Statistics([figure(words.SOLVED_COUNT, solved), figure(FIRST_TRIES, at_once)], [])


SCORING: Scoring[PuzzlePosition, Solved] = Scoring(
    summarise=lambda attempt: {"score": attempt.best_progress},
    is_finished=is_finished,
    outcome=outcome,
    criteria=criteria,
    share_text=share_text,
    statistics=statistics,
    schema=SCHEMA,
    searches=lambda attempt: [best_from(attempt.dealt)],
    with_findings=with_findings,
    lacks_findings=lambda summary: "goal" not in summary,
)

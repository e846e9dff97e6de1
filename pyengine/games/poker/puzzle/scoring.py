"""The figures of an attempt at the Puzzle, and what many results add up to."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import NotRequired

from pyengine.core.attempt import HELP, Attempt
from pyengine.core.page import figure
from pyengine.core.schema import LEFT_OUT, TIMED, Field, Schema
from pyengine.core.scoring import (
    Criterion,
    LookBack,
    Outcome,
    Result,
    Scoring,
    Statistics,
    Summary,
    Tally,
    count_deals,
    stretches,
    tally_chart,
)
from pyengine.games.poker.deals import daily_puzzle, named_deal
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.hands import NAMED_TABLES
from pyengine.games.poker.notation import read_table
from pyengine.games.poker.puzzle import searches, words
from pyengine.games.poker.puzzle.goals import stars_for, target_for
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.words import BEST_UNAIDED, POINTS, points
from pyengine.language import Text, joined, plain
from pyengine.text.links import names_in, parameters_in, query_in
from pyengine.text.names import read_name
from pyengine.text.words import NONE_YET

STARS = 3
SQUARES = 12
SCHEMA: Schema = {
    **TIMED,
    "annealed": Field(letter="e", is_goal=True),
    "left_out": Field(letter=LEFT_OUT),
    "par": Field(letter="p"),
    "to_target": Field(letter="r"),
}


class Reached(Summary):
    """The score is the highest that the grid has had."""

    unaided: NotRequired[int]
    swaps: NotRequired[int]  # on the line that led there
    left_out: NotRequired[int]  # a friend made so many more than their link holds
    to_target: NotRequired[int]  # the fewest swaps in which the target was made
    par: NotRequired[int]  # kept as it was first found, since a later release may find another
    fewest: NotRequired[int]  # the swaps that the target needs, where that is proven
    annealed: NotRequired[int]
    best: NotRequired[int]  # only ever a proven one


def summarise(attempt: Attempt[PuzzlePosition]) -> Reached:
    return {
        "score": attempt.best_progress,
        "unaided": attempt.unaided_progress,
        "swaps": len(attempt.best.moves),
    }


def with_findings(attempt: Attempt[PuzzlePosition], earlier: Reached) -> Reached:
    summary = earlier.copy()
    if annealed := searches.engine_grid(*searches.of(attempt)).answer:
        summary["annealed"] = annealed.score
    if (best := searches.best(*searches.of(attempt)).answer) and best.proven:
        summary["best"] = best.score
    if par := searches.par(*searches.of(attempt)).answer:
        summary.setdefault("par", len(par.swaps))
        if par.proven:
            summary["fewest"] = len(par.swaps)
    if is_finished(summary):
        summary["to_target"] = _swaps_to_target(attempt, summary)
    return summary


def _swaps_to_target(attempt: Attempt[PuzzlePosition], summary: Reached) -> int:
    """A shorter way counts, unless it took help to find and the first way took none."""
    target, fewest = target_for(summary["annealed"]), summary.get("to_target")
    if fewest is None:
        scores = (position.score for position in attempt.best.states)
        fewest = next(made for made, score in enumerate(scores) if score >= target)
    is_fair = HELP not in attempt.flags or attempt.unaided_progress < target
    if is_fair and attempt.state.score >= target:
        return min(fewest, len(attempt.line.moves))
    return fewest


def over_par(summary: Reached) -> int | None:
    is_known = "par" in summary and "to_target" in summary
    return summary["to_target"] - summary["par"] if is_known else None


def is_par_proven(summary: Reached) -> bool:
    return "par" in summary and summary["par"] == summary.get("fewest")


def lacks_findings(summary: Reached) -> bool:
    if "to_target" in summary and "par" not in summary:
        return True
    return "best" not in summary and ("annealed" not in summary or stars_of(summary) > 0)


def target_of(summary: Reached) -> int | None:
    return target_for(summary["annealed"]) if "annealed" in summary else None


def stars_of(summary: Reached) -> int:
    target = target_of(summary)
    return 0 if target is None else stars_for(summary["score"], target)


def is_finished(summary: Reached) -> bool:
    return stars_of(summary) == STARS


def is_perfect(summary: Reached) -> bool:
    return summary["score"] == summary.get("best")


def is_made_unaided(summary: Reached) -> bool:
    """It stays so, whatever help follows."""
    target = target_of(summary)
    return target is not None and summary["unaided"] >= target


def is_helped_on(summary: Reached) -> bool:
    return is_made_unaided(summary) and summary["score"] > summary["unaided"]


def outcome(summary: Reached) -> Outcome:
    score, stars = summary["score"], stars_of(summary)
    if is_helped_on(summary):
        return Outcome(words.helped_on_to(score), plain(score), stars, tells_help=True)
    told = words.target_made if is_finished(summary) else points
    return Outcome(
        (words.perfect_score if is_perfect(summary) else told)(score), plain(score), stars
    )


def criteria(summary: Reached) -> list[Criterion]:
    score, swaps = summary["score"], summary.get("swaps")
    swapped = Criterion(words.SWAPS, words.ON_SWAPS)
    if swaps is not None:
        swaps += summary.get("left_out", 0)
        swapped = swapped.known(-swaps, swaps, words.swaps(swaps))
    return [Criterion(POINTS).known(score, score, points(score)), swapped]


# A shared text is written after every swap, and nearly all its grids were scored before.
_score = lru_cache(maxsize=256)(attrgetter("score"))


def share_text(attempt: Attempt[PuzzlePosition], summary: Reached) -> Text:
    highs = list(accumulate(map(_score, attempt.best.states), max))

    def square(swaps: range) -> str:
        """A dip is no mistake: the highest score came after it, and may have needed it."""
        return words.NEW_HIGH if highs[swaps.stop] > highs[swaps.start] else words.ON_THE_WAY

    stars = stars_of(summary)
    result = words.shared_result(summary["score"], target_of(summary), is_perfect(summary))
    story = words.story("".join(map(square, stretches(len(attempt.best.moves), SQUARES))))
    return joined("\n", joined(" ", "⭐" * stars, result), story)


def look_back(summary: Reached) -> LookBack | None:
    if "best" not in summary or is_perfect(summary):
        return None
    return LookBack(words.against_perfect(summary["score"], summary["best"]), "compare")


def statistics(tally: Tally[Reached]) -> Statistics:
    # A game in progress may yet earn its first star.
    stars = [
        earned
        for result in tally.deals
        if (earned := stars_of(result.summary)) or result.status == "resigned"
    ]
    unaided = [result for result in tally.attempts if is_made_unaided(result.summary)]
    perfect = count_deals(result for result in tally.attempts if is_perfect(result.summary))
    in_par = (one for one in unaided if (over := over_par(one.summary)) is not None and over <= 0)
    highest = _best_earned(tally.attempts)
    return Statistics(
        [
            figure(words.TARGETS_MADE, stars.count(STARS)),
            figure(words.MADE_UNAIDED, count_deals(unaided)),
            figure(words.PERFECTS, perfect),
        ],
        [tally_chart(words.STARS_EARNED, words.STAR_COUNTS, map(stars.count, range(STARS + 1)))],
        more=[
            figure(BEST_UNAIDED, NONE_YET if highest is None else highest),
            figure(words.PARS_MADE, count_deals(in_par)),
        ],
    )


def highlight(result: Result[Reached], others: Tally[Reached]) -> Text | None:
    def is_first(test: Callable[[Reached], bool]) -> bool:
        return test(result.summary) and not any(test(one.summary) for one in others.attempts)

    if is_first(is_perfect) and not result.helped:
        return words.FIRST_PERFECT
    if is_first(is_finished):
        return words.FIRST_TARGET
    return words.FIRST_UNAIDED_TARGET if is_first(is_made_unaided) else None


def _best_earned(attempts: list[Result[Reached]]) -> int | None:
    """The highest score that rose above the dealt one without help."""
    for result in sorted(attempts, key=lambda one: one.summary["unaided"], reverse=True):
        [name] = names_in([result.deal])
        dealt = named_deal(read_name(name or ""), daily_puzzle).cards
        table = read_table(parameters_in(query_in(result.deal)).get("table"), NAMED_TABLES)
        if result.summary["unaided"] > grid_score(dealt, table):
            return result.summary["unaided"]
    return None


SCORING = Scoring(
    summarise=summarise,
    is_finished=is_finished,
    outcome=outcome,
    criteria=criteria,
    share_text=share_text,
    statistics=statistics,
    highlight=highlight,
    look_back=look_back,
    schema=SCHEMA,
    searches=searches.for_attempt,
    with_findings=with_findings,
    lacks_findings=lacks_findings,
)

"""The figures of an attempt at Fourteen Out, and what many results add up to."""

from typing import NotRequired, get_args

from pyengine.core.attempt import Attempt
from pyengine.core.page import figure
from pyengine.core.schema import TIMED, Field, Schema, decimal, one_of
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
from pyengine.games.fourteen import result_words as words
from pyengine.games.fourteen import searches
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve import difficulty
from pyengine.games.fourteen.words import EXPERT, LEVELS
from pyengine.language import Text, joined, plain
from pyengine.text.words import NONE_YET, time_text

IMPOSSIBLE = "impossible"
NOT_KNOWN = "not known"
SQUARES = 10
SCHEMA: Schema = {
    **TIMED,
    "takebacks": Field(letter="k"),
    "level": Field(one_of([*get_args(difficulty.Level), NOT_KNOWN])),
    "chance": Field(lambda value: decimal()(value) and value != 0),
    "timed_out": Field(needs=("level",)),
}


class Removed(Summary):
    """The score is the most cards removed."""

    unaided: NotRequired[int]
    cards: NotRequired[int]  # as dealt
    takebacks: NotRequired[int]
    level: NotRequired[str]  # never "expert", which follows from the chance
    chance: NotRequired[float]  # that random play wins
    best: NotRequired[int]  # for an impossible deal
    timed_out: NotRequired[int]  # 1 if the search for the level, or for the best, gave up


def summarise(attempt: Attempt[Position]) -> Removed:
    return {
        "score": attempt.best_progress,
        "unaided": attempt.unaided_progress,
        "cards": attempt.dealt.cards_left,
        "takebacks": attempt.takebacks_to_best,
    }


def with_findings(attempt: Attempt[Position], earlier: Removed) -> Removed:
    dealt, summary = attempt.dealt, earlier.copy()
    verdict = searches.winning_line(dealt)
    if verdict.known and verdict.answer is None:
        summary["level"] = IMPOSSIBLE
        if (line := searches.furthest_line(dealt).answer) is not None:
            summary["best"] = 2 * len(line)
    elif rating := searches.rating_of(dealt).answer:
        summary["level"] = rating.level
        if chance := rating.chance or searches.chance_of(dealt).answer:
            summary["chance"] = chance
    return summary


def shown_level(level: str, chance: float | None) -> str:
    return EXPERT if chance and chance < difficulty.EXPERT else level


def level_in(summary: Removed) -> str:
    """Empty until it is known."""
    return shown_level(summary.get("level", ""), summary.get("chance"))


def lacks_findings(summary: Removed) -> bool:
    is_short = "level" not in summary or (is_impossible(summary) and "best" not in summary)
    return is_short and "timed_out" not in summary


def is_impossible(summary: Removed) -> bool:
    return summary.get("level") == IMPOSSIBLE


def is_finished(summary: Removed) -> bool:
    """Won, or as far as an impossible deal goes."""
    return summary["score"] == summary.get("best", summary["cards"])


def outcome(summary: Removed) -> Outcome:
    removed, dealt = summary["score"], summary["cards"]
    if removed == dealt:
        return Outcome(words.WON, words.WON)
    return Outcome(words.cards_out(removed, dealt), plain(f"{removed}/{dealt}"))


def criteria(summary: Removed) -> list[Criterion]:
    removed, takebacks = summary["score"], summary.get("takebacks")
    taken_back = Criterion(words.TAKEBACKS, words.ON_TAKEBACKS)
    if takebacks is not None:
        taken_back = taken_back.known(-takebacks, takebacks, words.takebacks(takebacks))
    cards = Criterion(words.CARDS, above=words.REMOVED)
    return [cards.known(removed, removed, words.out(removed)), taken_back]


def share_text(attempt: Attempt[Position], summary: Removed) -> Text:
    def square(moves: range) -> str:
        if moves.stop > len(attempt.best.moves):
            return words.NOT_REACHED
        return words.FIRST_TRY if attempt.retried_to_best.isdisjoint(moves) else words.RETRIED

    removed, dealt = summary["score"], summary["cards"]
    story = words.story("".join(map(square, stretches((dealt + 1) // 2, SQUARES))))
    return joined("\n", words.shared_result(removed, dealt, level_in(summary)), story)


def look_back(summary: Removed) -> LookBack | None:
    is_lost = summary.get("level") in LEVELS and not is_finished(summary)
    return LookBack(words.COULD_BE_WON, "solution") if is_lost else None


def statistics(tally: Tally[Removed]) -> Statistics:
    levels, unaided = _levels_won(_winnable(tally.deals)), _winnable(tally.unaided)
    flawless = (result for result in unaided if not result.summary["takebacks"])
    seconds = _fastest(unaided)
    fastest = figure(words.FASTEST, NONE_YET if seconds is None else time_text(seconds))
    by_level = map(levels.count, LEVELS)
    return Statistics(
        [
            figure(words.WON_COUNT, len(levels)),
            figure(words.WON_UNAIDED_COUNT, count_deals(unaided)),
            fastest,
        ],
        [tally_chart(words.WINS_BY_LEVEL, LEVELS.values(), by_level)],
        more=[figure(words.NO_TAKEBACKS, count_deals(flawless))],
        totals=[fastest],
    )


def highlight(result: Result[Removed], others: Tally[Removed]) -> Text | None:
    summary, levels = result.summary, _levels_won(_winnable(others.attempts))
    if is_impossible(summary):
        return None
    if not levels:
        return words.FIRST_WIN
    if not result.helped:
        fastest = _fastest(_winnable(others.unaided))
        if fastest is None:
            return words.FIRST_UNAIDED_WIN
        if summary["seconds"] < fastest:
            return words.fastest_by(time_text(fastest - summary["seconds"]))
    level = level_in(summary)
    return None if level in levels else words.FIRST_AT_LEVEL.get(level)


def _winnable(results: list[Result[Removed]]) -> list[Result[Removed]]:
    return [result for result in results if not is_impossible(result.summary)]


def _levels_won(winnable: list[Result[Removed]]) -> list[str]:
    return [level_in(result.summary) for result in winnable if result.status == "finished"]


def _fastest(wins: list[Result[Removed]]) -> int | None:
    return min((result.summary["seconds"] for result in wins), default=None)


SCORING = Scoring(
    summarise=summarise,
    is_finished=is_finished,
    outcome=outcome,
    criteria=criteria,
    share_text=share_text,
    statistics=statistics,
    highlight=highlight,
    look_back=look_back,
    teaser=lambda summary: LEVELS.get(level_in(summary)),
    schema=SCHEMA,
    searches=searches.for_attempt,
    with_findings=with_findings,
    lacks_findings=lacks_findings,
)

"""The figures of an attempt at Fourteen Out, and what many results add up to."""

from collections.abc import Iterator
from typing import Any, NotRequired, get_args

from pyengine.core.attempt import Attempt
from pyengine.core.page import figure
from pyengine.core.schema import TIMED, Field, Schema, decimal, one_of, whole
from pyengine.core.scoring import (
    Chip,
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
from pyengine.core.search import CachedSearch
from pyengine.games.fourteen import result_words as words
from pyengine.games.fourteen import searches, tries
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve import difficulty
from pyengine.games.fourteen.words import EXPERT, LEVELS
from pyengine.language import NOTHING, Text, joined, plain
from pyengine.text.tries import FIRST_TRIES, ON_TRIES, TRIES, so_many_tries
from pyengine.text.words import NONE_YET, time_text

IMPOSSIBLE = "impossible"
NOT_KNOWN = "not known"
SQUARES = 10
TRIES_CHARTED = 6  # the last bar has all that took more
SCHEMA: Schema = {
    **TIMED,
    "takebacks": Field(letter="k"),
    "tries": Field(whole(1), letter="n"),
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
    tries_timed_out: NotRequired[int]  # the same, for the tries


def summarise(attempt: Attempt[Position]) -> Removed:
    return {
        "score": attempt.best_progress,
        "unaided": attempt.unaided_progress,
        "cards": attempt.dealt.cards_left,
        "takebacks": attempt.takebacks_to_best,
    }


def _searches(attempt: Attempt[Position]) -> Iterator[CachedSearch[Any]]:
    yield from tries.searches(attempt)
    yield from searches.for_attempt(attempt)


def with_findings(attempt: Attempt[Position], earlier: Removed) -> Removed:
    dealt, summary = attempt.dealt, earlier.copy()
    if count := tries.tries(attempt):
        summary["tries"] = count
    elif tries.has_timed_out(attempt):
        summary["tries_timed_out"] = 1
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


def is_won(summary: Removed) -> bool:
    return 0 < summary["score"] == summary["cards"]


def tries_in(summary: Removed) -> int | None:
    """A link or a backup may claim tries for what is no win."""
    return summary.get("tries") if is_won(summary) else None


def lacks_findings(summary: Removed) -> bool:
    if "tries" not in summary and "tries_timed_out" not in summary and is_won(summary):
        return True
    is_short = "level" not in summary or (is_impossible(summary) and "best" not in summary)
    return is_short and "timed_out" not in summary


def is_impossible(summary: Removed) -> bool:
    return summary.get("level") == IMPOSSIBLE


def is_finished(summary: Removed) -> bool:
    """Won, or as far as an impossible deal goes."""
    return summary["score"] == summary.get("best", summary["cards"])


def outcome(summary: Removed) -> Outcome:
    removed, dealt = summary["score"], summary["cards"]
    if count := tries_in(summary):
        return Outcome(words.won_in(count), words.tries_on_a_day(count))
    if removed == dealt:
        return Outcome(words.WON, words.WON)
    return Outcome(words.cards_out(removed, dealt), plain(f"{removed}/{dealt}"))


def criteria(summary: Removed) -> list[Criterion]:
    removed, count, takebacks = summary["score"], tries_in(summary), summary.get("takebacks")
    result = words.won_by_friend(count) if count else words.out(removed)
    tried = Criterion(TRIES, ON_TRIES)
    taken_back = Criterion(words.TAKEBACKS, words.ON_TAKEBACKS, is_minor=True)
    return [
        Criterion(words.CARDS, is_minor=bool(count)).known(removed, removed, result),
        tried if count is None else tried.known(-count, count, NOTHING),
        taken_back if takebacks is None else taken_back.known(-takebacks, takebacks, NOTHING),
    ]


def chip(summary: Removed) -> Chip:
    if count := tries_in(summary):
        return Chip(words.friends_cards(summary["score"]), so_many_tries(count))
    return Chip(figure=words.score_out(summary["score"]))


def share_text(attempt: Attempt[Position], summary: Removed) -> Text:
    removed, dealt, count = summary["score"], summary["cards"], tries_in(summary)
    result = words.shared_result(removed, dealt, count, level_in(summary))
    return joined("\n", result, _story(attempt, summary))


def _story(attempt: Attempt[Position], summary: Removed) -> Text | None:
    """Each square is a stretch of the game. Before a win, they do not tell whether it is lost."""
    squares = stretches((summary["cards"] + 1) // 2, SQUARES)

    def within(made: int) -> int:
        return sum(square.stop <= made for square in squares)

    if not is_won(summary):
        return words.story_so_far(within(len(attempt.best.moves)), len(squares))
    count, mistakes = tries.tries(attempt), tries.mistakes(attempt)
    if count is None or mistakes is None:
        return None
    return words.story_of_win(list(map(within, mistakes)), count, len(squares))


def look_back(summary: Removed) -> LookBack | None:
    is_lost = summary.get("level") in LEVELS and not is_finished(summary)
    return LookBack(words.COULD_BE_WON, "solution") if is_lost else None


def statistics(tally: Tally[Removed]) -> Statistics:
    levels, unaided = _levels_won(_winnable(tally.deals)), _winnable(tally.unaided)
    # Going back to a mistake is help, so wins without help would leave out most second tries.
    by_tries = _by_tries(tally.deals)
    first_tries = count_deals(win for win in unaided if win.summary.get("tries") == 1)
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
        totals=[figure(FIRST_TRIES, first_tries), fastest],
        leading=[tally_chart(words.WINS_BY_TRIES, words.tries_up_to(TRIES_CHARTED), by_tries)],
    )


def _by_tries(results: list[Result[Removed]]) -> list[int]:
    """How many took one try, two tries and so on."""
    counts = [min(tries_in(result.summary) or 0, TRIES_CHARTED) for result in results]
    return [counts.count(count + 1) for count in range(TRIES_CHARTED)]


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
    chip=chip,
    schema=SCHEMA,
    searches=_searches,
    with_findings=with_findings,
    lacks_findings=lacks_findings,
)

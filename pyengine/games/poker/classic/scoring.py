"""The figures of an attempt at Classic, and what many results add up to."""

from bisect import bisect_left
from math import ceil, inf
from typing import NotRequired

from pyengine.core.attempt import Attempt
from pyengine.core.page import figure
from pyengine.core.schema import LARGEST_FIGURE, TIMED, Field, Schema, decimal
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
    tally_chart,
    time_chart,
)
from pyengine.games.poker.classic import searches, words
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.grid import CELLS, SIDE
from pyengine.games.poker.hands import AMERICAN, ENGLISH, TABLES, Table
from pyengine.games.poker.notation import table_parameters
from pyengine.games.poker.words import BEST_UNAIDED, SCORE, games_named, points
from pyengine.language import NOTHING, Text, joined, plain
from pyengine.text.links import query_in, query_text
from pyengine.text.words import NONE_YET

GRADES = ("A+", "A", "B", "C", "D", "E")
# The most that each grade but the last may lose. The English table is on a smaller scale.
LIMITS: dict[Table, tuple[int, ...]] = {
    AMERICAN: (3, 12, 25, 40, 60),
    ENGLISH: (1, 5, 10, 17, 25),
}
# The most that a well placed card may lose, and one that is not costly.
SQUARE_LIMITS: dict[Table, tuple[float, float]] = {AMERICAN: (1, 5), ENGLISH: (0.4, 2)}


SCHEMA: Schema = {
    **TIMED,
    "given_up": Field(decimal(), letter="g"),
    "luck": Field(decimal(-LARGEST_FIGURE)),
}


class Placed(Summary):
    cards: NotRequired[int]  # placed so far
    given_up: NotRequired[float]
    luck: NotRequired[float]
    coach: NotRequired[int]
    best: NotRequired[int]  # only ever a proven one
    solved: NotRequired[int]  # in a drill
    takebacks: NotRequired[int]  # until then


def summarise(attempt: Attempt[ClassicPosition]) -> Placed:
    return {"score": attempt.state.score, "cards": attempt.best_progress}


def with_findings(attempt: Attempt[ClassicPosition], earlier: Placed) -> Placed:
    game, summary = attempt.state, earlier.copy()
    if is_finished(summary):
        if found := searches.judged(game).answer:
            summary["given_up"] = round(found.given_up, 1)
            summary["luck"] = split(game.score, found.opening, found.given_up)[1]
        if coached := searches.coach_game(game.cards, game.table).answer:
            summary["coach"] = coached.score
        if (best := searches.best(game.cards, game.table).answer) and best.proven:
            summary["best"] = best.score
    return summary


def grade_of(given_up: float, table: Table) -> str:
    """
    >>> grade_of(3.0, AMERICAN), grade_of(3.1, AMERICAN), grade_of(30, ENGLISH)
    ('A+', 'A', 'E')
    """
    return GRADES[bisect_left(LIMITS[table], given_up)]


def split(score: int, opening: float, given_up: float) -> tuple[float, float, float]:
    """The opening expectation, luck and points given up, rounded so that they make the score.

    >>> split(101, 126.34, 0.56)
    (126.3, -24.7, 0.6)
    """
    opening, given_up = round(opening, 1), round(given_up, 1)
    return opening, round(score - opening + given_up, 1) + 0, given_up


def whole_split(score: int, opening: float, given_up: float) -> tuple[int, int, int]:
    """As `split`, in whole points. The loss is rounded up, so that it has the same grade.

    >>> whole_split(101, 126.34, 3.14)
    (126, -21, 4)
    """
    lost = ceil(round(given_up, 1))
    return round(opening), score - round(opening) + lost, lost


def lacks_findings(summary: Placed) -> bool:
    return is_finished(summary) and not ("coach" in summary and "given_up" in summary)


def is_finished(summary: Placed) -> bool:
    return summary["cards"] == CELLS


def outcome(summary: Placed) -> Outcome:
    if is_finished(summary):
        return Outcome(points(summary["score"]), plain(summary["score"]))
    return Outcome(words.cards_placed(summary["cards"]), plain("…"))


def criteria(summary: Placed) -> list[Criterion]:
    score, lost = summary["score"], summary.get("given_up")
    skill = Criterion(words.SKILL, words.ON_SKILL)
    if lost is not None:
        skill = skill.known(-lost, round(lost, 1), NOTHING)
    phrase = points(score) if is_finished(summary) else words.so_far(score, summary["cards"])
    return [Criterion(SCORE).known(score, score, phrase), skill]


def share_text(attempt: Attempt[ClassicPosition], summary: Placed) -> Text:
    game, score, lost = attempt.state, summary["score"], summary.get("given_up")
    if not is_finished(summary):
        return words.so_far(score, summary["cards"])
    lines = [words.shared_score(score, None if lost is None else grade_of(lost, game.table))]
    if "coach" in summary:
        lines.append(words.shared_coach(summary["coach"]))
    if found := searches.judged(game).answer:
        kinds = (words.WELL_PLACED, words.FAIR, words.COSTLY)
        squares = [
            kinds[bisect_left(SQUARE_LIMITS[game.table], turn.given_up)] for turn in found.turns
        ]
        lines.append(
            words.story(["".join(squares[at : at + SIDE]) for at in range(0, CELLS, SIDE)])
        )
    return joined("\n", *lines)


def look_back(summary: Placed) -> LookBack | None:
    if summary.get("coach", 0) <= summary["score"]:
        return None
    return LookBack(words.against_coach(summary["score"], summary["coach"]), "coach")


def statistics(tally: Tally[Placed]) -> Statistics:
    """Scores on two tables do not compare, so each has its own figures. The most played leads."""
    full = [result for result in tally.deals if result.status == "finished"]
    games = {table: _on_table(table, full) for table in TABLES}
    played = sorted(filter(games.get, TABLES), key=lambda table: -len(games[table]))
    first, *others = (
        _table_statistics(table, games[table], _on_table(table, tally.unaided))
        for table in played or [AMERICAN]
    )
    return Statistics(
        first.figures,
        [*first.charts, *(chart for part in others for chart in (*part.leading, *part.charts))],
        more=[one for part in others for one in part.figures],
        totals=[part.figures[0] for part in (first, *others)],
        leading=first.leading,
    )


def highlight(result: Result[Placed], others: Tally[Placed]) -> Text | None:
    summary, table = result.summary, next(one for one in TABLES if _on_table(one, [result]))
    if not any(one.status == "finished" for one in others.attempts):
        return words.FIRST_GAME
    if result.helped:
        return None
    rivals = [one.summary for one in _on_table(table, others.unaided)]
    if rivals and (margin := summary["score"] - max(one["score"] for one in rivals)) > 0:
        return words.best_score_by(margin)
    given_up = [one["given_up"] for one in rivals if "given_up" in one]
    if given_up and summary.get("given_up", inf) < min(given_up):
        return words.MOST_SKILFUL
    return (
        words.coach_beaten_by(summary["score"] - summary["coach"]) if _beat_coach(summary) else None
    )


def _on_table(table: Table, results: list[Result[Placed]]) -> list[Result[Placed]]:
    query = query_text(table_parameters(table))
    return [result for result in results if query_in(result.deal) == query]


def _table_statistics(
    table: Table, games: list[Result[Placed]], unaided: list[Result[Placed]]
) -> Statistics:
    def named(label: Text) -> Text:
        return label if table == AMERICAN else words.on_table(label, table)

    scores = [result.summary["score"] for result in games]
    own = [result.summary for result in unaided]
    lost = [summary["given_up"] for summary in own if "given_up" in summary]
    grades = [grade_of(given_up, table) for given_up in lost]
    best = max(summary["score"] for summary in own) if own else NONE_YET
    beaten = count_deals(result for result in unaided if _beat_coach(result.summary))
    return Statistics(
        [
            figure(named(words.AVERAGE), round(sum(scores) / len(scores)) if scores else NONE_YET),
            figure(named(BEST_UNAIDED), best),
            figure(named(words.COACH_BEATEN), beaten),
        ],
        [tally_chart(named(words.GRADES), map(plain, GRADES), map(grades.count, GRADES))],
        leading=[time_chart(named(words.LOSSES), list(map(ceil, lost)), games_named)],
    )


def _beat_coach(summary: Placed) -> bool:
    return "coach" in summary and summary["score"] > summary["coach"]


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

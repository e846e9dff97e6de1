"""The figures of an attempt at Classic, and what many of them add up to."""

from collections.abc import Sequence
from typing import NotRequired

from pyengine.core.attempt import Attempt
from pyengine.core.game import LARGEST_FIGURE, is_count
from pyengine.core.tally import Measure, Outcome, Result, Statistics, Summary, Tally, count_deals
from pyengine.core.views import Bar, Chart, figure
from pyengine.games.poker.board import line_squares
from pyengine.games.poker.classic import facts, words
from pyengine.games.poker.classic.grades import grade_of
from pyengine.games.poker.classic.rules import USUAL_TABLE, Classic, table_parameters
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import POINTS, Table
from pyengine.games.poker.words import BEST_UNAIDED, HELPED, points
from pyengine.text.links import query_text
from pyengine.text.words import NONE_YET

CHART_BARS = 30
TOLD = {"g": "given_up"}


class Placed(Summary):
    cards: NotRequired[int]  # placed so far
    given_up: NotRequired[float]
    luck: NotRequired[float]
    coach: NotRequired[int]
    best: NotRequired[int]  # only ever a proven one


def measure(attempt: Attempt[Classic]) -> Placed:
    return {"score": attempt.state.score, "cards": attempt.peak}


def with_findings(attempt: Attempt[Classic], earlier: Placed) -> Placed:
    game, summary = attempt.state, earlier.copy()
    if finished(summary):
        if found := facts.judged(game).answer:
            summary["given_up"] = round(found.given_up, 1)
            summary["luck"] = split(game.score, found.opening, found.given_up)[1]
        if coached := facts.coach_game(game.cards, game.table).answer:
            summary["coach"] = coached.score
        if (best := facts.best(game.cards, game.table).answer) and best.proven:
            summary["best"] = best.score
    return summary


def split(score: int, opening: float, given_up: float) -> tuple[float, float, float]:
    """The opening expectation, luck and points given up, rounded so that they make the score.

    >>> split(101, 126.34, 0.56)
    (126.3, -24.7, 0.6)
    """
    opening, given_up = round(opening, 1), round(given_up, 1)
    return opening, round(score - opening + given_up, 1) + 0, given_up


def lacks_findings(summary: Placed) -> bool:
    """The coach's figures come before the best, so with that known there are no more to find."""
    return "coach" not in summary and "best" not in summary and finished(summary)


def accepts(name: str, value: object) -> bool:
    if name == "given_up" and isinstance(value, float):
        return 0 <= value <= LARGEST_FIGURE
    if name == "luck":
        return isinstance(value, int | float) and abs(value) <= LARGEST_FIGURE
    return is_count(value)


def finished(summary: Placed) -> bool:
    return summary["cards"] == CELLS


def outcome(summary: Placed) -> Outcome:
    if finished(summary):
        return Outcome(points(summary["score"]), str(summary["score"]))
    return Outcome(words.cards_placed(summary["cards"]), "…")


def measures(summary: Placed) -> list[Measure]:
    score, lost = summary["score"], summary.get("given_up")
    skill = Measure(words.SKILL, words.ON_SKILL)
    if lost is not None:
        skill = skill.known(-lost, f"{lost:.1f}", words.given_up(lost))
    phrase = points(score) if finished(summary) else words.so_far(score, summary["cards"])
    return [Measure(words.SCORE).known(score, score, phrase), skill]


def say_result(game: Classic, summary: Placed) -> str:
    lines = [words.shared_result(summary["score"], summary.get("coach"))]
    if (lost := summary.get("given_up")) is not None:
        lines.insert(0, words.shared_skill(grade_of(lost, game.table), lost, summary.get("luck")))
    return "🃏 " + "\n".join([*lines, line_squares(game.grid, game.table)])


def statistics(tally: Tally[Placed]) -> Statistics:
    full = [result for result in tally.deals if result.status == "finished"]
    figures, charts = [figure(HELPED, sum(result.helped for result in full))], []
    for table in POINTS:
        games = _on_table(table, full)
        if games or table == USUAL_TABLE:
            part = _table_statistics(table, games, _on_table(table, tally.unaided))
            figures += part.figures
            charts += part.charts
    return Statistics(figures, charts)


def _on_table(table: Table, results: list[Result[Placed]]) -> list[Result[Placed]]:
    if query := query_text(table_parameters(table)):
        return [result for result in results if result.deal.endswith(query)]
    return [result for result in results if "?" not in result.deal]


def _table_statistics(
    table: Table, games: list[Result[Placed]], unaided: list[Result[Placed]]
) -> Statistics:
    def named(label: str) -> str:
        return label if table == USUAL_TABLE else words.on_table(label, table)

    scores = [result.summary["score"] for result in games]
    own = [result.summary for result in unaided]
    given_up = [summary["given_up"] for summary in own if "given_up" in summary]
    best = max((summary["score"] for summary in own), default=NONE_YET)
    beaten = count_deals(result for result in unaided if _beat_coach(result.summary))
    return Statistics(
        [
            figure(named(words.AVERAGE), _mean(scores)),
            figure(named(BEST_UNAIDED), best),
            figure(named(words.COACH_BEATEN), beaten),
            figure(named(words.GIVEN_UP), _mean(given_up)),
        ],
        [
            _over_time(named(words.SCORES), scores),
            _over_time(named(words.GIVEN_UP_OVER_TIME), given_up),
        ],
    )


def _beat_coach(summary: Placed) -> bool:
    return "coach" in summary and summary["score"] > summary["coach"]


def _mean(values: Sequence[float]) -> str:
    return f"{sum(values) / len(values):.1f}" if values else NONE_YET


def _over_time(title: str, values: Sequence[float]) -> Chart:
    """All the games in order: a bar for each, or for each run of them when there are many."""
    size = max(1, -(-len(values) // CHART_BARS))
    bars: list[Bar] = []
    for start in range(0, len(values), size):
        run = values[start : start + size]
        label = words.games(start, start + len(run) - 1)
        bars.append({"label": label, "value": round(sum(run) / len(run), 1)})
    return {"kind": "time", "title": title, "bars": bars}

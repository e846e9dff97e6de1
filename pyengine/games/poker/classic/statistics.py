"""What many results of Classic add up to, and how one stands among them."""

from collections.abc import Sequence
from math import inf

from pyengine.core.tally import Result, Statistics, Tally, count_deals, time_chart
from pyengine.core.views import Figure, figure
from pyengine.games.poker.classic import words
from pyengine.games.poker.classic.results import Placed
from pyengine.games.poker.classic.rules import USUAL_TABLE, table_parameters
from pyengine.games.poker.hands import POINTS, Table
from pyengine.games.poker.words import BEST_UNAIDED, HELPED, games_named
from pyengine.text.links import query_text
from pyengine.text.words import NONE_YET


def statistics(tally: Tally[Placed]) -> Statistics:
    full = [result for result in tally.deals if result.status == "finished"]
    figures, charts = [figure(HELPED, sum(result.helped for result in full))], []
    totals: list[Figure] = []
    for table in POINTS:
        games = _on_table(table, full)
        if games or table == USUAL_TABLE:
            part = _table_statistics(table, games, _on_table(table, tally.unaided))
            figures += part.figures
            charts += part.charts
            totals += part.totals if games else ()
    return Statistics(figures, charts, totals)


def feat(result: Result[Placed], others: Tally[Placed]) -> str | None:
    summary, table = result.summary, next(one for one in POINTS if _on_table(one, [result]))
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
    average = figure(named(words.AVERAGE), _mean(scores))
    return Statistics(
        [
            average,
            figure(named(BEST_UNAIDED), best),
            figure(named(words.COACH_BEATEN), beaten),
            figure(named(words.GIVEN_UP), _mean(given_up)),
        ],
        [
            time_chart(named(words.SCORES), scores, games_named),
            time_chart(named(words.GIVEN_UP_OVER_TIME), given_up, games_named),
        ],
        [average],
    )


def _beat_coach(summary: Placed) -> bool:
    return "coach" in summary and summary["score"] > summary["coach"]


def _mean(values: Sequence[float]) -> str:
    return f"{sum(values) / len(values):.1f}" if values else NONE_YET

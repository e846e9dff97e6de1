"""Statistics and personal bests, computed afresh from the records so that they cannot drift."""

from collections.abc import Sequence
from datetime import date, datetime

from pyengine.app.deal import GAME_TITLES
from pyengine.app.display import Figure, Json, figure
from pyengine.app.history import began, results, streak
from pyengine.app.puzzle.goals import beat_engine, is_perfect, stars_of
from pyengine.app.records import LEVELS, Record, sort_out
from pyengine.games.poker.hands import POINTS

CHART_BARS = 30
NONE_YET = "–"

Section = tuple[list[Figure], list[Json]]


def statistics(stored: list[object], today: str) -> Json:
    found = sort_out(stored)
    sections = []
    for game, describe in zip(GAME_TITLES, (_fourteen, _puzzle, _classic), strict=True):
        played = results(found.readable, game)
        run = streak(found.readable, game, date.fromisoformat(today))
        figures, charts = describe(played)
        common = [
            figure("Played", len(played)),
            figure("Streak", run.current),
            figure("Longest streak", run.longest),
        ]
        sections.append(
            {
                "game": game,
                "title": GAME_TITLES[game],
                "figures": common + figures,
                "charts": [chart for chart in charts if any(bar["value"] for bar in chart["bars"])],
            }
        )
    trouble = found.trouble and f"{found.trouble}, and not counted. Nothing has been erased."
    return {"sections": sections, "trouble": trouble}


def _fourteen(played: list[Record]) -> Section:
    winnable = [record for record in played if record["summary"].get("level") != "impossible"]
    won = [record for record in winnable if record["ended"]]
    unaided = [record for record in won if not record["helped"]]
    seconds = min(map(_seconds, unaided), default=None)
    levels = [record["summary"].get("level") for record in won]
    return [
        figure("Won", len(won)),
        figure("Win rate", f"{len(won) / len(winnable):.0%}" if winnable else NONE_YET),
        figure("Won unaided", len(unaided)),
        figure("No takebacks", sum(not record["summary"].get("takebacks") for record in unaided)),
        figure(
            "Fastest unaided", NONE_YET if seconds is None else f"{seconds // 60}:{seconds % 60:02}"
        ),
    ], [_tally("Wins by level", {level.capitalize(): levels.count(level) for level in LEVELS[:3]})]


def _seconds(record: Record) -> int:
    assert record["ended"]
    return max(0, int((datetime.fromisoformat(record["ended"]) - began(record)).total_seconds()))


def _puzzle(played: list[Record]) -> Section:
    summaries = [record["summary"] for record in played]
    stars = list(map(stars_of, summaries))
    highest = max((summary.get("unaided", 0) for summary in summaries), default=NONE_YET)
    names = ("No star", "1 star", "2 stars", "3 stars")
    return [
        figure("Targets made", stars.count(3)),
        figure("Engine beaten", sum(map(beat_engine, summaries))),
        figure("Perfect", sum(map(is_perfect, summaries))),
        figure("Helped", sum(record["helped"] for record in played)),
        figure("Best unaided", highest),
    ], [_tally("Stars earned", {name: stars.count(count) for count, name in enumerate(names)})]


def _classic(played: list[Record]) -> Section:
    finished = [record for record in played if record["ended"]]
    figures, charts = [figure("Helped", sum(record["helped"] for record in finished))], []
    for table in POINTS:
        english = table == "english"
        games = [record for record in finished if record["deal"].endswith("english") == english]
        if english and not games:
            continue
        suffix = ", English" if english else ""
        scores = [record["summary"]["score"] for record in games]
        unaided = [record["summary"] for record in games if not record["helped"]]
        given_up = [summary["given_up"] for summary in unaided if "given_up" in summary]
        figures += [
            figure(f"Average{suffix}", _mean(scores)),
            figure(
                f"Best unaided{suffix}", max((own["score"] for own in unaided), default=NONE_YET)
            ),
            figure(
                f"Coach beaten{suffix}",
                sum(own["score"] > own.get("coach", own["score"]) for own in unaided),
            ),
            figure(f"Given up a game{suffix}", _mean(given_up)),
        ]
        charts += [
            _over_time(f"Scores{suffix}", scores),
            _over_time(f"Points given up a game, unaided{suffix}", given_up),
        ]
    return figures, charts


def _mean(values: Sequence[float]) -> str:
    return f"{sum(values) / len(values):.1f}" if values else NONE_YET


def _tally(title: str, counts: dict[str, int]) -> Json:
    bars = [{"label": label, "value": count} for label, count in counts.items()]
    return {"kind": "tally", "title": title, "bars": bars}


def _over_time(title: str, values: Sequence[float]) -> Json:
    """All the games in order: a bar for each, or for each run of them when there are many."""
    size = max(1, -(-len(values) // CHART_BARS))
    bars = []
    for start in range(0, len(values), size):
        run = values[start : start + size]
        label = f"Game {start + 1}" if len(run) == 1 else f"Games {start + 1}–{start + len(run)}"
        bars.append({"label": label, "value": round(sum(run) / len(run), 1)})
    return {"kind": "time", "title": title, "bars": bars}

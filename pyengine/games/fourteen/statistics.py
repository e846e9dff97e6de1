"""What many results of Fourteen Out add up to, and how one stands among them."""

from pyengine.core.tally import Result, Statistics, Tally, count_deals, tally_chart
from pyengine.core.views import figure
from pyengine.games.fourteen import words
from pyengine.games.fourteen.results import NOT_KNOWN, Removed, is_impossible
from pyengine.text.words import NONE_YET, time_text


def statistics(tally: Tally[Removed]) -> Statistics:
    winnable = _winnable(tally.deals)
    levels = _levels_won(winnable)
    given_up = [result.summary.get("level") for result in winnable if result.status == "resigned"]
    won, lost = len(levels), len(given_up) - given_up.count(NOT_KNOWN)
    unaided = _winnable(tally.unaided)
    flawless = (result for result in unaided if not result.summary["takebacks"])
    seconds = _fastest(unaided)
    fastest = figure(words.FASTEST, NONE_YET if seconds is None else time_text(seconds))
    figures = [
        figure(words.WON, won),
        figure(words.WIN_RATE, f"{won / (won + lost):.0%}" if won + lost else NONE_YET),
        figure(words.WON_UNAIDED_COUNT, count_deals(unaided)),
        figure(words.NO_TAKEBACKS, count_deals(flawless)),
        fastest,
    ]
    by_level = map(levels.count, words.LEVELS)
    chart = tally_chart(words.WINS_BY_LEVEL, [*words.LEVELS.values()], by_level)
    return Statistics(figures, [chart], [fastest])


def feat(result: Result[Removed], others: Tally[Removed]) -> str | None:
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
    level = summary.get("level", NOT_KNOWN)
    return words.first_at_level(level) if level in words.LEVELS and level not in levels else None


def _winnable(results: list[Result[Removed]]) -> list[Result[Removed]]:
    return [result for result in results if not is_impossible(result.summary)]


def _levels_won(winnable: list[Result[Removed]]) -> list[str | None]:
    return [result.summary.get("level") for result in winnable if result.status == "finished"]


def _fastest(wins: list[Result[Removed]]) -> int | None:
    return min((result.summary["seconds"] for result in wins), default=None)

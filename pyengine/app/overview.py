"""The home screen and the calendar."""

from datetime import date, datetime, timedelta

from pyengine.app.deal import GAME_TITLES, Deal, Game
from pyengine.app.display import Json
from pyengine.app.history import results, streak
from pyengine.app.puzzle.goals import is_perfect, stars_of
from pyengine.app.records import Record, sort_out
from pyengine.app.words import MONTHS, counted, day_text, deal_name
from pyengine.core.seeds import FIRST_YEAR, LAST_YEAR, check_day
from pyengine.errors import FaceUpError
from pyengine.reading.links import link_text, read_link

UNFINISHED_SHOWN = 50


def home(stored: list[object], today: str) -> Json:
    day = date.fromisoformat(today)
    found = sort_out(stored)
    dailies = {}
    for game in GAME_TITLES:
        record = _daily_results(found.readable, game, today).get(today)
        dailies[game] = {
            "result": record and _result(record, game),
            "streak": streak(found.readable, game, day).current,
        }
    return {
        "today": today,
        "dailies": dailies,
        "unfinished": _unfinished(found.readable),
        "trouble": found.trouble and f"{found.trouble}. Nothing has been erased.",
    }


def _daily_results(records: list[Record], game: Game, dates: str) -> dict[str, Record]:
    """The results of the days whose date starts with `dates`, by date."""
    start = len(f"#/{game}/")
    matching = (record for record in records if record["deal"].startswith(dates, start))
    return {record["deal"][start : start + 10]: record for record in results(matching, game)}


def _unfinished(records: list[Record]) -> list[Json]:
    going = [record for record in records if record["moves"] and not record["ended"]]
    going.sort(key=lambda record: datetime.fromisoformat(record["played"]), reverse=True)
    listed = []
    for record in going[:UNFINISHED_SHOWN]:
        try:
            deal = read_link(record["deal"]).deal
        except FaceUpError:
            continue
        listed.append(
            {
                "title": GAME_TITLES[deal.game],
                "name": deal_name(deal) + " (shared)" * bool(record["shared"]),
                "result": _result(record, deal.game),
            }
        )
    return listed


def _result(record: Record, game: Game) -> Json:
    """A result in a few words, and in the few letters that fit a calendar's day."""
    summary, done = record["summary"], record["ended"] is not None
    score, cards = summary["score"], summary.get("cards", 0)
    stars = None
    if game == "fourteen":
        won = score == cards
        text, short = (
            ("Won", "Won") if won else (f"{score} of {cards} cards out", f"{score}/{cards}")
        )
    elif game == "puzzle":
        stars = stars_of(summary)
        text, short = f"{'Perfect, ' * is_perfect(summary)}{counted(score, 'point')}", str(score)
    elif done:
        text, short = counted(score, "point"), str(score)
    else:
        text, short = f"{counted(cards, 'card')} placed", "…"
    return {
        "text": text + ", helped" * record["helped"],
        "short": short,
        "stars": stars,
        "done": done,
        "id": record["id"],
        "link": record["shared"] or record["deal"],
    }


def month(stored: list[object], game: Game, first: str) -> Json:
    """The calendar of one game, for the month that starts on `first`."""
    try:
        start = date.fromisoformat(first)
    except ValueError:
        raise FaceUpError("there is no such month") from None
    check_day(start)
    following = (start + timedelta(days=31)).replace(day=1)
    previous = start - timedelta(days=1)
    played = _daily_results(sort_out(stored).readable, game, first[:8])
    days = [start + timedelta(days=offset) for offset in range((following - start).days)]
    return {
        "title": f"{MONTHS[start.month - 1]} {start.year}",
        "previous": str(previous)[:7] if previous.year >= FIRST_YEAR else None,
        "next": str(following)[:7] if following.year <= LAST_YEAR else None,
        "blanks": start.weekday(),
        "days": [
            {
                "date": str(day),
                "name": day_text(day),
                "link": link_text(Deal(game, day)),
                "result": _result(played[str(day)], game) if str(day) in played else None,
            }
            for day in days
        ],
    }

"""Opening an attempt and acting on it. Each call gives a record to store and a view to draw."""

from datetime import date, datetime

from pyengine.app.attempt import HELP, REDO, RESTART, UNDO, Attempt
from pyengine.app.deal import GAME_TITLES
from pyengine.app.display import GUIDE_MOVES, Json, Options, action, note
from pyengine.app.moves import move_text
from pyengine.app.presenters import presenter_of
from pyengine.app.records import Record, attempt_of, new_record, sort_out
from pyengine.app.words import deal_name, sentence
from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.reading.links import link_text, read_link


def route(link: str) -> Json:
    """Where to look for the records of a link's deal."""
    deal = read_link(link).deal
    return {"game": deal.game, "deal": link_text(deal)}


def open_link(
    link: str, stored: list[object], wanted: str | None, new_id: str, now: str, options: Options
) -> Json:
    """Resume the `wanted` attempt, or else the latest one at this link, or else begin one."""
    deal, moves, problem = read_link(link)
    record = new_record(deal, new_id, now)
    if moves:
        record |= {"shared": link_text(deal, moves), "moves": " ".join(moves)}
    found = sort_out(stored)
    candidates = [other for other in found.readable if other["shared"] == record["shared"]]
    candidates.sort(key=lambda other: (other["id"] == wanted, _last_played(other)), reverse=True)
    for candidate in candidates:
        try:
            attempt_of(candidate)
        except FaceUpError:
            found = found._replace(damaged=found.damaged + 1)
        else:
            record = candidate
            break
    state = presenter_of(deal.game).say_state(attempt_of(record).state)
    return _reply(record, now, options) | {
        "said": f"{GAME_TITLES[deal.game]}. {deal_name(deal)}. {state}",
        "problem": problem and sentence(problem),
        "trouble": found.trouble and f"For this deal, {found.trouble}. Nothing has been erased.",
    }


def _last_played(record: Record) -> datetime:
    return datetime.fromisoformat(record["played"])


def act(record: Record, command: str, new_id: str, now: str, options: Options) -> Json:
    """Carry out "move:0,5", "goto:ab cd", "undo", "redo", "restart", "help" or "refresh"."""
    before = attempt_of(record)
    if command == RESTART and before.deal.game == "classic":
        fresh = new_record(before.deal, new_id, now)
        # The player has seen a shared game's cards, so playing them again is no result either.
        fresh["shared"] = record["shared"]
        said = _said(before, attempt_of(fresh), [RESTART])
        return _reply(fresh, now, options) | {"said": said}
    entries = _entries(before, command)
    if not entries:
        return _reply(record, now, options)
    record = record.copy()
    if not record["moves"] and not _begun_on_its_day(before, record):
        record["began"] = now
    record["moves"] = " ".join([*record["moves"].split(), *entries])
    record["played"] = now
    reply = _reply(record, now, options)
    return reply | {"said": _said(before, attempt_of(record), entries)}


def _begun_on_its_day(attempt: Attempt, record: Record) -> bool:
    """A daily opened before midnight keeps its day, though the first move comes after."""
    day = attempt.deal.source
    return isinstance(day, date) and record["began"].startswith(day.isoformat())


def _entries(attempt: Attempt, command: str) -> list[str]:
    verb, _, argument = command.partition(":")
    help_entry = [] if attempt.took_help else [HELP]
    match verb:
        case "move":
            return [move_text(map(int, argument.split(",")))]
        case "goto":
            return help_entry + attempt.entries_to(argument.split())
        case "help":
            return help_entry
        case "undo" | "restart" if attempt.can_undo:
            return [verb]
        case "redo" if attempt.undone:
            return [verb]
    return []


def _said(before: Attempt, after: Attempt, entries: list[str]) -> str | None:
    """What a screen reader hears."""
    presenter = presenter_of(after.deal.game)
    if entries == [HELP]:
        return None
    if entries == [UNDO]:
        done = "Move undone."
    elif entries == [RESTART]:
        done = "Restarted with the same cards."
    elif len(entries) == 1:
        done = "Redone. " * (entries == [REDO]) + presenter.say_move(before.state, after.moves[-1])
    else:
        done = f"Playing on from move {len(after.moves) + 1}."
    return f"{done} {presenter.say_state(after.state)}"


def ponder(record: Record) -> Search[None]:
    """Find the next thing that the view lacks. It shows in the next view of this position."""
    attempt = attempt_of(record)
    for fact in presenter_of(attempt.deal.game).needs(attempt):
        if not fact.known:
            yield from fact.find()
            return


def _reply(record: Record, now: str, options: Options) -> Json:
    attempt = attempt_of(record)
    presenter = presenter_of(attempt.deal.game)
    record = record.copy()
    record["summary"] = presenter.summary(attempt, record["summary"])
    record["helped"] = attempt.helped
    if record["ended"] is None and record["moves"] and presenter.finished(record["summary"]):
        record["ended"] = now
    # Merely opening a link stores nothing, though a shared game's link comes with moves.
    as_shared = record["shared"] and record["shared"] == link_text(
        attempt.deal, record["moves"].split()
    )
    keep = bool(record["moves"]) and not as_shared
    return {"record": record, "keep": keep, "view": _view(attempt, record, options)}


def _view(attempt: Attempt, record: Record, options: Options) -> Json:
    deal = attempt.deal
    presenter = presenter_of(deal.game)
    view = presenter.view(attempt, record["summary"], options)
    title, name = GAME_TITLES[deal.game], deal_name(deal)
    position_link = link_text(deal, attempt.moves)
    if record["shared"]:
        view["milestone"] = None
        view["note"]["actions"] = [
            offered for offered in view["note"]["actions"] if offered["command"] != "share:result"
        ]
        if position_link == record["shared"]:
            view["note"] = note(
                "A shared game. It does not count as your own result.",
                action("Watch the replay", "tour:replay"),
                action("Play it yourself", record["deal"]),
            )
    elif attempt.moves:
        view["menu"].append(action("Share my result", "share:result"))
    if attempt.moves:
        shown = "the replay" if record["ended"] else "this position"
        view["menu"].append(action(f"Share {shown}", "share:position"))
    if view["cards_text"]:
        view["menu"].append(action("Copy the cards as text", "copy-cards"))
    return view | {
        "game": deal.game,
        "title": title,
        "name": f"{name} (shared)" if record["shared"] else name,
        "link": record["shared"] or record["deal"],
        "position_link": position_link,
        "result": f"{title} · {name}\n{view['result']}{' (helped)' if attempt.helped else ''}",
        "board": presenter.board(attempt.state),
        "can": {
            "undo": attempt.can_undo,
            "redo": bool(attempt.undone),
            "restart": bool(attempt.moves),
        },
        "guided": len(attempt.moves) >= GUIDE_MOVES and not record["shared"],
        "pending": not all(fact.known for fact in presenter.needs(attempt)),
    }

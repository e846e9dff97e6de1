"""Opening an attempt and acting on it. Each call gives a record to store and a view to draw."""

from datetime import date, datetime
from typing import Any, NotRequired, TypedDict, assert_never

from pyengine.app import answers, intake, results, words
from pyengine.app.answers import Frame
from pyengine.app.records import Record, Unreadable, attempt_of, cards_key, known_link
from pyengine.app.view import View, sharing_result, view
from pyengine.core.attempt import HELP, PEEK, REDO, REMARKS, RESIGN, RESTART, UNDO, Attempt
from pyengine.core.commands import Ask, EngineCommand, GoTo, Move, Step
from pyengine.core.deal import Deal
from pyengine.core.moves import move_text, places_of
from pyengine.core.search import Search, finish
from pyengine.core.showing import Advice, Options, Review, Scene, Tour
from pyengine.core.views import Note, Report
from pyengine.errors import FaceUpError
from pyengine.text.links import link_text
from pyengine.text.words import sentence


class Context(TypedDict):
    now: str
    new_id: str  # for an attempt that this call may begin
    options: Options
    others: list[Record]  # the device's other records for the same cards


class Reply(TypedDict):
    record: Record
    view: View
    said: NotRequired[str]  # what a screen reader hears
    advice: NotRequired[Note]
    frame: NotRequired[Frame]
    report: NotRequired[Report]


class Route(TypedDict):
    """Where to look for the records of a link's cards."""

    game: str
    deal: str
    cards: str


class Opened(TypedDict):
    reply: Reply
    others: list[Record]  # those that could be read
    problem: str | None  # with the link
    trouble: str | None  # with the stored records


def route(link: str) -> Route:
    deal = known_link(link).deal
    return {"game": deal.game.id, "deal": link_text(deal), "cards": cards_key(deal)}


def open_link(
    link: str, wanted: str | None, spare: object, unreadable: Unreadable, context: Context
) -> Opened:
    """Resume the `wanted` attempt, or else the latest one at this link, or else begin one.

    `spare` is the last board that the page drew. It stands in if storage has lost its record.
    """
    deal, moves, problem = known_link(link)
    stored = list(filter(None, map(_readable, context["others"])))
    damaged = unreadable["damaged"] + len(context["others"]) - len(stored)
    if (last := _readable(spare)) and not any(one["began"] == last["began"] for one in stored):
        stored.append(last)
    address = link_text(deal, moves)
    here = [one for one in stored if (one["shared"] or one["deal"]) == address]
    record = _resumed(deal, here, wanted, context["now"]) or results.begun(
        deal, moves, stored, context["new_id"], context["now"]
    )
    others = [other for other in stored if other is not record]
    reply = _reply(record, {**context, "others": others})
    state = deal.game.say_state(attempt_of(record).state)
    reply["said"] = f"{reply['view']['title']}. {reply['view']['name']}. {state}"
    return {
        "reply": reply,
        "others": others,
        "problem": problem and sentence(problem),
        "trouble": words.unreadable(damaged, unreadable["newer"]),
    }


def _readable(value: object) -> Record | None:
    try:
        return intake.checked(value)
    except FaceUpError:
        return None


def _resumed(deal: Deal[Any], records: list[Record], wanted: str | None, now: str) -> Record | None:
    day = deal.source
    if isinstance(day, date) and results.is_in_time(day, now):
        # An attempt that was begun too early makes way for one that can keep the streak.
        records = [
            record
            for record in records
            if not results.is_too_early(day, record["began"])
            or (record["id"] == wanted and record["moves"])
        ]

    def precedence(record: Record) -> tuple[bool, bool, datetime]:
        has_moved = record["status"] != "seen"
        return record["id"] == wanted, has_moved, datetime.fromisoformat(record["played"])

    return max(records, key=precedence, default=None)


def act(record: Record, command: EngineCommand, context: Context) -> Reply:
    if command["do"] == "ask":
        return _ask(record, command, context)
    before = attempt_of(record)
    entries = _entries(record, before, command)
    if entries == [RESTART] and not before.deal.game.has_undo:
        context = {**context, "others": [*context["others"], record]}
        record = results.begun(
            before.deal, (), context["others"], context["new_id"], context["now"]
        )
    elif entries:
        record = results.extended(record, entries, context["others"], context["now"])
    reply = _reply(record, context)
    if not REMARKS.issuperset(entries):
        after = attempt_of(record)
        reply["said"] = f"{_done(before, after, entries)} {after.deal.game.say_state(after.state)}"
    return reply


def _entries(record: Record, attempt: Attempt[Any], command: Move | GoTo | Step) -> list[str]:
    """What a command adds to the journal. One that does not apply just now adds nothing."""
    match command["do"]:
        case "move":
            return [move_text(command["places"])]
        case "goto":
            return [HELP, *attempt.entries_to(command["moves"])]
        case "undo":
            return [UNDO] if attempt.can_undo else []
        case "redo":
            return [REDO] if attempt.undone else []
        case "restart":
            return [RESTART] if attempt.line.moves else []
        case "resign":
            return [RESIGN] if record["status"] == "playing" else []
        case "peek":
            return [PEEK]
        case "refresh":
            return []
        case unknown:
            assert_never(unknown)


def _done(before: Attempt[Any], after: Attempt[Any], entries: list[str]) -> str:
    if entries == [UNDO]:
        return words.UNDONE if before.line.moves else words.RESTART_UNDONE
    if entries == [RESTART]:
        return words.RESTARTED
    if entries[0] == HELP:
        return words.playing_on(len(after.line.moves))
    move = after.deal.game.say_move(before.state, places_of(after.line.moves[-1]))
    return f"{words.REDONE} {move}" if entries == [REDO] else move


def _ask(record: Record, command: Ask, context: Context) -> Reply:
    answer = finish(answers.answer(record, command["topic"]).find())
    if answer.helps:
        record = results.extended(record, [HELP], context["others"], context["now"])
    reply = _reply(record, context)
    record, attempt = reply["record"], attempt_of(reply["record"])
    match answer:
        case Advice(advice):
            reply["advice"] = advice
        case Review(report):
            share = sharing_result(words.SHARE_RESULT, record, attempt)
            reply["report"] = {**report, "actions": [*report["actions"], *share]}
        case Tour():
            scene = Scene(attempt, record["summary"], context["options"])
            reply["frame"] = answers.frame(answer, command["topic"], command["stop"], scene)
    return reply


def _reply(record: Record, context: Context) -> Reply:
    record, others = results.settled(record), context["others"]
    attempt = attempt_of(record)
    scene = Scene(attempt, record["summary"], context["options"])
    shown = attempt.deal.game.show(scene)
    if shown.helps:
        record = results.settled(results.extended(record, [HELP], others, context["now"]))
    return {"record": record, "view": view(record, scene, shown, others)}


def ponder(record: Record) -> Search[None]:
    """Find the next thing that the view lacks. It shows in the next view of this position."""
    attempt = attempt_of(record)
    for fact in attempt.deal.game.needs(attempt):
        if not fact.known:
            yield from fact.find()
            return


def complete(record: Record) -> Search[Record]:
    """The record with the findings that the player did not wait for."""
    attempt = attempt_of(record)
    for fact in attempt.deal.game.needs(attempt):
        yield from fact.find()
        record = results.settled(record)
    return record


def give_up(record: Record, now: str) -> Record:
    """Give a game up from outside it."""
    return results.settled(results.extended(record, [RESIGN], (), now))

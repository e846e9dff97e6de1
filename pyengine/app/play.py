"""Acting on an attempt. Each call gives a record to store and a view to draw."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict, assert_never, cast

from pyengine.app import answers, costs, results, rivals, words
from pyengine.app.answers import StepView
from pyengine.app.kinds import Kind, kind_of
from pyengine.app.people import People
from pyengine.app.records import Record, attempt_of, deal_of, have_same_cards
from pyengine.app.view import AttemptView, view
from pyengine.core.attempt import FLAGS, HELP, REDO, RESIGN, RESTART, SAW_BEST, UNDO, Attempt
from pyengine.core.commands import Ask, Change, EngineCommand
from pyengine.core.page import Action, Block, Board, Buttons, Note, Report, marked, note
from pyengine.core.rules import move_text, places_of
from pyengine.core.search import Search, finish
from pyengine.core.view import (
    JUMP,
    NO_OPTIONS,
    Advice,
    Options,
    Review,
    Scene,
    Scratch,
    View,
    Walkthrough,
)
from pyengine.errors import IllegalMoveError
from pyengine.language import Text, sentences
from pyengine.reader import step_of


class Context(TypedDict):
    now: str
    new_id: str  # for an attempt that this call may begin
    options: Options
    people: People
    others: list[Record]  # the device's other records for the same cards


class Reply(TypedDict):
    record: Record
    view: AttemptView
    said: NotRequired[Text]  # what a screen reader hears
    unrelated: NotRequired[list[str]]  # the ids of the others that need not be sent again
    # To send in place of the next plain undo, while the journal stays as this reply left it.
    # A journal cannot tell a jump from the same moves made one by one.
    undo: NotRequired[EngineCommand]
    advice: NotRequired[Note]
    step_view: NotRequired[StepView]
    report: NotRequired[Report]


class Preview(TypedDict):
    board: Board
    said: Text


def act(record: Record, command: EngineCommand, context: Context) -> Reply:
    others = related(record["deal"], context["others"], context["people"])
    unrelated = {one["id"] for one in context["others"]} - {one["id"] for one in others}
    context = {**context, "others": others}
    reply = (
        _ask(record, command, context) if command["do"] == "ask" else _go(record, command, context)
    )
    if unrelated:
        reply["unrelated"] = sorted(unrelated)
    return reply


def related(deal_link: str, records: Sequence[Record], people: People) -> list[Record]:
    """Those that bear on an attempt: games of the same cards, and the result to beat."""
    rival = rivals.best_rival(deal_link, records, people)
    shown = rival.record_ids if rival else set()
    return [
        one
        for one in records
        if (
            one["id"] in shown
            if kind_of(one) is Kind.CHALLENGE
            else have_same_cards(deal_link, one["deal"])
        )
    ]


def after_command(record: Record, command: Change, context: Context) -> Record:
    """The record after a command, with its figures not yet updated. It may be a new attempt's."""
    before = attempt_of(record)
    entries = _entries(record, before, command)
    if entries == [RESTART] and not before.rules.has_undo:
        others = [*context["others"], record]
        return results.begin(deal_of(record), (), others, context["new_id"], context["now"])
    return (
        results.with_entries(record, entries, context["others"], context["now"])
        if entries
        else record
    )


def _go(record: Record, command: Change, context: Context) -> Reply:
    before = attempt_of(record)
    entries = _entries(record, before, command)
    changed = after_command(record, command, context)
    if changed["id"] != record["id"]:
        context = {**context, "others": [*context["others"], record]}
    reply = reply_for(changed, context)
    if not FLAGS.issuperset(entries):
        after, shown = attempt_of(changed), deal_of(record).game.view
        done = _done(shown, before, after, command, entries)
        reply["said"] = sentences(done, shown.say_state(after.state))
        if command["do"] == "goto" and not reply["view"]["result_card"]:
            reply["advice"] = note(done, marks=marked(command.get("points_at", ()), "played"))
        if command["do"] == "back-to-best":
            reply["undo"] = {"do": "undo-jump", "undos": len(entries)}
    return reply


def _entries(record: Record, attempt: Attempt[Any], command: Change) -> list[str]:
    """What a command adds to the journal. One that does not apply just now adds nothing."""
    match command["do"]:
        case "move":
            return [move_text(command["places"])]
        case "moves":
            return _applicable(attempt, command["moves"])
        case "goto":
            return [*costs.cost_of(command, record), *attempt.entries_to(command["moves"])]
        case "undo-jump":
            return _applicable(attempt, [UNDO] * command["undos"])
        case "undo":
            return [UNDO] if attempt.can_undo else []
        case "redo":
            return [REDO] if attempt.undone else []
        case "restart":
            return [RESTART] if attempt.line.moves else []
        case "resign":
            return [RESIGN] if record["status"] == "playing" else []
        case "show-perfect":
            return [SAW_BEST]
        case "back-to-best":
            if attempt.line.moves == attempt.best.moves:
                return []
            # By way of a restart, which keeps the position that is left.
            restart = [RESTART] if attempt.line.moves else []
            return [*restart, *attempt.best.moves]
        case "refresh":
            return []
        case unknown:
            assert_never(unknown)


def _applicable(attempt: Attempt[Any], entries: list[str]) -> list[str]:
    """A second press of the same button comes too late, and does nothing."""
    try:
        attempt.after(entries)
    except IllegalMoveError:
        return []
    return entries


def _done(
    shown: View[Any, Any],
    before: Attempt[Any],
    after: Attempt[Any],
    command: Change,
    entries: list[str],
) -> Text:
    if command["do"] == "goto":
        return command.get("says") or words.playing_on(len(after.line.moves))
    if command["do"] == "back-to-best":
        return words.AT_BEST
    if command["do"] == "undo-jump":
        return words.JUMP_UNDONE
    if entries == [UNDO]:
        return words.UNDONE if before.line.moves else words.RESTART_UNDONE
    if entries == [RESTART]:
        return words.RESTARTED
    move = shown.say_move(after.line.states[-2], places_of(after.line.moves[-1]))
    return sentences(words.REDONE, move) if entries == [REDO] else move


def _ask(record: Record, command: Ask, context: Context) -> Reply:
    answer = finish(answers.answer(record, command["topic"]).find())
    if cost := costs.cost_of(command, record):
        record = results.with_entries(record, cost, context["others"], context["now"])
    reply = reply_for(record, context)
    record, attempt = reply["record"], attempt_of(reply["record"])

    def with_signs(buttons: list[Action]) -> list[Action]:
        """Inside an answer that was help, more of it costs nothing new."""
        return buttons if HELP in cost else costs.each_signed(buttons, record)

    def signed_block(block: Block) -> Block:
        if "actions" not in block:
            return block
        held = cast(Buttons, block)
        signed: Buttons = {**held, "actions": with_signs(held["actions"])}
        return signed

    def report_of(review: Review) -> Report:
        title = words.of_practice(review.title) if record["practice"] else review.title
        return {"title": title, "blocks": list(map(signed_block, review.blocks))}

    match answer:
        case Advice(advice):
            reply["advice"] = {**advice, "actions": with_signs(advice["actions"])}
        case Review():
            reply["report"] = report_of(answer)
        case Walkthrough() | Scratch():
            deal, scene = deal_of(record), Scene(attempt, record["summary"], context["options"])
            if isinstance(answer, Scratch):
                step = answers.scratch_view(deal, answer, command, scene)
            else:
                step = answers.step_view(deal, answer, command["topic"], command["step"], scene)
            step["note"] = {**step["note"], "actions": with_signs(step["note"]["actions"])}
            reply["step_view"] = step
    return reply


def reply_for(record: Record, context: Context) -> Reply:
    record, others = results.up_to_date(record), context["others"]
    attempt = attempt_of(record)
    deal, options = deal_of(record), context["options"]
    if options["guide"] and step_of(deal):
        options = {**options, "guide": False}  # It would point at the first move of the answer.
    scene, game = Scene(attempt, record["summary"], options), deal.game
    shown = game.view.message(scene)
    if shown.helps and (cost := game.view.cost_of(JUMP, record["summary"])):
        record = results.up_to_date(results.with_entries(record, cost, others, context["now"]))
        scene = scene._replace(attempt=attempt_of(record))
    return {"record": record, "view": view(record, scene, shown, others)}


def preview(record: Record, places: list[int]) -> Preview:
    """What a move would do. It is no help, since the player could make it and take it back."""
    attempt = attempt_of(record)
    game = deal_of(record).game
    if game.rules.hidden_cards(attempt.state) or not game.rules.has_undo:
        raise IllegalMoveError(words.NO_PREVIEW)
    after = attempt.rules.after(attempt.state, move_text(places))
    scene = Scene(attempt, record["summary"], NO_OPTIONS)
    return {
        "board": game.view.board(after, scene),
        "said": words.if_made(game.view.say_state(after)),
    }


def analyse(record: Record) -> Search[None]:
    """Find the next thing that the view lacks. It shows in the next view of this position."""
    attempt = attempt_of(record)
    for search in deal_of(record).game.scoring.searches(attempt):
        if not search.known:
            yield from search.find()
            return


def complete(record: Record) -> Search[Record]:
    """The record with the findings that the player did not wait for."""
    scoring = deal_of(record).game.scoring
    # Years of wins may lack only their tries. A drill cannot say what it lacks, and runs them all.
    can_tell = scoring.lacks_findings(record["summary"])
    record = results.up_to_date(record)
    for search in scoring.searches(attempt_of(record)):
        if can_tell and not scoring.lacks_findings(record["summary"]):
            break
        yield from search.find()
        record = results.up_to_date(record)
    return record


def give_up(record: Record, now: str) -> Record:
    """Give a game up from outside it."""
    return results.up_to_date(results.with_entries(record, [RESIGN], (), now))

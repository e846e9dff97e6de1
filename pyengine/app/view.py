"""The game screen: a game's board and words, with what the attempt allows and how it counts."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, TypedDict

from pyengine.app import costs, results, words
from pyengine.app.contest import Contest, contest, other_variant
from pyengine.app.records import Record, deal_of, has_just_jumped, shared_moves
from pyengine.app.result_label import ResultLabel, result_label
from pyengine.app.sharing import SharedText, things_to_share
from pyengine.core.attempt import HELP, PRACTICE, Attempt
from pyengine.core.page import (
    Action,
    Board,
    Note,
    Paper,
    ResultCard,
    action,
    asking,
    note,
    opening,
    shortened,
)
from pyengine.core.view import GUIDE_MOVES, REPLAY, Message, Scene
from pyengine.reader import remark_on
from pyengine.text.buttons import NEW_GAME, as_practice
from pyengine.text.links import HOME, course_link, is_drill, is_exercise
from pyengine.text.words import sentences

ControlId = Literal["undo", "redo", "restart", "hint", "share"]

NOT_IN_EXERCISES: list[ControlId] = ["redo", "share"]
WATCH_REPLAY = asking(words.WATCH_REPLAY, REPLAY)
SHARE_RESULT = action(words.SHARE_RESULT, {"do": "share-result"})
STANDINGS = shortened(action(words.STANDINGS, {"do": "standings"}), words.STANDINGS_SHORT)


class Control(TypedDict):
    """A button under the board. Its key works exactly when it does."""

    id: ControlId
    action: Action
    enabled: bool


class AttemptView(TypedDict):
    game: str
    title: str
    name: str
    tag: str | None
    link: str
    parent: str  # the link of the screen that it belongs under
    board: Board
    note: Note
    menu: list[Action]
    controls: list[Control]
    result_card: ResultCard | None
    result_label: ResultLabel | None  # what Home would say of it
    has_result: bool  # whether `after_result` has something to add
    keeps_streak: bool  # whether it is under way, and to finish it would
    shares: list[SharedText]
    paper: Paper
    contest: Contest | None
    milestone: int  # the page celebrates when it rises
    guided: bool  # whether the player has got past the guide
    pending: bool  # whether a search has more to add
    data_file: str | None  # to be loaded before any search


def view(
    record: Record, scene: Scene[Any, Any], shown: Message, others: Sequence[Record]
) -> AttemptView:
    attempt, is_own = scene.attempt, not record["shared"]
    deal, is_real = deal_of(record), not is_exercise(record["deal"])
    game, due = deal.game, results.inherited_flags(record, others)
    board = game.view.board(attempt.state, scene)
    is_resigned, is_stuck = (
        record["status"] == "resigned",
        bool(attempt.steps) and board["legal"] == [],
    )
    card = shown.result_card if is_own and not is_resigned else None
    rivalry = contest(record, attempt, others, bool(card) or is_resigned or is_stuck)
    if not is_own:
        said = _friends_note(record, attempt, shown)
    elif is_resigned or card or is_stuck:
        said = _last_note(record, shown, rivalry)
    else:
        said = _note_in_play(record, scene, shown.note, others, due, rivalry)
    if card and rivalry:
        card = {"headline": card["headline"], "figures": []}
    return {
        "game": game.id,
        "title": game.about["title"],
        "name": words.deal_name(deal, shared=not is_own),
        "tag": _tag(record, {*attempt.flags, *due}),
        "link": record["shared"] or record["deal"],
        "parent": HOME if is_real else course_link(game.id),
        "board": board,
        "note": costs.with_signs(said, record),
        "menu": costs.each_signed([*game.view.menu(scene), *_menu(record)], record),
        "controls": controls(record, attempt, has_card=bool(card), is_stuck=is_stuck),
        "result_card": card,
        "result_label": _result_label(record, attempt) if is_own else None,
        "has_result": bool(card or (is_own and is_drill(record["deal"]) and attempt.line.moves)),
        "keeps_streak": is_own
        and record["status"] == "playing"
        and results.can_keep_streak(deal, record["began"]),
        "shares": things_to_share(record, attempt),
        "paper": game.view.paper(scene),
        "contest": rivalry,
        "milestone": shown.milestone if is_own else 0,
        "guided": is_own and is_real and len(attempt.line.moves) >= GUIDE_MOVES,
        "pending": not all(search.known for search in game.scoring.searches(attempt)),
        "data_file": game.scoring.data_file,
    }


def _tag(record: Record, flags: set[str]) -> str | None:
    """Once there is a result, its own words say whether it took help."""
    if PRACTICE in flags:
        return words.PRACTICE_TAG
    return words.HELP_TAG if HELP in flags and not (record["ended"] or record["shared"]) else None


def _result_label(record: Record, attempt: Attempt[Any]) -> ResultLabel | None:
    day = attempt.source
    if not isinstance(day, date) or results.is_too_early(day, record["began"]):
        return None
    has_begun = record["status"] != "seen"
    return result_label(results.result_of(record), deal_of(record).game) if has_begun else None


def _last_note(record: Record, shown: Message, rivalry: Contest | None) -> Note:
    """For a game that is over, well or badly. A friend who sent it is owed an answer."""
    said = note(words.GAVE_UP, NEW_GAME) if record["status"] == "resigned" else shown.note
    has_card = shown.result_card and record["status"] != "resigned"
    if rivalry and has_card:
        return note(rivalry["text"], SHARE_RESULT, STANDINGS, tone="good")
    if rivalry:
        text, actions = f"{said['text']} {rivalry['text']}", [*said["actions"][-1:], SHARE_RESULT]
        return {**said, "text": text, "actions": actions}
    return {**said, "actions": [SHARE_RESULT, *said["actions"]]} if has_card else said


def _note_in_play(
    record: Record,
    scene: Scene[Any, Any],
    said: Note,
    others: Sequence[Record],
    due: list[str],
    rivalry: Contest | None,
) -> Note:
    attempt, deal = scene.attempt, deal_of(record)
    if attempt.is_untouched:
        if rivalry and PRACTICE in due and (mismatch := other_variant(record, others)):
            return note(mismatch)
        warning = _warning(record, attempt, due)
        said = note(warning) if warning else said
        # A newcomer has no streak to lose, and needs the room for the guide.
        is_past = not (warning or scene.options["guide"]) and _is_past_daily(record)
        remark = words.IS_PAST if is_past else remark_on(deal)
        said = {**said, "text": sentences(remark, said["text"]) or ""}
    if rivalry and not attempt.steps:
        return {**said, "text": f"{rivalry['text']}\n{said['text']}"}
    return said


def _is_past_daily(record: Record) -> bool:
    deal = deal_of(record)
    is_daily = deal.game.about["on_home"] and isinstance(deal.source, date)
    return is_daily and not results.can_keep_streak(deal, record["began"])


def _warning(record: Record, attempt: Attempt[Any], due: list[str]) -> str | None:
    """What a player should know before the first move, if this attempt will count for less."""
    day, deal = attempt.source, deal_of(record)
    if PRACTICE in due:
        in_time = results.can_keep_streak(deal, record["began"])
        return f"{words.IS_PRACTICE} {words.STILL_KEEPS_STREAK}" if in_time else words.IS_PRACTICE
    if (
        deal.game.about["on_home"]
        and isinstance(day, date)
        and results.is_too_early(day, record["began"])
    ):
        return words.too_early(day)
    return words.WILL_BE_HELPED if HELP in due else None


def _friends_note(record: Record, attempt: Attempt[Any], shown: Message) -> Note:
    """A game's own words stand only where they cannot be taken for the player's result."""
    if record["ended"] or attempt.line.moves in ((), shared_moves(record)):
        return note(words.SHARED_GAME, WATCH_REPLAY, _play_yourself(record))
    return shown.note


def _play_yourself(record: Record) -> Action:
    return opening(words.PLAY_YOURSELF, record["deal"])


def _menu(record: Record) -> list[Action]:
    offered = [WATCH_REPLAY, _play_yourself(record)] if record["shared"] else []
    if record["status"] == "playing" and not is_exercise(record["deal"]):
        give_up = action(words.GIVE_UP, {"do": "resign"})
        could_keep = not record["shared"] and results.can_keep_streak(
            deal_of(record), record["began"]
        )
        offered.append({**give_up, "confirm": words.giving_up(could_keep)})
    return offered


def controls(
    record: Record, attempt: Attempt[Any], has_card: bool = False, is_stuck: bool = False
) -> list[Control]:
    restart = action(words.RESTART, {"do": "restart"})
    hint = costs.signed(asking(words.HINT, "hint"), record)
    offered: list[tuple[ControlId, Action, bool]] = []
    if attempt.rules.has_undo:
        undo = action(words.UNDO, {"do": "undo-jump" if has_just_jumped(record) else "undo"})
        offered.append(("undo", undo, attempt.can_undo))
        offered.append(("redo", action(words.REDO, {"do": "redo"}), bool(attempt.undone)))
    else:
        restart = as_practice(
            restart, words.START_AGAIN, words.RESTART_IS_PRACTICE, words.RESTART_AS_PRACTICE
        )
    offered.append(("restart", restart, bool(attempt.line.moves)))
    # A hint with nothing to say would only take the place of the result.
    offered.append(("hint", hint, not has_card or (not is_stuck and "helps" in hint)))
    offered.append(("share", action(words.SHARE, {"do": "share"}), True))
    left_out = NOT_IN_EXERCISES if is_exercise(record["deal"]) else ()
    return [
        {"id": name, "action": button, "enabled": on}
        for name, button, on in offered
        if name not in left_out
    ]

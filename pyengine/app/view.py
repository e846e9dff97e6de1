"""The game screen: a game's board and words, with what the attempt allows and how it counts."""

from collections.abc import Sequence
from datetime import date
from typing import Any, TypedDict

from pyengine.app import costs, notes, results, words
from pyengine.app.contest import Contest, contest
from pyengine.app.controls import Control, controls, menu
from pyengine.app.kinds import EXERCISES, Kind, address_of, is_own, kind_of
from pyengine.app.records import Record, deal_of
from pyengine.app.result_label import ResultLabel, result_label
from pyengine.app.sharing import SharedText, things_to_share
from pyengine.core.attempt import HELP, PRACTICE, Attempt
from pyengine.core.game import Deal
from pyengine.core.page import (
    Action,
    Board,
    Note,
    Paper,
    ResultCard,
)
from pyengine.core.view import GUIDE_MOVES, Message, Scene
from pyengine.language import Text
from pyengine.reader import step_of
from pyengine.text.links import HOME, course_link


class AttemptView(TypedDict):
    game: str
    title: Text
    name: Text
    tag: Text | None
    link: str
    parent: str  # the link of the screen that it belongs under
    is_exercise: bool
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
    attempt, kind, own = scene.attempt, kind_of(record), is_own(record)
    deal = deal_of(record)
    game, due = deal.game, results.inherited_flags(record, others)
    board = game.view.board(attempt.state, scene)
    is_resigned = record["status"] == "resigned"
    is_stuck = bool(attempt.steps) and board["legal"] == []
    is_under_way = own and record["status"] == "playing"
    card = shown.result_card if own and not is_resigned else None
    rivalry = contest(record, attempt, others, bool(card) or is_resigned or is_stuck)
    if not own:
        said = notes.under_friends_game(record, attempt, shown)
    elif is_resigned or card or is_stuck:
        said = notes.at_the_end(record, scene, shown, rivalry)
    else:
        said = notes.in_play(record, scene, shown.note, others, due, rivalry)
    if card and rivalry:
        card = {**card, "figures": [], "offers": []}
    return {
        "game": game.id,
        "title": game.about["title"],
        "name": words.deal_name(deal, shared=not own),
        "tag": _tag(record, {*attempt.flags, *due}),
        "link": address_of(record),
        "parent": _parent(deal, kind),
        "is_exercise": kind in EXERCISES,
        "board": board,
        "note": costs.with_signs(said, record),
        "menu": costs.each_signed([*game.view.menu(scene), *menu(record)], record),
        "controls": controls(record, attempt, has_card=bool(card), is_stuck=is_stuck),
        "result_card": card,
        "result_label": _result_label(record, attempt) if own else None,
        "has_result": bool(card or (kind is Kind.DRILL and attempt.line.moves)),
        "keeps_streak": is_under_way and results.can_keep_streak(deal, record["began"]),
        "shares": things_to_share(record, attempt),
        "paper": game.view.paper(scene),
        "contest": rivalry,
        "milestone": shown.milestone if own else 0,
        "guided": kind is Kind.GAME and len(attempt.line.moves) >= GUIDE_MOVES,
        "pending": not all(search.known for search in game.scoring.searches(attempt)),
        "data_file": game.scoring.data_file,
    }


def _parent(deal: Deal[Any], kind: Kind) -> str:
    if step := step_of(deal):
        return step.chapter_link
    return course_link(deal.game.id) if kind in EXERCISES else HOME


def _tag(record: Record, flags: set[str]) -> Text | None:
    """Once there is a result, its own words say whether it took help."""
    if PRACTICE in flags:
        return words.PRACTICE_TAG
    return words.HELP_TAG if HELP in flags and is_own(record) and not record["ended"] else None


def _result_label(record: Record, attempt: Attempt[Any]) -> ResultLabel | None:
    day = attempt.source
    if not isinstance(day, date) or results.is_too_early(day, record["began"]):
        return None
    has_begun = record["status"] != "seen"
    return result_label(results.result_of(record), deal_of(record).game) if has_begun else None

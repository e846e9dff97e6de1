"""What is said under the board: a game's own message, with how the attempt counts."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from pyengine.app import results, words
from pyengine.app.contest import Contest, other_variant
from pyengine.app.records import Record, deal_of, shared_moves
from pyengine.core.attempt import HELP, PRACTICE, Attempt
from pyengine.core.page import (
    Action,
    Note,
    action,
    asking,
    note,
    opening,
    shortened,
)
from pyengine.core.view import REPLAY, Message, Scene
from pyengine.language import Text, joined, sentences
from pyengine.reader import remark_on
from pyengine.text.buttons import NEW_GAME

WATCH_REPLAY = asking(words.WATCH_REPLAY, REPLAY)
SHARE_RESULT = action(words.SHARE_RESULT, {"do": "share-result"})
STANDINGS = shortened(action(words.STANDINGS, {"do": "standings"}), words.STANDINGS_SHORT)


def at_the_end(
    record: Record, scene: Scene[Any, Any], shown: Message, rivalry: Contest | None
) -> Note:
    """For a game that is over, well or badly. A friend who sent it is owed an answer."""
    gave_up = record["status"] == "resigned"
    said = shown.note
    if gave_up:
        said = note(words.GAVE_UP, *deal_of(record).game.view.after_giving_up(scene), NEW_GAME)
    has_card = shown.result_card and not gave_up
    if rivalry and has_card:
        return note(rivalry["text"], SHARE_RESULT, STANDINGS, tone="good")
    if rivalry:
        text = sentences(said["text"], rivalry["text"])
        return {**said, "text": text, "actions": [*said["actions"][-1:], SHARE_RESULT]}
    return {**said, "actions": [SHARE_RESULT, *said["actions"]]} if has_card else said


def in_play(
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
        said = {**said, "text": sentences(remark, said["text"])}
    if rivalry and not attempt.steps:
        return {**said, "text": joined("\n", rivalry["text"], said["text"])}
    return said


def _is_past_daily(record: Record) -> bool:
    deal = deal_of(record)
    is_daily = deal.game.about["on_home"] and isinstance(deal.source, date)
    return is_daily and not results.can_keep_streak(deal, record["began"])


def _warning(record: Record, attempt: Attempt[Any], due: list[str]) -> Text | None:
    """What a player should know before the first move, if this attempt will count for less."""
    day, deal = attempt.source, deal_of(record)
    if PRACTICE in due:
        in_time = results.can_keep_streak(deal, record["began"])
        return sentences(words.IS_PRACTICE, words.STILL_KEEPS_STREAK if in_time else None)
    if (
        deal.game.about["on_home"]
        and isinstance(day, date)
        and results.is_too_early(day, record["began"])
    ):
        return words.too_early(day)
    return words.WILL_BE_HELPED if HELP in due else None


def under_friends_game(record: Record, attempt: Attempt[Any], shown: Message) -> Note:
    """A game's own words stand only where they cannot be taken for the player's result."""
    if record["ended"] or attempt.line.moves in ((), shared_moves(record)):
        return note(words.SHARED_GAME, *friends_buttons(record))
    return shown.note


def friends_buttons(record: Record) -> list[Action]:
    return [WATCH_REPLAY, opening(words.PLAY_YOURSELF, record["deal"])]

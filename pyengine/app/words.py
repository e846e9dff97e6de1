"""What the page says of attempts, results and records, in any game."""

from datetime import date
from typing import Any

from pyengine.core.game import Deal
from pyengine.core.page import Confirmation
from pyengine.text.buttons import KEEP_PLAYING
from pyengine.text.links import is_exercise, link_text
from pyengine.text.words import counted, day_text

# Buttons

UNDO = "Undo"
REDO = "Redo"
RESTART = "Restart"
HINT = "Hint"
SHARE = "Share"
SHARE_RESULT = "Share result"
GIVE_UP = "Give up"
WATCH_REPLAY = "Watch the replay"
PLAY_YOURSELF = "Play it yourself"
START_AGAIN = "Start again?"
RESTART_IS_PRACTICE = (
    "You have seen some of these cards, so the new game will be practice. "
    "So will this one, once the new game has gone further."
)
RESTART_AS_PRACTICE = "Restart as practice"
STANDINGS = "Everyone's results"
STANDINGS_SHORT = "Results"

# How an attempt stands

PRACTICE_TAG = "Practice"
HELP_TAG = "With help"
SHARED_GAME = "A shared game. It does not count as your own result."
IS_PRACTICE = "You have seen these cards before, so this is practice. Its score will not count."
STILL_KEEPS_STREAK = "It can still keep your streak."
WILL_BE_HELPED = "You have had help with these cards, so your result will say “with help”."
IS_PAST = "A past daily does not keep your streak."
GAVE_UP = "You gave this game up. Any move takes it up again."
HELPED = "with help"
PRACTICE = "practice"
RESIGNED = "given up"
PLAY_TODAY = "Played early. Play it today for your streak"


def giving_up(could_keep_streak: bool) -> Confirmation:
    counts = "It will count as played, but not finished."
    streak = " Only a finished daily keeps your streak." if could_keep_streak else ""
    return {
        "title": "Give this game up?",
        "text": f"{counts}{streak} Nothing is erased, and any move takes it up again.",
        "agree": GIVE_UP,
        "decline": KEEP_PLAYING,
    }


def of_practice(title: str) -> str:
    return f"{title} (practice)"


def other_variant(nickname: str, theirs: str, yours: str) -> str:
    return (
        f"{nickname or 'Your friend'} played with {theirs}, and you with {yours}, so the scores "
        "do not compare. To play it again is practice."
    )


def too_early(day: date) -> str:
    return f"This daily is for {day_text(day)}. To keep your streak, play it again on that day."


DAILY = "Daily, {}"
NUMBERED = "Deal {}"
TYPED = "Your own deal"
LESSON = "Lesson"
DRILL = "Drill"
SHARED = "{} (shared)"


def deal_name(deal: Deal[Any], shared: bool = False) -> str:
    if is_exercise(link_text(deal)):
        name = ""
    elif day := deal.game.deals.borrowed_from(deal.source):
        name = deal.game.about.get("borrowed", TYPED).format(day_text(day))
    elif isinstance(deal.source, date):
        name = DAILY.format(day_text(deal.source))
    else:
        name = NUMBERED.format(deal.source) if isinstance(deal.source, int) else TYPED
    name = ", ".join(filter(None, (name, deal.game.variant_name)))
    return SHARED.format(name) if shared else name


# Home

FINISH_FOR_STREAK = "Finish it to keep your streak"
TODAY = "Today"
YESTERDAY = "Yesterday"


def streak_length(days: int) -> str:
    return f"{days}-day streak"


def yesterdays(title: str) -> str:
    return f"Yesterday's {title}"


def see_how(result: str) -> str:
    return f"{result}: see how"


def challenge_from(nickname: str) -> str:
    return f"{nickname or 'A friend'} challenges you"


# After a result

CALENDAR = "Calendar"
NEXT_DAY = "Next day"
NEXT_GAME = "Next daily"
LONGEST_YET = "Your longest streak"


def next_day(day: date) -> str:
    return f"{NEXT_DAY}: {day_text(day)}"


def next_game(title: str) -> str:
    return f"{NEXT_GAME}: {title}"


# Sharing and challenges. A friend's nickname may be empty.

YOU = "You"
HELP = "Help"
TIME = "Time"
ON_HELP = "with less help"
ON_TIME = "with the faster time"
AIDS = ("no help", HELPED, PRACTICE)
AID_REMARKS = ("", ", with help", ", in practice")
MY_RESULT = "My result"
THE_DEAL = "The deal"
MY_MOVES = "My moves"
THE_CARDS = "Card list"
DEAL_LINK = "The link opens this deal, with no moves made."
MOVES_LINK = "The link shows your game."
MOVES_ARE_HELP = "The link shows your game. That is help, so a friend is asked before they see it."
CAN_YOU_BEAT_IT = "Can you beat it?"
FIRST_GAME_COUNTS = "Your first game is the one that counts."
MISNUMBERED = "The deal number in this link is not this day's. These are the day's true cards."
SEE_THEIR_GAME = "See their game?"
SPOILS = (
    "Their moves count as help. Whatever you achieve with these cards afterwards will say "
    "“with help”."
)
SPOILS_FIRST_SIGHT = (
    "Their game shows the cards to come, so yours will be practice. A practice score does not "
    "count in your results."
)
SHOW_THEIR_GAME = "Show their game"
PLAY_IT_FIRST = "Play it first"


def shared_heading(*names: str) -> str:
    return " · ".join(["Face Up solitaire", *names])


def time_taken(time: str) -> str:
    return f"time {time}"


def friend(number: int | None) -> str:
    return "Friend" if number is None else f"Friend {number + 1}"


def replay_of(name: str | None) -> str:
    return "Your game" if name is None else f"{name}'s game"


def to_beat(nickname: str, result: str) -> str:
    return f"{nickname or 'Your friend'} challenges you: {result}."


def ahead(gap: int, nickname: str, leaders_aid: int | None) -> str:
    remark = AID_REMARKS[leaders_aid or 0]
    if gap > 0:
        return f"You are {gap} ahead of {nickname or 'your friend'}{remark}."
    return f"{nickname or 'Your friend'} is {-gap} ahead of you{remark}."


def tie_broken(player_wins: bool, nickname: str, tie_break: str) -> str:
    if player_wins:
        return f"The scores are level, and you lead {tie_break}."
    return f"The scores are level, and {nickname or 'your friend'} leads {tie_break}."


def level_with(nickname: str) -> str:
    return f"You are level with {nickname or 'your friend'}."


# For screen readers, and the replay

UNDONE = "Move undone."
RESTART_UNDONE = "Restart undone."
REDONE = "Redone."
RESTARTED = "Restarted with the same cards."
AT_BEST = "Back at your highest score."
JUMP_UNDONE = "Back at the position that you left."
NO_PREVIEW = "a move here cannot be seen before it is made"
REPLAY = "Replay"
AS_DEALT = "The cards as dealt."


def if_made(state: str) -> str:
    return f"After this move: {state}"


def playing_on(made: int) -> str:
    return f"Playing on from move {made + 1}."


def so_many_of(count: int, total: int) -> str:
    return f"{count:,} of {total:,}"


# Lessons and drills

START = "Start"
RESUME = "Resume"
LESSON_DONE = "Done"
DRILL_LEVEL = "Level"
DRILLS_ANSWERED = "Answered"
RIGHT_FIRST_TIME = "Right first time"


HINT_KEEPS_LEVEL = "With a hint, your level stays as it is."
RETRY_KEEPS_LEVEL = "Only a first try changes your level."


def level_news(before: int, after: int) -> str:
    if after == before:
        return f"You stay at level {after}."
    return f"You go up to level {after}." if after > before else f"You go down to level {after}."


def drill_name(theme: str | None, difficulty: int) -> str:
    return f"{theme or DRILL}, level {difficulty}"


def no_course(title: str) -> str:
    return f"{title} has no lessons"


# Statistics

PLAYED = "Played"
FINISHED = "Finished"
STREAK = "Streak"
LONGEST_STREAK = "Longest streak"

# Records that cannot be read

NO_SUCH_MONTH = "there is no such month"
NOT_A_RECORD = "it is not laid out as a saved game"
ODD_LINK = "its link is not one that Face Up writes"


def odd_field(name: str) -> str:
    return f'{NOT_A_RECORD}: "{name}" is missing or mistyped'


def unreadable(damaged: int, newer: int) -> str | None:
    said = []
    if damaged:
        said.append(f"{_games_are(damaged)} damaged.")
    if newer:
        said.append(f"{_games_are(newer)} from a newer version of Face Up.")
    return " ".join([*said, "Nothing has been erased."]) if said else None


def _games_are(count: int) -> str:
    return f"{counted(count, 'saved game')} {'is' if count == 1 else 'are'}"

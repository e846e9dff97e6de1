"""What the page says of attempts, results and records, in any game."""

from datetime import date
from typing import Any

from pyengine.core.deal import Deal
from pyengine.text.words import MONTHS, counted, day_text

# Buttons

UNDO = "Undo"
REDO = "Redo"
RESTART = "Restart"
HINT = "Hint"
SHARE = "Share"
SHARE_RESULT = "Share result"
SHARE_MY_RESULT = "Share my result"
SHARE_REPLAY = "Share the replay"
SHARE_POSITION = "Share this position"
COPY_CARDS = "Copy the cards as text"
GIVE_UP = "Give up"
WATCH_REPLAY = "Watch the replay"
PLAY_YOURSELF = "Play it yourself"
START_AGAIN = "Start again?"
RESTART_AS_PRACTICE = "Restart as practice"

# How an attempt stands

PRACTICE_TAG = "Practice"
SHARED_GAME = "A shared game. It does not count as your own result."
IS_PRACTICE = "You have seen these cards before, so this is practice. Its score will not count."
STILL_KEEPS_STREAK = "It can still keep your streak."
WILL_BE_HELPED = "You have had help with these cards, so a result here is marked as helped."
GAVE_UP = "You gave this game up. Any move takes it up again."
HELPED = "helped"
PRACTICE = "practice"
RESIGNED = "given up"
SHARED = "shared"
PLAY_TODAY = "Played early. Play it today for your streak"


def too_early(day: date) -> str:
    return f"This daily is for {day_text(day)}. To keep your streak, play it again on that day."


def deal_name(deal: Deal[Any], shared: bool = False) -> str:
    if isinstance(deal.source, date):
        name = f"Daily, {day_text(deal.source)}"
    else:
        name = f"Deal {deal.source}" if isinstance(deal.source, int) else "Your own deal"
    name = ", ".join(filter(None, (name, deal.game.variant_name)))
    return f"{name} ({SHARED})" if shared else name


def month_name(first: date) -> str:
    return f"{MONTHS[first.month - 1]} {first.year}"


# For screen readers, and the replay

UNDONE = "Move undone."
RESTART_UNDONE = "Restart undone."
REDONE = "Redone."
RESTARTED = "Restarted with the same cards."
REPLAY = "Replay"
AS_DEALT = "The cards as dealt."


def playing_on(made: int) -> str:
    return f"Playing on from move {made + 1}."


# Statistics

PLAYED = "Played"
STREAK = "Streak"
LONGEST_STREAK = "Longest streak"

# Records that cannot be read

NO_SUCH_MONTH = "there is no such month"
NOT_A_RECORD = "it is not laid out as a saved game"
ODD_LINK = "its link is not one that Face Up writes"
ODD_FIGURES = "its figures make no sense"


def unreadable(damaged: int, newer: int) -> str | None:
    said = []
    if damaged:
        said.append(f"{_games_are(damaged)} damaged.")
    if newer:
        said.append(f"{_games_are(newer)} from a newer version of Face Up.")
    return " ".join([*said, "Nothing has been erased."]) if said else None


def _games_are(count: int) -> str:
    return f"{counted(count, 'saved game')} {'is' if count == 1 else 'are'}"

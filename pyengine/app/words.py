"""What the page says of attempts, results and records, in any game."""

from datetime import date
from typing import Any

from pyengine.core.commands import Replay
from pyengine.core.game import Deal
from pyengine.core.page import Confirmation
from pyengine.language import NOTHING, Day, Text, commas, joined, say, say_as, say_plural, sentences
from pyengine.reader import step_of
from pyengine.text.buttons import KEEP_PLAYING, PRACTICE_DOES_NOT_COUNT
from pyengine.text.links import is_exercise
from pyengine.text.words import deal_called

# Buttons

# Translators: Undo, Redo, Restart, Hint and Share stand side by side on a phone: keep them short.
UNDO = say("Undo")
REDO = say("Redo")
RESTART = say("Restart")
HINT = say("Hint")
SHARE = say("Share")
SHARE_RESULT = say("Share result")
GIVE_UP = say("Give up")
WATCH_REPLAY = say("Watch the replay")
PLAY_YOURSELF = say("Play it yourself")
START_AGAIN = say("Start again?")
RESTART_IS_PRACTICE = say(
    "You have seen some of these cards, so the new game will be practice. "
    "So will this one, once the new game has gone further."
)
NEXT_IS_PRACTICE = say("This game stays as it is. A new one with the same cards is practice.")
RESTART_AS_PRACTICE = say("Restart as practice")
STANDINGS = say("Everyone's results")
STANDINGS_SHORT = say("Results")

# How an attempt stands

PRACTICE_TAG = say("Practice")
# Translators: Help is any hint or answer. A result that had some is marked with these words.
HELP_TAG = say("With help")
SHARED_GAME = say("A shared game. It does not count as your own result.")
IS_PRACTICE = say(
    "You have seen these cards before, so this is practice. Its score will not count."
)
# Translators: A streak is the days in a row on which the player has finished a daily.
STILL_KEEPS_STREAK = say("It can still keep your streak.")
WILL_BE_HELPED = say("You have had help with these cards, so your result will say “with help”.")
IS_PAST = say("A past daily does not keep your streak.")
GAVE_UP = say("You gave this game up. Any move takes it up again.")
RESIGNED = say("given up")
PLAY_TODAY = say("Played early. Play it today for your streak")


def giving_up(could_keep_streak: bool) -> Confirmation:
    return {
        "title": say("Give this game up?"),
        "text": sentences(
            say("It will count as played, but not finished."),
            say("Only a finished daily keeps your streak.") if could_keep_streak else None,
            say("Nothing is erased, and any move takes it up again."),
        ),
        "agree": GIVE_UP,
        "decline": KEEP_PLAYING,
    }


def of_practice(title: Text) -> Text:
    return say("{title} (practice)", title=title)


def other_variant(nickname: str, theirs: Text, yours: Text) -> Text:
    return say(
        # Translators: {theirs} and {yours} are labels, such as "English points".
        "{name} played with {theirs}, and you with {yours}, so the scores do not compare. "
        "To play it again is practice.",
        name=nickname or YOUR_FRIEND,
        theirs=theirs,
        yours=yours,
    )


def too_early(day: date) -> Text:
    return say(
        "This daily is for {day}. To keep your streak, play it again on that day.", day=Day(day)
    )


# Translators: The name of a deal whose cards the player has entered.
TYPED = say("Your own deal")
SHARED = say("{deal} (shared)")


def deal_name(deal: Deal[Any], shared: bool = False) -> Text:
    name: Text = TYPED
    if (step := step_of(deal)) and not step.is_lesson:
        return SHARED.filled(deal=step.puzzle_name) if shared else step.puzzle_name
    if is_exercise(deal):
        name = NOTHING
    elif day := deal.game.deals.borrowed_from(deal.source):
        name = deal.game.about.get("borrowed", TYPED).filled(day=Day(day))
    elif not isinstance(deal.source, tuple):
        name = deal_called(deal.source)
    name = commas(name, deal.game.variant_name)
    return SHARED.filled(deal=name) if shared else name


# Home

FINISH_FOR_STREAK = say("Finish it to keep your streak")
TODAY = say("Today")
YESTERDAY = say("Yesterday")


def streak_length(days: int) -> Text:
    return say_plural("{count}-day streak", "{count}-day streak", days)


def yesterdays(title: Text) -> Text:
    return say("Yesterday's {game}", game=title)


def see_how(result: Text) -> Text:
    # Translators: A button. {result} is, for example, "It could be won" or "You 242, Perfect 260".
    return say("{result}: see how", result=result)


def challenge_from(nickname: str) -> Text:
    if nickname:
        return say("{name} challenges you", name=nickname)
    return say("A friend challenges you")


# After a result

CALENDAR = say("Calendar")
NEXT_DAY = say("Next day")
# Translators: It leads to today's deal in another of the games.
NEXT_GAME = say("Next daily")
LONGEST_YET = say("Your longest streak")

# Sharing and challenges. A friend's nickname may be empty.

YOU = say("You")
# Translators: For {name}, when there is no nickname. It is always the subject, and comes first.
YOUR_FRIEND = say("Your friend")
LEAD_HAD_HELP = say("The higher score had help.")
MY_RESULT = say("My result")
THE_DEAL = say("The deal")
MY_MOVES = say("My moves")
THE_CARDS = say("Card list")
DEAL_LINK = say("The link opens this deal, with no moves made.")
MOVES_LINK = say("The link shows your game.")
MOVES_ARE_HELP = sentences(
    MOVES_LINK, say("That is help, so a friend is asked before they see it.")
)
CAN_YOU_BEAT_IT = say("Can you beat it?")
FIRST_GAME_COUNTS = say("Your first game is the one that counts.")
MISNUMBERED = say("the deal number in this link is not this day's. These are the day's true cards")
# Translators: "Their" is one friend, of any gender.
SEE_THEIR_GAME = say("See their game?")
SPOILS = say(
    "Their moves count as help. Whatever you achieve with these cards afterwards will say "
    "“with help”."
)
SPOILS_FIRST_SIGHT = sentences(
    say("Their game shows the cards to come, so yours will be practice."), PRACTICE_DOES_NOT_COUNT
)
SHOW_THEIR_GAME = say("Show their game")
PLAY_IT_FIRST = say("Play it first")
YOUR_GAME = say("Your game")


def shared_heading(*names: Text) -> Text:
    # Translators: It heads a shared text. "Face Up" is the app's name, and stays as it is.
    return joined(" · ", say("Face Up solitaire"), *names)


def before_help(score: Text) -> Text:
    return say("Before any help: {score}", score=score)


def counts_before_help(score: int) -> Text:
    return say("Your {score} from before the help is what counts.", score=score)


def friend(nickname: str, number: int = 0) -> Text | str:
    """Those without a nickname are numbered from 1, if there are several."""
    return nickname or (say("Friend {number}", number=number) if number else say("Friend"))


def replay_of(topic: Replay) -> Text:
    name = friend(topic["nickname"], topic["number"])
    if topic["is_shortcut"]:
        return say("A short way to {name}'s grid", name=name)
    return YOUR_GAME if topic["is_own"] else say("{name}'s game", name=name)


def to_beat(nickname: str, result: Text) -> Text:
    return say("{name} challenges you: {result}.", name=nickname or YOUR_FRIEND, result=result)


def ahead(gap: int, nickname: str) -> Text:
    if gap < 0:
        # Translators: {gap} is a bare number, of points or of cards.
        return say("{name} is {gap} ahead of you.", name=nickname or YOUR_FRIEND, gap=-gap)
    if nickname:
        return say("You are {gap} ahead of {name}.", gap=gap, name=nickname)
    return say("You are {gap} ahead of your friend.", gap=gap)


def tie_broken(player_wins: bool, nickname: str) -> Text:
    if player_wins:
        return say("The scores are level, but you lead.")
    if nickname:
        return say("The scores are level, but {name} leads.", name=nickname)
    return say("The scores are level, but your friend leads.")


def leads_with_less(player_wins: bool, nickname: str) -> Text:
    if player_wins:
        return say("You lead, with the lower score.")
    return say("{name} leads, with the lower score.", name=nickname or YOUR_FRIEND)


def level_with(nickname: str) -> Text:
    if nickname:
        return say("You are level with {name}.", name=nickname)
    return say("You are level with your friend.")


# For screen readers, and the replay

UNDONE = say("Move undone.")
RESTART_UNDONE = say("Restart undone.")
REDONE = say("Redone.")
RESTARTED = say("Restarted with the same cards.")
AT_BEST = say("Back at your highest score.")
JUMP_UNDONE = say("Back at the position that you left.")
NO_PREVIEW = say("a move here cannot be seen before it is made")
# Translators: A noun: a game shown again, move by move.
REPLAY = say("Replay")


def if_made(state: Text) -> Text:
    # Translators: {state} is a whole sentence, such as "Score 120."
    return say("After this move: {state}", state=state)


def playing_on(made: int) -> Text:
    return say("Playing on from move {move}.", move=made + 1)


# Lessons and drills

COURSE_IS_DONE = say("Every chapter is done")
# Translators: This or Done stands under a step of a chapter.
BEGUN = say_as("of a lesson or a puzzle", "Begun")
LESSON_DONE = say_as("of a lesson", "Done")
DRILL_LEVEL = say_as("of the player, from 1 to 5", "Level")
DRILLS_ANSWERED = say("Answered")
RIGHT_FIRST_TIME = say("Right first time")
HINT_KEEPS_LEVEL = say("With a hint, your level stays as it is.")
RETRY_KEEPS_LEVEL = say("Only a first try changes your level.")


def level_news(before: int, after: int) -> Text:
    if after == before:
        return say("You stay at level {level}.", level=after)
    if after > before:
        return say("You go up to level {level}.", level=after)
    return say("You go down to level {level}.", level=after)


def no_course(title: Text) -> Text:
    return say("{game} has no lessons", game=title)


# Statistics

# Translators: Played and Finished are numbers of games.
PLAYED = say("Played")
FINISHED = say("Finished")
STREAK = say("Streak")
LONGEST_STREAK = say("Longest streak")

# Records that cannot be read

NO_SUCH_MONTH = say("there is no such month")
NOT_A_RECORD = say("it is not laid out as a saved game")
ODD_LINK = say("its link is not one that Face Up writes")


def odd_field(name: str) -> Text:
    return say('it is not laid out as a saved game: "{field}" is missing or mistyped', field=name)


def unreadable(damaged: int, newer: int) -> Text | None:
    are_damaged = say_plural(
        "{count} saved game is damaged.", "{count} saved games are damaged.", damaged
    )
    are_newer = say_plural(
        "{count} saved game is from a newer version of Face Up.",
        "{count} saved games are from a newer version of Face Up.",
        newer,
    )
    said = sentences(are_damaged if damaged else None, are_newer if newer else None)
    return sentences(said, say("Nothing has been erased.")) if said else None

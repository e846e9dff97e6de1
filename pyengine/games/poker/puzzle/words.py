"""What the page says in the Puzzle."""

from typing import Literal

from pyengine.core.cards import Card
from pyengine.games.poker.hands import Made
from pyengine.games.poker.words import (
    LINE_NAMES,
    LINES_GUIDE,
    LINES_RULE,
    SCORE_ALL_YOU_CAN,
    line_name,
    made_name,
    points,
)
from pyengine.language import Phrase, Text, commas, say, say_plural, sentences
from pyengine.text.words import squares_with_key, symbols

GoalId = Literal["target", "perfect", "highest"]

# Translators: The name of a game, in which cards are swapped to make poker hands.
TITLE = say("Poker Puzzle")
# Translators: The target is the score that wins the Puzzle.
BLURB = say("Swap to the target")
RULE = say("Swap any two cards to make poker hands in every row and column.")
# Translators: It says how to type this game's cards in.
TYPING = say("Go row by row.")
# Translators: The name of a deal that has the cards of that day's Poker Classic.
FROM_CLASSIC = say("From Classic, {day}")
# Translators: Pip is another app.
CREDIT = say("The Puzzle's daily deal and target match Pip's (playpip/pip-web) for the same date.")
GUIDE = (
    say("Tap one card and then another to swap them, or drag one across."),
    LINES_GUIDE,
    say("Reach the target to win. The stars mark your way there, and swaps are free."),
)


HOUSE_RULES: dict[str, Text] = {
    "english": say("On English points, a straight scores 12 and a flush only 5."),
    "no-flushes": say("A flush scores nothing, and a straight flush only as a straight."),
    "no-houses": say("A full house or four of a kind scores only as three of a kind."),
}


def rules(one_star: int, two_stars: int) -> list[Text]:
    """The figures are percentages."""
    return [
        say(
            # xgettext: no-python-format
            "Swap any two cards, as often as you like, until your score reaches the target. It can "
            "always be reached. On the way you earn a star at {first}% of it, and another at "
            "{second}%.",
            first=one_star,
            second=two_stars,
        ),
        LINES_RULE,
        say(
            # Translators: "Perfect" is a name, and "par" is borrowed from golf.
            "After you win, you can try for Perfect, the best score that the cards allow, or for "
            "par, the fewest swaps in which the computer reached the target."
        ),
        say(
            "Drag a card over another to see what the swap would score. Tap a line's score to lock "
            "its cards together."
        ),
    ]


def swapped(cards: list[Card]) -> Text:
    return say("Swapped {cards}.", cards=symbols(cards))


def is_locked(line: int) -> Text:
    return say("{line} is locked. Tap its score to let its cards go.", line=LINE_NAMES[line])


# Under the board

FINDING_TARGET = say("Finding the target. You can start swapping.")
REACH_THE_TARGET = say("Swap cards until your score reaches the target.")
ALREADY_MADE = say("These cards make the target as they were entered.")
ALREADY_PERFECT = say("This is already the best grid: no other layout of these cards scores more.")
TARGET_MADE = say("Target made!")
TARGET_HELPED = say("Target made, with help")
PERFECT_MADE = say("Perfect!")
PERFECT_HELPED = say("Perfect, with help")
WIN_IS_KEPT = say("Your win is kept, whatever you try now.")
TRY_FOR_PERFECT = say("Try for Perfect: {score}, the best possible score.")
IS_PERFECT = say("{score} is the best possible score.")
REACHED_WITH_HELP = say("Help took you on to {score}, the best possible.")


def par_offer(par: int, over: int, is_proven: bool) -> Phrase:
    if is_proven and over:
        return say_plural(
            "Try for par: restart, and win in {count} swap, proven to be the fewest.",
            "Try for par: restart, and win in {count} swaps, proven to be the fewest.",
            par,
        )
    if is_proven:
        return say_plural(
            "Par made: {count} swap, proven to be the fewest.",
            "Par made: {count} swaps, proven to be the fewest.",
            par,
        )
    if over > 0:
        return say_plural(
            "Try for par: restart, and win in {count} swap.",
            "Try for par: restart, and win in {count} swaps.",
            par,
        )
    if over < 0:
        return say_plural(
            "Par beaten: the computer needed {count} swap.",
            "Par beaten: the computer needed {count} swaps.",
            par,
        )
    return say_plural(
        "Par made: {count} swap, as few as the computer.",
        "Par made: {count} swaps, as few as the computer.",
        par,
    )


def perfect_is(best: int) -> Text:
    return say("The best possible score is {score}.", score=best)


def par_is(par: int) -> Text:
    return say_plural(
        "For par, reach the target in {count} swap.",
        "For par, reach the target in {count} swaps.",
        par,
    )


# Buttons

NUDGE = say("Show a hand to aim for")
WATCH_PAR = say("Watch a way to the target")
WATCH_SEARCH = say("See how the target was set")
SHOW_A_SWAP = say("Show a swap")
SHOW_BEST_SCORE = say("Show the best possible score")
PLAY_THE_SWAPS = say("Watch the swaps")

# Hints, walkthroughs and the comparison

NOTHING_HIGHER = say("No grid is known that scores more than this one.")
DIPS_FIRST = say("The score dips first.")
LESSON_IS_DONE = say("This lesson is done.")
PAR_ROUTE = say("A way to the target")
OUT_OF_TIME = say("The search ran out of time, so a higher grid may exist.")
YOURS_IS_BEST = say("No grid of these cards scores more than yours.")
# Translators: Yours, Best and Found each name a grid, and are followed by its score.
YOURS = say("Yours")
BEST = say("Best")
FOUND = say("Found")
AFTER_THE_SWAPS = say("After the swaps")


def swap_toward(cards: list[Card], made: Made, line: int) -> Text:
    return say(
        "Swap {cards}, toward {hand} in {line}.",
        cards=symbols(cards),
        hand=made_name(made),
        line=line_name(line),
    )


def swap_makes(cards: list[Card], made: Made, line: int) -> Text:
    return say(
        "Swap {cards}, to make {hand} in {line}.",
        cards=symbols(cards),
        hand=made_name(made),
        line=line_name(line),
    )


def swap_on_the_way(cards: list[Card], made: Made) -> Text:
    return say("Swap {cards}, on the way to {hand}.", cards=symbols(cards), hand=made_name(made))


def swaps_left(count: int, goal: GoalId) -> Text:
    if goal == "target":
        return say_plural("The target in {count} swap.", "The target in {count} swaps.", count)
    if goal == "perfect":
        return say_plural("Perfect in {count} swap.", "Perfect in {count} swaps.", count)
    return say_plural(
        "The highest score found in {count} swap.",
        "The highest score found in {count} swaps.",
        count,
    )


LINE_UP: dict[GoalId, Text] = {
    "target": say("For the target, line up the marked cards."),
    "perfect": say("For Perfect, line up the marked cards."),
    "highest": say("For the highest score found, line up the marked cards."),
}


def line_up(goal: GoalId, made: Made, worth: int) -> Text:
    makes = say_plural(
        "They make {hand}, for {count} point.", "They make {hand}, for {count} points.", worth
    )
    return sentences(LINE_UP[goal], makes.filled(hand=made_name(made)))


def swap(cards: list[Card]) -> Text:
    return say("Swap {cards}.", cards=symbols(cards))


def par_ends(score: int, swaps: int, is_proven: bool) -> Text:
    if is_proven:
        return say_plural(
            "{score} makes the target in {count} swap. Par is proven: no way is shorter.",
            "{score} makes the target in {count} swaps. Par is proven: no way is shorter.",
            swaps,
            score=score,
        )
    return say_plural(
        "{score} makes the target in {count} swap. A shorter way may exist.",
        "{score} makes the target in {count} swaps. A shorter way may exist.",
        swaps,
        score=score,
    )


def arrived(score: int, swaps: int) -> Text:
    return say_plural(
        "This grid scores {score}, and is {count} swap from yours.",
        "This grid scores {score}, and is {count} swaps from yours.",
        swaps,
        score=score,
    )


def best_is_away(swaps: int) -> Text:
    return say_plural(
        # Translators: Under the player's grid and the best one, side by side.
        "Only the marked cards move, in {count} swap.",
        "Only the marked cards move, in {count} swaps.",
        swaps,
    )


def result_stands(score: int) -> Text:
    return say("Your {score} is kept. A higher score will now say “with help”.", score=score)


# The annealing run

THE_SEARCH = say("Setting the target")
HOW_IT_SEARCHES = say(
    "The computer tries random swaps. It keeps every gain, and some losses too, since a good hand "
    "must often break before a better one can form."
)


def best_after(swaps: int, score: int) -> Text:
    return say_plural(
        "Best after {count} swap: {score}", "Best after {count} swaps: {score}", swaps, score=score
    )


def search_ended(score: int, percent: int, target: int) -> Text:
    return say(
        # xgettext: no-python-format
        "The target is {percent}% of {score}, rounded down to a five: {target}. The method is "
        "Pip's (playpip/pip-web).",
        score=score,
        percent=percent,
        target=target,
    )


# On paper


def goal_on_paper(target: int | None) -> Text:
    if target is None:
        return SCORE_ALL_YOU_CAN
    return say_plural("Reach {count} point.", "Reach {count} points.", target)


def answer_on_paper(swaps: int, score: int) -> Text:
    return say_plural(
        "In this order, {count} swap will make the target, with a score of {score}.",
        "In this order, {count} swaps will make the target, with a score of {score}.",
        swaps,
        score=score,
    )


# Results

TARGETS_MADE = say("Targets made")
MADE_UNAIDED = say("Made without help")
PERFECTS = say("Games at the best possible score")
PARS_MADE = say("Won in as few swaps as the computer")
# Translators: It stands beside a number of swaps.
SWAPS = say("Swaps")
ON_SWAPS = say("Fewer swaps break the tie.")
FIRST_TARGET = say("Your first target")
FIRST_UNAIDED_TARGET = say("Your first target without help")
FIRST_PERFECT = say("Your first Perfect")
STARS_EARNED = say("Games by stars earned")
STAR_COUNTS = (say("No star"), *(say_plural("{count} star", "{count} stars", n) for n in (1, 2, 3)))
NEW_HIGH, ON_THE_WAY = "🟩⬜"


def swaps(count: int) -> Text:
    return say_plural("{count} swap", "{count} swaps", count)


def target_made(score: int) -> Text:
    return commas(say("Target made"), points(score))


def helped_on_to(score: int) -> Text:
    return say("Target made, then helped on to {score}", score=score)


def perfect_score(score: int) -> Text:
    return commas(say("Perfect"), points(score))


def against_perfect(score: int, best: int) -> Text:
    return say("You {score}, Perfect {other}", score=score, other=best)


def shared_result(score: int, target: int | None, is_perfect: bool) -> Text:
    if is_perfect:
        return say("Scored {score}, the best possible with these cards", score=score)
    if target is None:
        return say("Scored {score}", score=score)
    return say("Scored {score}, with a target of {target}", score=score, target=target)


def par_of(par: int) -> Text:
    return say("Par {par}", par=par)


def story(squares: str) -> Text:
    # Translators: The key to a row of coloured squares, each for a few swaps.
    key = {NEW_HIGH: say("a new high"), ON_THE_WAY: say("on the way")}
    return squares_with_key([squares], say("As I swapped"), key)

"""What the page says in the Puzzle."""

from typing import Literal

from pyengine.core.cards import Card, card_name
from pyengine.games.poker.hands import Made
from pyengine.games.poker.words import LINES_GUIDE, LINES_RULE, line_name, made_name, points
from pyengine.text.words import counted, sentence, squares_with_key, symbols

GoalId = Literal["target", "perfect", "highest"]

TITLE = "Poker Puzzle"
BLURB = "Swap to the target"
RULE = "Swap any two cards to make poker hands in every row and column."
TYPING = "Go row by row."
FROM_CLASSIC = "From Classic, {}"
CREDIT = "The Puzzle's daily deal and target match Pip's (playpip/pip-web) for the same date."
GUIDE = (
    "Tap one card and then another to swap them, or drag one across.",
    LINES_GUIDE,
    "Reach the target to win. The stars mark your way there, and swaps are free.",
)
GOALS: dict[GoalId, str] = {
    "target": "the target",
    "perfect": "Perfect",
    "highest": "the highest score found",
}


def rules(one_star: int, two_stars: int) -> list[str]:
    """The figures are percentages."""
    return [
        "Swap any two cards, as often as you like, until your score reaches the target. It can "
        f"always be reached. On the way you earn a star at {one_star}% of it, and another at "
        f"{two_stars}%.",
        LINES_RULE,
        "After you win, you can try for Perfect, the best score that the cards allow, or for par, "
        "the fewest swaps in which we could reach the target.",
        "Drag a card over another to see what the swap would score. Tap a line's score to lock "
        "its cards together.",
    ]


def swapped(cards: list[Card]) -> str:
    return f"Swapped the {card_name(cards[0])} and the {card_name(cards[1])}."


def is_locked(line: int) -> str:
    return f"{line_name(line).capitalize()} is locked. Tap its score to let its cards go."


# Under the board

FINDING_TARGET = "Finding the target. You can start swapping."
REACH_THE_TARGET = "Swap cards until your score reaches the target."
ALREADY_MADE = "These cards make the target as they were entered."
TARGET_MADE = "Target made!"
TARGET_HELPED = "Target made, with help"
PERFECT_MADE = "Perfect!"
PERFECT_HELPED = "Perfect, with help"
WIN_IS_KEPT = "Your win is kept, whatever you try now."
TRY_FOR_PERFECT = "Try for Perfect: {}, the best possible score."
IS_PERFECT = "{} is the best possible score."
REACHED_WITH_HELP = "Help took you on to {}, the best possible."
TRY_FOR_PAR = "Try for par: restart, and win in {} swaps."
PAR_MADE = "Par made: {} swaps, the fewest found."
PAR_BEATEN = "Par beaten: the fewest found was {} swaps."
# A par of one swap has sentences of its own.
WITH_ONE_SWAP = {
    TRY_FOR_PAR: "Try for par: restart, and win in {} swap.",
    PAR_MADE: "Par made: {} swap is the fewest there can be.",
}


def perfect_is(best: int) -> str:
    return f"The best possible score is {best}."


def par_is(par: int) -> str:
    return f"For par, reach the target in {counted(par, 'swap')}."


# Buttons

NUDGE = "Show a hand to aim for"
WATCH_PAR = "Watch a way to the target"
WATCH_SEARCH = "Watch the computer search"
SHOW_A_SWAP = "Show a swap"
SHOW_BEST_SCORE = "Show the best possible score"
SHOW_ENGINE_GRID = "Show the computer's grid"
PLAY_THE_SWAPS = "Watch the swaps"

# Hints, walkthroughs and the comparison

NOTHING_HIGHER = "No grid is known that scores more than this one."
DIPS_FIRST = "The score dips first."
LESSON_IS_DONE = "This lesson is done."
PAR_ROUTE = "A way to the target"
ENGINE_GRID = "The computer's grid"
OUT_OF_TIME = "The search ran out of time, so a higher grid may exist."
YOURS_IS_BEST = "No grid of these cards scores more than yours."
YOURS = "Yours"
BEST = "Best"
FOUND = "Found"
AFTER_THE_SWAPS = "After the swaps"


def swap_toward(cards: list[Card], made: Made, line: int) -> str:
    return f"Swap {symbols(cards)}, toward {made_name(made)} in {line_name(line)}."


def swap_makes(cards: list[Card], made: Made, line: int) -> str:
    return f"Swap {symbols(cards)}, to make {made_name(made)} in {line_name(line)}."


def swap_on_the_way(cards: list[Card], made: Made) -> str:
    return f"Swap {symbols(cards)}, on the way to {made_name(made)}."


def swaps_left(count: int, goal: GoalId) -> str:
    return sentence(f"{GOALS[goal]} in {counted(count, 'swap')}")


def line_up(goal: GoalId, made: Made, worth: int) -> str:
    return f"For {GOALS[goal]}, line up the marked cards: {made_name(made)}, {points(worth)}."


def swap(cards: list[Card]) -> str:
    return f"Swap {symbols(cards)}."


def par_ends(score: int, swaps: int) -> str:
    return f"{score} makes the target in {counted(swaps, 'swap')}. A shorter way may exist."


def arrived(score: int, swaps: int) -> str:
    return f"This grid scores {score}, and is {counted(swaps, 'swap')} from yours."


def best_is_away(swaps: int) -> str:
    return f"No grid of these cards scores more. It is {counted(swaps, 'swap')} from yours."


# The annealing run

THE_SEARCH = "The computer's search"
HEAT = "Risk"
HOW_IT_SEARCHES = (
    "It tries 90,000 random swaps and keeps every gain. While the risk is high it keeps some "
    "losses too, since a good hand must often break before a better one can form."
)


def search_ended(score: int, percent: int) -> str:
    return (
        f"The highest that it found was {score}. The target is {percent}% of that, rounded down "
        "to a five. The method is Pip's (playpip/pip-web)."
    )


# On paper


def goal_on_paper(target: int | None) -> str:
    return "Score as much as you can." if target is None else f"Reach {points(target)}."


def answer_on_paper(swaps: int, score: int) -> str:
    return f"In this order, {counted(swaps, 'swap')} will make the target, with {points(score)}."


# Results

TARGETS_MADE = "Targets made"
MADE_UNAIDED = "Made without help"
PERFECTS = "Games at the best possible score"
PARS_MADE = "Won in the fewest swaps we found"
SWAPS = "Swaps"
ON_SWAPS = "with fewer swaps"
FIRST_TARGET = "Your first target"
FIRST_UNAIDED_TARGET = "Your first target without help"
FIRST_PERFECT = "Your first Perfect"
STARS_EARNED = "Games by stars earned"
STAR_COUNTS = ("No star", "1 star", "2 stars", "3 stars")
UP, LEVEL, DOWN = "🟩⬜🟥"


def swaps(count: int) -> str:
    return counted(count, "swap")


def target_made(score: int) -> str:
    return f"Target made, {points(score)}"


def helped_on_to(score: int) -> str:
    return f"Target made, then helped on to {score}"


def perfect_score(score: int) -> str:
    return f"Perfect, {points(score)}"


def against_perfect(score: int, best: int) -> str:
    return f"You {score}, Perfect {best}"


def shared_result(score: int, target: int | None, is_perfect: bool) -> str:
    if is_perfect:
        return f"Scored {score}, the best possible with these cards"
    return f"Scored {score}" if target is None else f"Scored {score}, with a target of {target}"


MADE_BEFORE_HELP = "Made the target before taking any help"


def story(squares: str) -> str:
    return squares_with_key(
        [squares], "As I swapped", {UP: "score up", LEVEL: "same", DOWN: "down"}
    )

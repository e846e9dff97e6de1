"""What the page says in the Puzzle."""

from typing import Literal

from pyengine.core.cards import Card, card_name
from pyengine.games.poker.words import LINES_GUIDE, LINES_RULE, hand_name, points
from pyengine.text.words import counted

GoalId = Literal["star-1", "star-2", "star-3", "engine", "perfect", "highest"]

TITLE = "Poker Puzzle"
BLURB = "Swap to the target"
RULE = "Swap any two cards to make poker hands in every row and column."
TYPING = "The cards row by row."
CREDIT = "The Puzzle's daily deal and target match those of Pip (playpip/pip-web)."
GUIDE = (
    "Tap one card and then another to swap them, or drag one across.",
    LINES_GUIDE,
    "Reach the target for three stars. Your highest score counts, so try anything.",
)
GOALS: dict[GoalId, str] = {
    "star-1": "one star",
    "star-2": "two stars",
    "star-3": "three stars",
    "engine": "beating the engine",
    "perfect": "Perfect",
    "highest": "the highest score found",
}


def rules(target: int, one_star: int, two_stars: int) -> list[str]:
    """The figures are percentages."""
    return [
        "All 25 cards start on the grid. Swap any two, as often as you like: tap both, or drag one "
        "onto the other.",
        LINES_RULE,
        f"The target is {target}% of the grid that the engine finds, rounded down to a five. You "
        f"earn one star at {one_star}% of it, two at {two_stars}% and three at the target. Then "
        "try to beat the engine, and reach Perfect: the proven best for these cards.",
    ]


def _both(cards: list[Card]) -> str:
    return f"the {card_name(cards[0])} and the {card_name(cards[1])}"


def swapped(cards: list[Card]) -> str:
    return f"Swapped {_both(cards)}."


# Under the board

FINDING_TARGET = "Finding the target. You can start swapping."
ALREADY_MADE = "These cards make the target as they were entered."
PLAY_ON = "Play on for a higher score."
# From the target up, for a result that is unaided and for one that is helped.
MILESTONES = (
    ("Target made!", "Target made, with help!"),
    ("Engine beaten!", "Engine beaten, with help!"),
    ("Perfect!", "Perfect, with help!"),
)


def reach(score: int, goal: GoalId) -> str:
    return f"Reach {score} for {GOALS[goal]}."


def nothing_beats(best: int) -> str:
    return f"No grid of these cards beats {best}."


def beat_engine_next(annealed: int, best: int) -> str:
    return f"Next, beat the engine's {annealed}. Perfect is {best}."


def play_on_to(best: int) -> str:
    return f"Play on: Perfect is {best}."


# Buttons

NUDGE = "Gentle nudge"
SHOW_A_SWAP = "Show a swap"
SHOW_BEST_SCORE = "Show the best score"
SHOW_ENGINE_GRID = "Show the engine's grid"
COMPARE = "Compare with the best"
PLAY_THE_SWAPS = "Play the swaps"

# Hints, tours and the comparison

NOTHING_HIGHER = "No grid is known that scores more than this one."
DIPS_FIRST = "The score dips first."
ENGINE_GRID = "The engine's grid"
BEST_GRID = "The best grid"
HIGHEST_FOUND = "The highest found"
COMPARISON = "Your grid and the best"
COMPARISON_UNPROVEN = "Your grid and the highest found"
OUT_OF_TIME = "The search ran out of time, so a higher grid may exist."
YOURS_IS_BEST = "No grid of these cards scores more than yours."
YOURS = "Yours"
ENGINE = "Engine"


def swap_toward(cards: list[Card], swaps: int, goal: GoalId) -> str:
    return f"Swap {_both(cards)}: {counted(swaps, 'swap')} to {GOALS[goal]}."


def line_up(goal: GoalId, hand: str, worth: int) -> str:
    return f"For {GOALS[goal]}, line up the marked cards: {hand_name(hand)}, {points(worth)}."


def swap(cards: list[Card]) -> str:
    return f"Swap {_both(cards)}."


def arrived(score: int, swaps: int) -> str:
    return f"This grid scores {score}, and is {counted(swaps, 'swap')} from yours."


def best_is_away(best: int, swaps: int) -> str:
    return f"No grid of these cards beats {best}. It is {counted(swaps, 'swap')} away."


# Results

BADGES = ("Target made", "Engine beaten", "Perfect")
TARGETS_MADE = "Targets made"
ENGINE_BEATEN = "Engine beaten"
PERFECT = "Perfect"
SWAPS = "Swaps"
ON_SWAPS = "on swaps"
STARS_EARNED = "Stars earned"
STAR_COUNTS = ("No star", "1 star", "2 stars", "3 stars")


def swaps(count: int) -> str:
    return counted(count, "swap")


def share_of_perfect(score: int, best: int) -> str:
    return f"{100 * score // best}% of Perfect"


def perfect_score(score: int) -> str:
    return f"Perfect, {points(score)}"

"""What the page says in a short puzzle."""

from pyengine.games.poker.words import LINES_RULE
from pyengine.language import Text, say, say_plural

# Translators: The name of a game: a Poker Puzzle that allows only two or three swaps.
TITLE = say("Short Puzzle")
BLURB = say("Find the best two or three swaps")
RULES: list[Text] = [
    say(
        "Reach the target in two swaps, or in three. It is the most that so few swaps can make. "
        "No single swap improves a grid that is dealt, so the first may cost points."
    ),
    LINES_RULE,
    say(
        "A try ends with your last swap, so you can undo an earlier one freely. Drag a card over "
        "another to see what the swap would score."
    ),
]
VARIANT_NAMES: dict[str, Text] = {"2": say("Two swaps"), "3": say("Three swaps")}
SOLVED_HELPED = say("Solved, with help")
SOLVED_COUNT = say("Solved")
SHOW_THE_MOVE = say("Show the move")
THE_ANSWER = say("The solution")
WATCH_ANSWER = say("Watch the solution")


def task(goal: int | None, swaps: int) -> Text:
    if goal is None:
        return say_plural(
            "Score all you can in {count} swap.", "Score all you can in {count} swaps.", swaps
        )
    return say_plural(
        "Reach {score} in {count} swap.", "Reach {score} in {count} swaps.", swaps, score=goal
    )


def swaps_left(goal: int, swaps: int) -> Text:
    return say_plural(
        "{count} swap left to reach {score}.",
        "{count} swaps left to reach {score}.",
        swaps,
        score=goal,
    )


def falls_short(score: int, goal: int) -> Text:
    return say("No swaps are left. That makes {score}, not {target}.", score=score, target=goal)


def out_of_reach(goal: int) -> Text:
    return say("{score} is out of reach from here.", score=goal)


def is_the_most(goal: int, swaps: int) -> Text:
    return say_plural(
        "{score} is the most that {count} swap can make.",
        "{score} is the most that {count} swaps can make.",
        swaps,
        score=goal,
    )


def nothing_gains(swaps: int) -> Text:
    return say_plural(
        "There is nothing to find: this grid cannot gain in {count} swap.",
        "There is nothing to find: this grid cannot gain in {count} swaps.",
        swaps,
    )


def solved(tries: int | None) -> Text:
    if tries == 1:
        return say("Solved at the first try")
    if tries is None:
        return SOLVED_COUNT
    return say_plural("Solved in {count} try", "Solved in {count} tries", tries)


def solved_by_friend(tries: int) -> Text:
    if tries == 1:
        # Translators: Inside a sentence, as in "Ana challenges you: solved at the first try".
        return say("solved at the first try")
    return say_plural("solved in {count} try", "solved in {count} tries", tries)


def no_such_length(text: Text | str) -> Text:
    return say("a short puzzle has 2 or 3 swaps, not {text}", text=text)

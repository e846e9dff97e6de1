"""What is said of a result at Fourteen Out: on its card, to friends and in statistics."""

from pyengine.games.fourteen.words import EXPERT
from pyengine.language import Phrase, Text, joined, plain, say, say_as, say_plural
from pyengine.text.tries import FIRST_TRY, so_many_tries
from pyengine.text.words import squares_with_key

WON_UNAIDED = say("You won!")
WON_HELPED = say("You won, with help.")
GOT_FURTHEST = say("As far as it goes!")
GOT_FURTHEST_HELPED = say("As far as it goes, with help.")
# Translators: The result of one game. It must fit a day of the calendar.
WON = say("Won")
WON_COUNT = say_as("a number of games", "Won")
WON_UNAIDED_COUNT = say("Won without help")
WINS_BY_TRIES = say("Tries per win")
FASTEST = say("Fastest win without help")
WINS_BY_LEVEL = say("Wins by level")
TIME = say("Time")
CARDS = say("Cards out")
TRIES_RULE = say(
    "A win takes one try, and one more each time that you go back from a lost position to one that "
    "can be won. Taking back any other move is free."
)
# Translators: How often the player pressed Undo.
TAKEBACKS = say("Undos")
ON_TAKEBACKS = say("Fewer undos break the tie.")
COULD_BE_WON = say("It could be won")
OFTEN = 0.1  # from this chance up, "once in so many" would be too rough
FIRST_WIN = say("Your first win")
FIRST_UNAIDED_WIN = say("Your first win without help")
FIRST_AT_LEVEL = {
    "easy": say("Your first easy win"),
    "medium": say("Your first medium win"),
    "hard": say("Your first hard win"),
    EXPERT: say("Your first expert win"),
}


def rarity(chance: float) -> Text:
    """To two figures, which is all that anyone takes in.

    >>> print(rarity(0.00059))
    Random play wins this deal once in 1,700 games.
    >>> print(rarity(0.446))
    Random play wins this deal 45 times in 100 games.
    """
    if chance == 1:
        return say("Random play wins this deal every time.")
    if chance >= OFTEN:
        wins = min(99, round(100 * chance))
        return say("Random play wins this deal {wins} times in 100 games.", wins=wins)
    return say("Random play wins this deal once in {games} games.", games=once_in(chance))


def once_in(chance: float) -> int:
    return round(float(f"{1 / chance:.2g}"))


def fastest_by(margin: str) -> Text:
    return say("Your fastest win, by {time}", time=margin)


def cards_out(removed: int, dealt: int) -> Text:
    return say_plural(
        "{number} of {count} card out", "{number} of {count} cards out", dealt, number=removed
    )


def out(removed: int) -> Text:
    return say_plural("{count} card out", "{count} cards out", removed)


def score_out(removed: int) -> Phrase:
    # Translators: On a small button, under a friend's name.
    return say_plural("{score} card out", "{score} cards out", removed)


def friends_cards(removed: int) -> Phrase:
    # Translators: On a small button, over the tries that a friend took to clear so many.
    return say_plural("{name}, {score} card", "{name}, {score} cards", removed)


def won_in(count: int) -> Text:
    if count == 1:
        return FIRST_TRY
    return say_plural("Won in {count} try", "Won in {count} tries", count)


def won_by_friend(count: int) -> Text:
    if count == 1:
        # Translators: This and the next follow "Ana challenges you:".
        return say("won at the first try")
    return say_plural("won in {count} try", "won in {count} tries", count)


def tries_on_a_day(count: int) -> Text:
    # Translators: This and the next must fit a day of the calendar, in about eight letters.
    return say("1st try") if count == 1 else say("{number} tries", number=count)


def tries_up_to(most: int) -> list[Text]:
    return [*map(plain, range(1, most)), joined("", most, "+")]


ON_COURSE, MISTAKE, CLEARED, NOT_REACHED = "🟩🟥🟦⬜"
KINDS_OF_DEAL = {
    "easy": say("An easy deal"),
    "medium": say("A medium deal"),
    "hard": say("A hard deal"),
    EXPERT: say("An expert deal"),
    "impossible": say("A deal that cannot be won"),
}


def shared_result(removed: int, dealt: int, count: int | None, level: str) -> Text:
    cleared = say("Cleared {number} of {total} cards", number=removed, total=dealt)
    if removed == dealt:
        cleared = say("Cleared all {total} cards", total=dealt)
    return joined(" · ", so_many_tries(count) if count else None, cleared, KINDS_OF_DEAL.get(level))


def story_so_far(cleared: int, squares: int) -> Text:
    # Translators: The key to a row of coloured squares, each for a stretch of the game.
    key = {CLEARED: say("cleared"), NOT_REACHED: say("not reached")}
    row = (CLEARED * cleared).ljust(squares, NOT_REACHED)
    return squares_with_key([row], say("Start to finish"), key)


def story_of_win(mistakes: list[int], count: int, squares: int) -> Text:
    """Each mistake is the square in which a try was lost.

    >>> print(story_of_win([2, 0], 9, 4))
    🟩🟩🟥⬜
    🟥⬜⬜⬜
    …
    🟩🟩🟩🟩
    A row for each try: 🟩 on course, 🟥 the mistake
    """
    rows = [(ON_COURSE * square + MISTAKE).ljust(squares, NOT_REACHED) for square in mistakes]
    left_out = ["…"] if len(rows) + 1 < count else []
    # Translators: The key to rows of coloured squares, each for a stretch of the game.
    key = {ON_COURSE: say("on course"), MISTAKE: say("the mistake")}
    return squares_with_key([*rows, *left_out, ON_COURSE * squares], say("A row for each try"), key)

"""What is said of a result at Fourteen Out: on its card, to friends and in statistics."""

from pyengine.games.fourteen.words import EXPERT
from pyengine.language import Text, joined, say, say_as, say_plural
from pyengine.text.words import squares_with_key

WON_UNAIDED = say("You won!")
WON_HELPED = say("You won, with help.")
GOT_FURTHEST = say("As far as it goes!")
GOT_FURTHEST_HELPED = say("As far as it goes, with help.")
# Translators: The result of one game. It must fit a day of the calendar.
WON = say("Won")
WON_COUNT = say_as("a number of games", "Won")
WON_UNAIDED_COUNT = say("Won without help")
NO_TAKEBACKS = say("Won with no help or undo")
FASTEST = say("Fastest win without help")
WINS_BY_LEVEL = say("Wins by level")
TIME = say("Time")
CARDS = say("Cards out")
# Translators: It stands over the number of cards that a friend removed.
REMOVED = say("{name} removed")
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


def takebacks(count: int) -> Text:
    return say_plural("{count} undo", "{count} undos", count) if count else say("no undos")


FIRST_TRY, RETRIED, NOT_REACHED = "🟩🟨⬜"
KINDS_OF_DEAL = {
    "easy": say("An easy deal"),
    "medium": say("A medium deal"),
    "hard": say("A hard deal"),
    EXPERT: say("An expert deal"),
    "impossible": say("A deal that cannot be won"),
}


def shared_result(removed: int, dealt: int, level: str) -> Text:
    cleared = say("Cleared {number} of {total} cards", number=removed, total=dealt)
    if removed == dealt:
        cleared = say("Cleared all {total} cards", total=dealt)
    return joined(" · ", cleared, KINDS_OF_DEAL.get(level))


def story(squares: str) -> Text:
    # Translators: The key to a row of coloured squares, each for a stretch of the game.
    key = {FIRST_TRY: say("first try"), RETRIED: say("went back"), NOT_REACHED: say("not reached")}
    return squares_with_key([squares], say("Start to finish"), key)

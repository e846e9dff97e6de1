"""What hints, reviews and drills say. Moves and columns are given from 0, and said from 1."""

from pyengine.games.fourteen.advice.reasons import Merit
from pyengine.games.fourteen.result_words import once_in
from pyengine.games.fourteen.rules import Move
from pyengine.games.fourteen.symbols import symbol
from pyengine.games.fourteen.words import IMPOSSIBLE, family, pair_sign
from pyengine.language import Text, say, say_as, say_plural, sentences
from pyengine.text.words import a_rank

SHOW_MOVE = say("Show the move")
SHOW_WHY = say("Show why")

# Reasons

ONLY_MOVE = say("It is the only move.")


def merit(found: Merit) -> Text:
    kind, move, winning, legal, needy, wanted = found
    card, partner = symbol(needy), symbol(wanted)
    match kind:
        case "free":
            return say("It is safe: the {ranks} are all uncovered.", ranks=family(move[0]))
        case "forced":
            return ONLY_MOVE
        case "lone":
            return say(
                # Translators: A card's partner is any card that adds to 14 with it.
                "{card} has no choice: {partner} is its only partner in another column.",
                card=card,
                partner=partner,
            )
        case "kept":
            return say(
                "{card} needs {partner}: with any other partner, cards would be blocked for good.",
                card=card,
                partner=partner,
            )
        case "frees":
            return say(
                "It frees {partner} for {card}, which needs {a_rank}.",
                card=card,
                partner=partner,
                a_rank=a_rank(wanted[0]),
            )
        case "freed":
            return say(
                "The last move freed {partner} for {card}, which needed {a_rank}.",
                card=card,
                partner=partner,
                a_rank=a_rank(wanted[0]),
            )
    return share_that_win(winning, legal)


def share_that_win(winning: int, legal: int) -> Text:
    if winning == legal:
        return say("Every move here still wins.")
    return say_plural(
        "It is the only one of {total} moves that still wins.",
        "It is one of {count} moves that still win, out of {total}.",
        winning,
        total=legal,
    )


def merit_after(found: Merit) -> Text:
    """The same, for when the pair has left the board."""
    kind, move, _, _, needy, wanted = found
    match kind:
        case "free":
            return say("It was safe: the {ranks} were all uncovered.", ranks=family(move[0]))
        case "forced":
            return say("It was the only move.")
        case "lone":
            return say("{card} had no other partner outside its own column.", card=symbol(needy))
        case "kept":
            return say(
                "{partner} had to be kept for {card}.", card=symbol(needy), partner=symbol(wanted)
            )
    return merit(found)


# Hints


def look_at(move: Move) -> Text:
    return say("Look at the {ranks}.", ranks=family(move[0]))


def take(move: Move, reason: Text) -> Text:
    return sentences(say("Take {pair}.", pair=pair_sign(move)), reason)


def leads_furthest(most: int) -> Text:
    return say("It leads to {most} cards out, the most that this deal allows.", most=most)


def gave_up_furthest(move: int, most: int) -> Text:
    return say(
        "This deal allows {most} cards out, but move {move} put that out of reach.",
        most=most,
        move=move + 1,
    )


# The review

EVERY_MOVE = say("Go through every move")
EVERY_MOVE_TITLE = say("Every move")
THE_END = say("After the last move")
CHANCE_PLOT = say("The chance that random play wins, move by move")
CARDS_PLOT = say("The most cards that could go, move by move")
TOO_LATE = say("The game was lost by then.")
TOO_LATE_FOR_FURTHEST = say("The best result was out of reach by then.")
STILL_FURTHEST = say("The best result is still within reach.")
GAME_SO_FAR = say("This is the game so far.")


def which_move(move: int, moves: int) -> Text:
    return say("Move {move} of {total}", move=move + 1, total=moves)


def before_move(move: int) -> Text:
    return say("Before move {move}", move=move + 1)


def why_move_lost(move: int) -> Text:
    return say("See why move {move} lost", move=move + 1)


def see_move(move: int) -> Text:
    return say("See move {move}", move=move + 1)


def summary(moves: int, tests: int, lost_at: int | None, won: bool) -> Text:
    if lost_at is not None:
        return say("Move {move} of {total} lost the game.", move=lost_at + 1, total=moves)
    if won:
        state = say_plural("Won in {count} move.", "Won in {count} moves.", moves)
    else:
        state = say_plural(
            "Still winnable after {count} move.", "Still winnable after {count} moves.", moves
        )
    passed = say_plural(
        "At one of them, another move would have lost.",
        "At {count} of them, another move would have lost.",
        tests,
    )
    return sentences(state, passed if tests else say("None of them could have lost."))


def summary_of_impossible(lost_at: int | None, most: int) -> Text:
    if lost_at is not None:
        return gave_up_furthest(lost_at, most)
    so_far = say("No move so far has put its best, {most} cards, out of reach.", most=most)
    return sentences(IMPOSSIBLE, so_far)


def choice(move: int, good: int, legal: int) -> Text:
    return say_plural(
        "Move {move}: only one of {total} pairs was right",
        "Move {move}: only {count} of {total} pairs were right",
        good,
        move=move + 1,
        total=legal,
    )


def odds(chance: float) -> Text:
    if chance in (0, 1):
        return (
            say_as("chance of winning", "Certain")
            if chance
            else say_as("chance of winning", "Lost")
        )
    if chance <= 0.5:
        return say_as("chance of winning", "1 in {total}", total=once_in(chance))
    return say("{percent}%", percent=min(99, round(100 * chance)))


def plot_spoken(first: Text | int, last: Text | int) -> Text:
    return say("At the start: {first}. At the end: {last}.", first=first, last=last)


def played(move: Move, *remarks: Text) -> Text:
    return sentences(say("The move was {pair}.", pair=pair_sign(move)), *remarks)


def merit_in_review(found: Merit) -> Text:
    """With a count of the moves that won, if some did not and the reason does not give it."""
    if found.kind == "counted" or found.winning == found.legal:
        return merit(found)
    return sentences(merit(found), _could_have(found.winning, found.legal))


def _could_have(winning: int, legal: int) -> Text:
    return say_plural(
        "Of the {total} moves here, one wins.",
        "Of the {total} moves here, {count} win.",
        winning,
        total=legal,
    )


def losing(move: Move, winning: int, legal: int) -> Text:
    return played(move, say("That lost the game."), _could_have(winning, legal))


def share_on_course(good: int, legal: int) -> Text:
    if good == legal:
        return ONLY_MOVE if legal == 1 else say("No move here can do any harm.")
    return say_plural(
        "Of the {total} moves here, only this keeps the best result within reach.",
        "It keeps the best result within reach, as {count} of the {total} moves here do.",
        good,
        total=legal,
    )


def cost_furthest(move: Move, most: int) -> Text:
    return say(
        "After {pair}, the {most} cards that this deal allows are out of reach.",
        pair=pair_sign(move),
        most=most,
    )


# Drills

DRILLS = say("One position, one move. They follow your level, and return to games that you lost.")
FIND_A_MOVE = say("Find a move that keeps it winnable.")
THEMES: dict[str, Text] = {
    # Translators: A column with more cards of one rank than can find partners elsewhere.
    "column": say("Crowded column"),
    # Translators: Two cards that each cover what the other needs.
    "crossblock": say("Crossblock"),
    "buried": say("Buried partners"),
    "dead-end": say("Dead end"),
    "finish": say("The finish"),
}


def drill_question(origin: Text | None) -> Text:
    # Translators: {deal} is a name, such as "Deal 21" or "Daily, 1 Jan 2027".
    return sentences(FIND_A_MOVE, origin and say("You have met this before: {deal}.", deal=origin))


def would_have_lost(move: Move) -> Text:
    return say("The game stays winnable, where {pair} would have lost it.", pair=pair_sign(move))

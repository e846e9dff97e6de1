"""What the page says in Fourteen Out. Moves and columns are given from 0, and said from 1."""

from collections.abc import Sequence

from pyengine.core.cards import DECK, RANKS, Card
from pyengine.games.fourteen.symbols import each_symbol, symbols
from pyengine.language import Text, fixed, listed, say, say_as, say_plural, sentences
from pyengine.text.words import TypedCard, ranks_named

Pair = tuple[Card, Card]

# Translators: The name of a game, in which two cards that add to 14 leave together.
TITLE = say("Fourteen Out")
DOUBLE_TITLE = say("Double Fourteen")
# Translators: The traditional name of a variant with two decks.
JUVENILE_TITLE = say("Juvenile")
BLURB = say("Pair off the deck")
TYPING = say("One column a line, with the uncovered card last.")
LEVEL = say_as("of a deal: how hard it is", "Level")
EXPERT = "expert"
LEVELS: dict[str, Text] = {
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
    EXPERT: say("Expert"),
}
BADGES = LEVELS | {"impossible": say("Impossible"), "not known": say("Not known")}
OTHER_DEALS: dict[str, Text] = {
    "winnable": say("Any level"),
    # Translators: A random deal, which nobody has checked.
    "any": say("Pure shuffle"),
}
LEVEL_DETAIL = say("A pure shuffle may be impossible. All the others can be won.")
WARN = say("Warn when a move loses")
WARN_DETAIL = say("In Fourteen Out. Each warning counts as help")
ONE_TAP = say("Take a pair with one tap")
ONE_TAP_DETAIL = say("In Fourteen Out, when the card has only one uncovered partner")
# Translators: Cards show these letters in every language.
LETTERS = say("A is 1, J 11, Q 12 and K 13.")
GUIDE = (
    sentences(say("Tap two cards that add to 14, like the marked ones."), LETTERS),
    # Translators: All cards are face up. A card is "covered" while another lies on part of it.
    say("Only the uncovered card at the foot of each column can be taken."),
    say("Clear every card to win. Look at what each pair uncovers. Undo is always free."),
)


def in_columns(width: int) -> Text:
    """The site has no such game."""
    return fixed("{game} in {columns} columns", game=TITLE, columns=width)


def two_decks(width: int) -> Text:
    return say("two decks in {columns} columns", columns=width)


def rules(cards: int, columns: int) -> list[Text]:
    play = say(
        "All {cards} cards lie face up in {columns} columns. Remove two uncovered cards that add "
        "to 14: tap both, or drag one onto the other. Suits do not matter, and nothing else "
        "moves. Clear every card to win.",
        cards=cards,
        columns=columns,
    )
    twins = say("Every card is there twice, and a seven may pair with its twin.")
    return [
        sentences(play, twins if cards > len(DECK) else None),
        say(
            "Tap any card, covered or not, to see the cards that it could pair with. Every daily "
            "can be won."
        ),
    ]


# Ranks and pairs


def family(card: Card) -> Text:
    """
    >>> print(family("5D"), "/", family("7S"))
    fives and nines / sevens
    """
    ranks = (card[0], RANKS[-1 - RANKS.index(card[0])])
    return listed(map(ranks_named, dict.fromkeys(ranks)))


def pair_sign(pair: Pair) -> Text:
    first, second = each_symbol(pair)
    # Translators: For {pair}: a move, which takes these two cards.
    return say("{first} with {second}", first=first, second=second)


# Moves


def empty_column(place: int) -> Text:
    return say("there is no card in column {column}", column=place + 1)


def pairs_with_itself(card: Card) -> Text:
    return say("{card} cannot pair with itself", card=TypedCard(card))


def wrong_sum(first: Card, second: Card, total: int) -> Text:
    return say(
        "{cards} make {total}, not 14", cards=listed(map(TypedCard, (first, second))), total=total
    )


def removed(pair: Pair, uncovered: Sequence[Card]) -> Text:
    if not uncovered:
        return say("Removed {cards}.", cards=symbols(pair))
    return say(
        "Removed {cards}, uncovering {others}.", cards=symbols(pair), others=symbols(uncovered)
    )


def cards_left(count: int) -> Text:
    return say_plural("{count} card left.", "{count} cards left.", count)


# Under the board

OPENING = say("Pair uncovered cards that add to 14.")
WINNABLE = say("This deal can be won.")
NO_CARDS = say("There are no cards to play.")
LOST = say("The game can no longer be won.")
ONLY_SAFE_MOVES = say("No move can go wrong now.")
NO_MOVES = say("No moves left.")
IMPOSSIBLE = say("This deal cannot be won.")
VERDICT_NOT_KNOWN = say("Whether this deal can be won is not known: the search ran out of time.")
# Translators: A card that "goes", "leaves" or is "out" has been removed from the board.
MOST_NOT_KNOWN = say("How many cards can go is not known.")


def stuck(left: int) -> Text:
    return say_plural(
        "No moves left, with {count} card to go.", "No moves left, with {count} cards to go.", left
    )


def at_most(cards: int) -> Text:
    return say_plural("At most {count} card can go.", "At most {count} cards can go.", cards)


def nobody_does_better(left: int) -> Text:
    best = say_plural(
        "Even the best play leaves {count} card.", "Even the best play leaves {count} cards.", left
    )
    return sentences(IMPOSSIBLE, best)


# Buttons

# Translators: A noun: a look back at the moves of a game.
REVIEW = say("Review")
REVIEW_MOVES = say("Review the moves")
# Translators: It asks why the game cannot be won.
WHY_NOT = say("Why not?")
WHY_TITLE = say("Why it cannot be won")
WATCH_FURTHEST = say("Watch the best play")
WATCH_SOLUTION = say("Watch the solution")
WAY_BACK = say("Go back to the mistake")
# Translators: A button that makes all the remaining moves.
FINISH = say("Finish")

# Hints and walkthroughs

NOTHING_TO_HINT = say("Every card is out. There is nothing left to hint.")
NO_FURTHER = say("No play gets further than this.")
STILL_WINNABLE = say("this position can still be won")
SOLUTION_TITLE = say("The solution")
FURTHEST_TITLE = say("The best play")
WHY_LOST_TITLE = say("Why it was lost")
ALL_OUT = say("All out.")


def lost_by(move: int) -> Text:
    return say("The game can no longer be won: move {move} lost it.", move=move + 1)


def before_the_mistake(move: int, pair: Pair) -> Text:
    return say(
        "Move {move} was the mistake: {pair}. Try another pair.",
        move=move + 1,
        pair=pair_sign(pair),
    )


def move_was(move: int, pair: Pair) -> Text:
    return say("Move {move}: {pair}.", move=move + 1, pair=pair_sign(pair))


def must_stay(cards: int) -> Text:
    return say_plural(
        "No play gets further: {count} card must stay.",
        "No play gets further: {count} cards must stay.",
        cards,
    )


# On paper


def goal_on_paper(cards: int, most: int | None) -> Text:
    if most is None:
        return sentences(IMPOSSIBLE, MOST_NOT_KNOWN, LETTERS)
    if most == cards:
        return sentences(say("Clear all {total} cards.", total=cards), LETTERS)
    goal = say("Clear {most} cards, the most that can go.", most=most)
    return sentences(IMPOSSIBLE, goal, LETTERS)


def answer_on_paper(cards: int) -> Text:
    return say("These pairs, in this order, clear {total} cards.", total=cards)

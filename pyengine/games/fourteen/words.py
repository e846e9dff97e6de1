"""What the page says in Fourteen Out. Moves and columns are given from 0, and said from 1."""

from collections.abc import Sequence

from pyengine.core.cards import DECK, RANK_NAMES, RANKS, Card, card_name
from pyengine.games.fourteen.symbols import each_symbol
from pyengine.text.words import counted, listed, spelled, squares_with_key, symbols

Pair = tuple[Card, Card]

TITLE = "Fourteen Out"
DOUBLE_TITLE = "Double Fourteen"
JUVENILE_TITLE = "Juvenile"
BLURB = "Pair off the deck"
TYPING = "One column a line, with the uncovered card last."
LEVEL = "Level"
EXPERT = "expert"
LEVELS = {"easy": "Easy", "medium": "Medium", "hard": "Hard", EXPERT: "Expert"}
OTHER_DEALS = {"winnable": "Any level", "any": "Pure shuffle"}
LEVEL_DETAIL = "A pure shuffle may be impossible. All the others can be won."
WARN = "Warn when a move loses"
WARN_DETAIL = "In Fourteen Out. Each warning counts as help"
ONE_TAP = "Take a pair with one tap"
ONE_TAP_DETAIL = "In Fourteen Out, when the card has only one uncovered partner"
GUIDE = (
    "Tap two cards that add to 14, like the marked ones. A is 1, J 11, Q 12 and K 13.",
    "Only the uncovered card at the foot of each column can be taken.",
    "Clear every card to win. Look at what each pair uncovers. Undo is always free.",
)


def in_columns(width: int) -> str:
    return f"{TITLE} in {width} columns"


def two_decks(width: int) -> str:
    return f"two decks in {width} columns"


def rules(cards: int, columns: int, total: int) -> list[str]:
    twins = " Every card is there twice, and a seven may pair with its twin."
    return [
        f"All {cards} cards lie face up in {columns} columns. Remove two uncovered cards that add "
        f"to {total}: tap both, or drag one onto the other. Suits do not matter, and nothing else "
        f"moves. Clear every card to win.{twins if cards > len(DECK) else ''}",
        "Tap any card, covered or not, to see the cards that it could pair with. Every daily "
        "can be won.",
    ]


# Ranks and pairs


def plural(rank: str) -> str:
    return "sixes" if rank == "6" else f"{RANK_NAMES[rank]}s"


def so_many(count: int, rank: str) -> str:
    return f"{spelled(count)} {RANK_NAMES[rank] if count == 1 else plural(rank)}"


def family(card: Card) -> str:
    """
    >>> family("5D"), family("7S")
    ('fives and nines', 'sevens')
    """
    ranks = (card[0], RANKS[-1 - RANKS.index(card[0])])
    return listed(map(plural, dict.fromkeys(ranks)))


def pair_sign(pair: Pair, between: str = " with ") -> str:
    return between.join(each_symbol(pair))


# Moves


def _pair(pair: Pair) -> str:
    return f"the {card_name(pair[0])} and the {card_name(pair[1])}"


def not_uncovered(card: Card) -> str:
    return f"{card} is not an uncovered card"


def empty_column(place: int) -> str:
    return f"there is no card in column {place + 1}"


def pairs_with_itself(card: Card) -> str:
    return f"the {card_name(card)} cannot pair with itself"


def wrong_sum(first: Card, second: Card, total: int, wanted: int) -> str:
    return f"{_pair((first, second))} make {total}, not {wanted}"


def removed(pair: Pair, uncovered: Sequence[Card]) -> str:
    if not uncovered:
        return f"Removed {_pair(pair)}."
    freed = listed(f"the {card_name(card)}" for card in uncovered)
    return f"Removed {_pair(pair)}, uncovering {freed}."


def cards_left(count: int) -> str:
    return f"{counted(count, 'card')} left."


# Under the board

OPENING = "Pair uncovered cards that add to 14."
WINNABLE = "This deal can be won."
NO_CARDS = "There are no cards to play."
WON_UNAIDED = "You won!"
WON_HELPED = "You won, with help."
LOST = "The game can no longer be won."
ONLY_SAFE_MOVES = "No move can go wrong now."
NO_MOVES = "No moves left."
IMPOSSIBLE = "This deal cannot be won."
VERDICT_NOT_KNOWN = "Whether this deal can be won is not known: the search ran out of time."
MOST_NOT_KNOWN = "How many cards can go is not known."


def stuck(left: int) -> str:
    return f"No moves left, with {counted(left, 'card')} to go."


def at_most(cards: int) -> str:
    return f"At most {counted(cards, 'card')} can go."


GOT_FURTHEST = "As far as it goes!"


def nobody_does_better(left: int) -> str:
    return f"This deal cannot be won. Even the best play leaves {counted(left, 'card')}."


# Buttons

REVIEW = "Review"
REVIEW_MOVES = "Review the moves"
WHY_NOT = "Why not?"
WHY_TITLE = "Why it cannot be won"
WATCH_FURTHEST = "Watch the best play"
WATCH_SOLUTION = "Watch the solution"
WAY_BACK = "Go back to the mistake"
FINISH = "Finish"

# Hints and walkthroughs

NOTHING_TO_HINT = "Every card is out. There is nothing left to hint."
NO_FURTHER = "No play gets further than this."
STILL_WINNABLE = "this position can still be won"
SOLUTION_TITLE = "The solution"
FURTHEST_TITLE = "The best play"
WHY_LOST_TITLE = "Why it was lost"
AS_DEALT = "The cards as dealt"
ALL_OUT = "All out."


def lost_by(move: int) -> str:
    return f"The game can no longer be won: move {move + 1} lost it."


def before_the_mistake(move: int, pair: Pair) -> str:
    return f"Move {move + 1} was the mistake: {symbols(pair, 'with')}. Try another pair."


def move_was(move: int, pair: Pair) -> str:
    return f"Move {move + 1}: {pair_sign(pair)}."


def must_stay(cards: int) -> str:
    return f"No play gets further: {counted(cards, 'card')} must stay."


# Results

WON = "Won"
WON_UNAIDED_COUNT = "Won without help"
NO_TAKEBACKS = "Won with no help or undo"
FASTEST = "Fastest win without help"
WINS_BY_LEVEL = "Wins by level"
TIME = "Time"
CARDS = "Cards out"
REMOVED = "removed"
TAKEBACKS = "Undos"
ON_TAKEBACKS = "with fewer undos"
COULD_BE_WON = "It could be won"
OFTEN = 0.1  # from this chance up, "once in so many" would be too rough
FIRST_WIN = "Your first win"
FIRST_UNAIDED_WIN = "Your first win without help"


def rarity(chance: float) -> str:
    """To two figures, which is all that anyone takes in.

    >>> rarity(0.00059)
    'Random play wins this deal once in 1,700 games.'
    >>> rarity(0.446)
    'Random play wins this deal 45 times in 100 games.'
    """
    if chance == 1:
        return "Random play wins this deal every time."
    if chance >= OFTEN:
        return f"Random play wins this deal {min(99, round(100 * chance))} times in 100 games."
    return f"Random play wins this deal once in {once_in(chance):,} games."


def once_in(chance: float) -> int:
    return round(float(f"{1 / chance:.2g}"))


def fastest_by(margin: str) -> str:
    return f"Your fastest win, by {margin}"


def first_at_level(level: str) -> str:
    return f"Your first {level} win"


def cards_out(removed: int, dealt: int) -> str:
    return f"{removed} of {dealt} cards out"


def out(removed: int) -> str:
    return f"{counted(removed, 'card')} out"


def takebacks(count: int) -> str:
    return counted(count, "undo") if count else "no undos"


FIRST_TRY, RETRIED, NOT_REACHED = "🟩🟨⬜"


def shared_result(removed: int, dealt: int, level: str) -> str:
    cleared = f"all {dealt}" if removed == dealt else f"{removed} of {dealt}"
    return f"Cleared {cleared} cards{ON_DEALS.get(level, '')}"


ON_DEALS = {
    "easy": " of an easy deal",
    "medium": " of a medium deal",
    "hard": " of a hard deal",
    EXPERT: " of an expert deal",
    "impossible": " of a deal that cannot be won",
}


def story(squares: str) -> str:
    key = {FIRST_TRY: "first try", RETRIED: "went back", NOT_REACHED: "not reached"}
    return squares_with_key([squares], "Start to finish", key)


# On paper


def goal_on_paper(cards: int, most: int | None) -> str:
    if most is None:
        return f"Clear all {cards} cards. A is 1, J 11, Q 12 and K 13."
    return f"This deal cannot be won. Clear {most} cards, the most that can go."


def answer_on_paper(cards: int) -> str:
    return f"These pairs, in this order, clear {counted(cards, 'card')}."

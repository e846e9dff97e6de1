"""Cards and their text. A card is its rank and its suit, such as "TH"."""

Card = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

RANK_NAMES = {
    "A": "ace",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "T": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def rank_of(card: Card) -> int:
    """The card's rank, from 1 for an ace to 13 for a king."""
    return RANKS.index(card[0]) + 1


def card_name(card: Card) -> str:
    """The card in words.

    >>> card_name("5D")
    'five of diamonds'
    """
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"

"""A hand as a player would name it: which ranks or suit, and which cards make it score."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.cards import RANKS, Card
from pyengine.games.poker.grid import LINES, PartGrid
from pyengine.games.poker.hands import hand_of

_HIGH_TO_LOW = "A" + RANKS[:0:-1]


class Made(NamedTuple):
    hand: str
    ranks: str = ""  # those that repeat, most often first; or a straight's lowest and highest
    suit: str = ""


def made_by(cards: Sequence[Card]) -> Made:
    """
    >>> made_by(["2C", "KD", "2H", "KS", "2S"]), made_by(["2H", "AH", "3H", "4H", "5H"])[1:]
    (Made(hand='full house', ranks='2K', suit=''), ('A5', 'H'))
    """
    hand, counts = hand_of(cards), Counter(card[0] for card in cards)
    ranks = sorted(counts, key=lambda rank: (-counts[rank], _HIGH_TO_LOW.index(rank)))
    suit = cards[0][1] if "flush" in hand else ""
    if "straight" in hand:
        return Made(hand, "A5" if ranks[:2] == ["A", "5"] else ranks[-1] + ranks[0], suit)
    return Made(hand, "".join(rank for rank in ranks if counts[rank] > 1), suit)


def scoring_cards(cards: Sequence[Card]) -> list[Card]:
    hand, ranks, _ = made_by(cards)
    takes_all = "straight" in hand or "flush" in hand
    return [card for card in cards if takes_all or card[0] in ranks]


def cards_in(grid: PartGrid, line: int) -> list[Card]:
    return [card for cell in LINES[line] if (card := grid[cell])]

"""Small pieces of English, for the API and the command line. Neither is translated."""

from pyengine.core.cards import RANKS, Card
from pyengine.text.words import SUIT_NAMES

_NAMES = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip(RANKS, _NAMES.split(), strict=True))


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "deal"), counted(1200, "deal")
    ('1 deal', '1,200 deals')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def card_name(card: Card) -> str:
    """
    >>> card_name("5D")
    'five of diamonds'
    """
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")

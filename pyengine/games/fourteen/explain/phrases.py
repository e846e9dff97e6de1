"""Small pieces of English about cards."""

from collections.abc import Iterable, Sequence

from pyengine.core.cards import RANK_NAMES, SUIT_NAMES, Card, card_name
from pyengine.games.fourteen.explain.facts import Step
from pyengine.games.fourteen.rules import Position
from pyengine.text.words import listed

NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)


def plural(rank: str) -> str:
    return "sixes" if rank == "6" else RANK_NAMES[rank] + "s"


def of_rank(count: int, rank: str) -> str:
    """So many cards of a rank.

    >>> of_rank(1, "8"), of_rank(2, "6")
    ('an eight', 'two sixes')
    """
    if count == 1:
        return f"{'an' if rank in 'A8' else 'a'} {RANK_NAMES[rank]}"
    return f"{NUMBERS[count]} {plural(rank)}"


def tally(cards: Iterable[Card]) -> str:
    """Cards by rank alone.

    >>> tally(["3H", "AD", "3S"])
    'two threes and an ace'
    """
    return listed(of_rank(len(alike), alike[0][0]) for alike in by_rank(cards))


def shared_out(places: Sequence[tuple[int, str]]) -> str:
    """How many cards are in each of several places.

    >>> shared_out([(1, "under a two"), (2, "under aces")])
    'one under a two, and two under aces'
    """
    *others, final = (f"{NUMBERS[count]} {place}" for count, place in places)
    return f"{', '.join(others)}, and {final}"


def by_rank_alone(cards: Sequence[Card]) -> str:
    """Cards of one rank, such as "an ace" or "aces"."""
    return agreeing(len(cards), of_rank(1, cards[0][0]), plural(cards[0][0]))


def every(count: int, rank: str, kind: str = "") -> str:
    """All the cards of a rank, or all those of some kind.

    >>> every(1, "9"), every(2, "9", "other"), every(4, "9")
    ('the last nine', 'both other nines', 'all four nines')
    """
    if count == 1:
        return f"the {'only ' + kind if kind else 'last'} {RANK_NAMES[rank]}"
    words = ["both" if count == 2 else f"all {NUMBERS[count]}", kind, plural(rank)]
    return " ".join(filter(None, words))


def named(cards: Sequence[Card]) -> str:
    """Cards by name, those of one rank together.

    >>> named(["5H", "TC", "5D"])
    'the ten of clubs, and the fives of diamonds and hearts'
    """
    return listed(map(_named_alike, sorted(by_rank(cards), key=len)))


def either(cards: Sequence[Card]) -> str:
    return listed((f"the {card_name(card)}" for card in cards), "or")


def by_rank(cards: Iterable[Card]) -> list[list[Card]]:
    """Cards grouped by rank, in the order that each rank first appears."""
    groups: dict[str, list[Card]] = {}
    for card in cards:
        groups.setdefault(card[0], []).append(card)
    return list(groups.values())


def agreeing(count: int, one: str, several: str) -> str:
    return one if count == 1 else several


def column_of(position: Position, card: Card) -> str:
    return next(f"column {n}" for n, cards in enumerate(position.columns, 1) if card in cards)


def step(cards: Iterable[Card], *sentences: str) -> Step:
    """A step about these cards, with a capital and a full stop for each sentence."""
    text = " ".join(f"{words[0].upper()}{words[1:]}." for words in sentences)
    return Step(text, tuple(dict.fromkeys(cards)))


def _named_alike(cards: Sequence[Card]) -> str:
    if len(cards) == 1:
        return f"the {card_name(cards[0])}"
    if len(cards) == len(SUIT_NAMES):
        return f"the {plural(cards[0][0])}"
    return f"the {plural(cards[0][0])} of {listed(SUIT_NAMES[card[1]] for card in sorted(cards))}"

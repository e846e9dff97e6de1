"""What is said of a line's outlook."""

from collections.abc import Sequence

from pyengine.core.cards import Card
from pyengine.games.poker.classic.advice.outlook import Prospect, Want, Way
from pyengine.games.poker.hands import Made
from pyengine.games.poker.words import (
    A_HAND,
    HAND,
    HAND_NAMES,
    LINE_NAMES,
    POINTS,
    line_name,
    made_name,
)
from pyengine.language import (
    Text,
    alternatives,
    listed,
    plain,
    say,
    say_plural,
    sentences,
)
from pyengine.text.words import SUIT_NAMES, a_rank, so_many, symbol, symbols

MOST_WAYS_TOLD = 3
LONGEST_NOTE = 115  # characters of English, that fit under the board of a small phone


def title(line: int) -> Text:
    return say("What {line} can become", line=line_name(line))


def all_hands(count: int) -> Text:
    return say("All {total} hands", total=count)


def is_full(line: int, made: Made) -> Text:
    if made.hand == "nothing":
        return say("{line} is full, and has no hand.", line=LINE_NAMES[line])
    return say("{line} is full, and has {hand}.", line=LINE_NAMES[line], hand=made_name(made))


def holds(held: Sequence[Card], forced: Card | None) -> Text:
    # Translators: "It" is a row or a column.
    said = say("It holds {cards}.", cards=symbols(held)) if held else say("It is empty.")
    return sentences(said, _must_join(forced))


def _must_join(forced: Card | None) -> Text | None:
    return say("{card} must go in this line.", card=symbol(forced)) if forced else None


def can_become(
    line: int, nearest: Sequence[Prospect], held: Sequence[Card], forced: Card | None
) -> Text:
    join, name = _must_join(forced), LINE_NAMES[line]
    if not nearest:
        if join:
            return sentences(join, say("After that, it cannot get any better."))
        return say("{line} cannot get any better.", line=name)
    if not held:
        return sentences(join, say("{line} is open to many hands.", line=name))
    first, *others = [{"hand": A_HAND[one.hand], "needs": _needs(one, held, 2)} for one in nearest]
    if join:
        # Translators: {needs} is an object, such as "a seven and a king" or "7♠ or 7♥".
        said = sentences(join, say("For {hand}, it then needs {needs}.", **first))
    else:
        said = say("For {hand}, {line} needs {needs}.", line=line_name(line), **first)
    longer = sentences(said, *(say("For {hand}, it needs {needs}.", **one) for one in others))
    return longer if len(str(longer)) <= LONGEST_NOTE else said


def table(found: Sequence[Prospect], held: Sequence[Card]) -> list[list[Text]]:
    rows = (
        [HAND_NAMES[one.hand], _needs(one, held, MOST_WAYS_TOLD), plain(one.points)]
        for one in found
    )
    # Translators: It heads the cards that each hand lacks.
    return [[HAND, say("Needs"), POINTS], *rows]


def _needs(prospect: Prospect, held: Sequence[Card], most: int) -> Text:
    """Ways that differ only in ranks that the line lacks are told as one."""
    if prospect.needed == 1:
        return _one_of([card for (want,) in prospect.ways for card in want.cards], prospect.hand)
    any_rank = "straight" not in prospect.hand and len(prospect.ways) > most
    ways = [*dict.fromkeys(_way(way, prospect.hand, held, any_rank) for way in prospect.ways)]
    if len(ways) > most:
        return say("{total} cards, such as {needs}", total=prospect.needed, needs=ways[-1])
    return alternatives(*ways)


def _one_of(cards: Sequence[Card], hand: str) -> Text:
    if len(cards) <= 3:
        return symbols(cards, "or")
    if hand == "flush":
        return _of_suit(Want(1, tuple(cards)))
    ranks = listed(map(a_rank, dict.fromkeys(card[0] for card in cards)), "or")
    # Translators: As in "a five or a ten (6 left)": six such cards have not been seen.
    return say("{needs} ({total} left)", needs=ranks, total=len(cards))


def _of_suit(want: Want) -> Text:
    count, cards = want
    return say_plural(
        "one of the {total} {suit} left",
        "{count} of the {total} {suit} left",
        count,
        total=len(cards),
        suit=SUIT_NAMES[cards[0][1]],
    )


def _way(way: Way, hand: str, held: Sequence[Card], any_rank: bool) -> Text:
    if hand == "flush":
        return _of_suit(*way)
    ranks = {card[0] for card in held}
    wants = sorted(way, key=lambda want: any_rank and want.cards[0][0] not in ranks)
    return listed(_want(want, any_rank and want.cards[0][0] not in ranks) for want in wants)


def _want(want: Want, of_any_rank: bool) -> Text | str:
    count, cards = want
    if of_any_rank and count == 2:
        # Translators: For {needs}: a pair of a rank that the line does not hold.
        return say("a new pair")
    if of_any_rank:
        return say("{number} of a new rank", number=count)
    if count == len(cards) == 1:
        return symbol(cards[0])
    return a_rank(cards[0][0]) if count == 1 else so_many(count, cards[0][0])

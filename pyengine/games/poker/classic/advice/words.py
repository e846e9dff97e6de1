"""What is said of a line's outlook, and of why one cell is better than another."""

from collections.abc import Sequence

from pyengine.core.cards import Card
from pyengine.games.poker.classic.advice.outlook import Prospect, Want, Way
from pyengine.games.poker.classic.advice.reasons import Change, Reason
from pyengine.games.poker.hands import Made
from pyengine.games.poker.words import (
    A_HAND,
    HAND,
    HAND_NAMES,
    LINE_NAMES,
    POINTS,
    cell_name,
    line_name,
    made_name,
    whole_loss,
)
from pyengine.language import (
    Capitalised,
    Phrase,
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


# Reasons

# Translators: The reason lies in no single row or column.
NO_SIMPLE_REASON = say("No one line shows why.")


def _of_cell(sentence: Phrase, cell: int) -> Text:
    return sentence.filled(cell=Capitalised(cell_name(cell)))


def _of_change(sentence: Phrase, change: Change) -> Phrase:
    hand = made_name(change.made) if change.is_made else A_HAND[change.made.hand]
    return sentence.filled(hand=hand, line=line_name(change.line))


def _gain(cell: int, change: Change) -> Text:
    makes = say("{cell} makes {hand} in {line}.")
    builds = say("{cell} builds toward {hand} in {line}.")
    return _of_cell(_of_change(makes if change.is_made else builds, change), cell)


def _merit(cell: int, reason: Reason) -> Text | None:
    gains, spoils = reason
    if gains:
        # Translators: That cell has a × on the board.
        other = spoils and _of_change(say("The crossed cell would spoil {hand} in {line}."), spoils)
        return sentences(_gain(cell, gains), other)
    if spoils:
        keeps = _of_cell(_of_change(say("{cell} keeps {hand} in {line} alive."), spoils), cell)
        return sentences(keeps, say("The crossed cell would spoil that hand."))
    return None


def all_alike(cell: int, cells: int) -> Text:
    if cells == 1:
        return _of_cell(say("{cell} is the only cell left."), cell)
    return _of_cell(say("{cell} is as good as any, since all are close."), cell)


def why_here(cell: int, reason: Reason) -> Text:
    return _merit(cell, reason) or sentences(
        _of_cell(say("{cell} looks best."), cell), NO_SIMPLE_REASON
    )


def why_it_was_right(cell: int, reason: Reason) -> Text:
    return _merit(cell, reason) or say("No cell is clearly better.")


def loses_about(lost: float) -> Text:
    return say_plural(
        "That loses about {count} point.", "That loses about {count} points.", whole_loss(lost)
    )


def why_not_there(better: int, reason: Reason) -> Text:
    gains, spoils = reason
    if not reason.is_specific:
        return sentences(_of_cell(say("{cell} is better."), better), NO_SIMPLE_REASON)
    return sentences(
        # Translators: "It" is the move that the player made.
        spoils and _of_change(say("It spoils {hand} in {line}."), spoils),
        _gain(better, gains) if gains else _of_cell(say("{cell} keeps that hand alive."), better),
    )

"""What is said of a line's outlook, and of why one cell is better than another."""

from collections.abc import Sequence

from pyengine.core.cards import SUIT_NAMES, Card
from pyengine.games.poker.classic.advice.outlook import Prospect, Want, Way
from pyengine.games.poker.classic.advice.reasons import Change, Reason
from pyengine.games.poker.hands import Made
from pyengine.games.poker.words import (
    HAND,
    LINE_NAMES,
    POINTS,
    a_hand,
    cell_name,
    line_name,
    made_name,
    points_lost,
    ranks_named,
)
from pyengine.text.words import a_rank, counted, listed, spelled, symbol, symbols

MOST_WAYS_TOLD = 3
LONGEST_NOTE = 115  # characters, that fit under the board of a small phone


def title(line: int) -> str:
    return f"What {LINE_NAMES[line].lower()} can become"


def all_hands(count: int) -> str:
    return f"All {count} hands"


def is_full(line: int, made: Made) -> str:
    hand = "no hand" if made.hand == "nothing" else made_name(made)
    return f"{LINE_NAMES[line]} is full, with {hand}."


def holds(held: Sequence[Card], forced: Card | None) -> str:
    said = f"It holds {symbols(held)}." if held else "It is empty."
    return f"{said} {symbol(forced)} must join it." if forced else said


def can_become(
    line: int, nearest: Sequence[Prospect], held: Sequence[Card], forced: Card | None
) -> str:
    name = f"{LINE_NAMES[line]}, once {symbol(forced)} is in it" if forced else LINE_NAMES[line]
    if not nearest:
        return f"{name}{',' if forced else ''} cannot get any better."
    if not held:
        return f"{name}{',' if forced else ''} is open to many hands."
    needs = [f"{one.hand} needs {_needs(one, held, 2)}" for one in nearest]
    said = f"{name}: {'; '.join(needs)}."
    return said if len(said) <= LONGEST_NOTE else f"{name}: {needs[0]}."


def table(found: Sequence[Prospect], held: Sequence[Card]) -> list[list[str]]:
    rows = (
        [one.hand.capitalize(), _needs(one, held, MOST_WAYS_TOLD), str(one.points)] for one in found
    )
    return [[HAND, "Needs", POINTS], *rows]


def _needs(prospect: Prospect, held: Sequence[Card], most: int) -> str:
    """Ways that differ only in ranks that the line lacks are told as one."""
    if prospect.needed == 1:
        return _one_of([card for (want,) in prospect.ways for card in want.cards], prospect.hand)
    any_rank = "straight" not in prospect.hand and len(prospect.ways) > most
    ways = [*dict.fromkeys(_way(way, prospect.hand, held, any_rank) for way in prospect.ways)]
    if len(ways) > most:
        return f"{spelled(prospect.needed)} cards, such as {ways[-1]}"
    return ", or ".join(ways)


def _one_of(cards: Sequence[Card], hand: str) -> str:
    if len(cards) <= 3:
        return symbols(cards, "or")
    if hand == "flush":
        return f"a {SUIT_NAMES[cards[0][1]].removesuffix('s')} ({len(cards)} left)"
    ranks = dict.fromkeys(card[0] for card in cards)
    return f"{listed(map(a_rank, ranks), 'or')} ({len(cards)} left)"


def _way(way: Way, hand: str, held: Sequence[Card], any_rank: bool) -> str:
    if hand == "flush":
        ((count, cards),) = way
        return f"{count} of the {counted(len(cards), SUIT_NAMES[cards[0][1]][:-1])} left"
    ranks = {card[0] for card in held}
    wants = sorted(way, key=lambda want: any_rank and want.cards[0][0] not in ranks)
    return listed(_want(want, any_rank and want.cards[0][0] not in ranks) for want in wants)


def _want(want: Want, of_any_rank: bool) -> str:
    count, cards = want
    if of_any_rank:
        return "a new pair" if count == 2 else f"{spelled(count)} of a new rank"
    if count == len(cards) == 1:
        return symbol(cards[0])
    return a_rank(cards[0][0]) if count == 1 else f"{spelled(count)} {ranks_named(cards[0][0])}"


# Reasons

NO_SIMPLE_REASON = "No one line shows why."


def _gain(change: Change) -> str:
    if change.is_made:
        return f"makes {made_name(change.made)} in {line_name(change.line)}"
    return f"builds toward {_hand_in_line(change)}"


def _hand_in_line(change: Change) -> str:
    return f"{a_hand(change.made.hand)} in {line_name(change.line)}"


def _merit(reason: Reason) -> str | None:
    if reason.gains:
        return _gain(reason.gains)
    return reason.spoils and f"keeps {_hand_in_line(reason.spoils)} alive"


def _and_the_other(reason: Reason) -> str:
    if not reason.spoils:
        return ""
    spoiled = _hand_in_line(reason.spoils) if reason.gains else "it"
    return f" The crossed cell would spoil {spoiled}."


def all_alike(cell: int, cells: int) -> str:
    why = "is the only cell left" if cells == 1 else "is as good as any, since all are close"
    return f"{cell_name(cell).capitalize()} {why}."


def why_here(cell: int, reason: Reason) -> str:
    if merit := _merit(reason):
        return f"{cell_name(cell).capitalize()} {merit}.{_and_the_other(reason)}"
    return f"{cell_name(cell).capitalize()} looks best. {NO_SIMPLE_REASON}"


def why_it_was_right(reason: Reason) -> str:
    merit = _merit(reason)
    return f"It {merit}.{_and_the_other(reason)}" if merit else "No cell is clearly better."


def loses_about(lost: float) -> str:
    return f"That loses about {points_lost(lost)}."


def why_not_there(better: int, reason: Reason) -> str:
    cell = cell_name(better).capitalize()
    if not reason.is_specific:
        return f"{cell} is better. {NO_SIMPLE_REASON}"
    spoils = f"It spoils {_hand_in_line(reason.spoils)}. " if reason.spoils else ""
    return f"{spoils}{cell} {_gain(reason.gains) if reason.gains else 'keeps that alive'}."

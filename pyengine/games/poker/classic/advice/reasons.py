"""Why one cell is better than another, as facts about their lines.

The coach values a grid as the sum of its lines, so each line speaks for one cell or the other, by
so many points. A reason tells what the card does to the line that speaks loudest for the better
cell, and answers the one that speaks for the other. With J♠ in hand:

    a row with one jack         The merit: it makes a pair, and only 2 more jacks are unseen.
    a column of four spades     The price: a flush, but that can wait for one of 8 unseen spades.
"""

from collections.abc import Sequence
from itertools import combinations, product
from math import comb
from typing import Literal, NamedTuple

from pyengine.core.cards import Card
from pyengine.games.poker.classic.advice.outlook import Prospect, prospects, unseen_cards, weight_of
from pyengine.games.poker.classic.advice.worth import line_worths
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.coach.bit_grid import lines_through
from pyengine.games.poker.grid import LINES, SIDE, PartGrid, cards_in
from pyengine.games.poker.hands import REPEATS, Made, hand_of, made_by

LEAST_LEAD = 0.2  # A line that is ahead by fewer points says nothing.
LEAST_PRICE = 2  # Less harm than this, by the better cell, is not told.
NEAR = 2  # A player sees a hand that lacks no more cards than this.
LIKELY = 0.5  # A hand can wait if its cards are at least this likely to come.
# A card that makes one of these makes the plainer hand too.
_AS_WELL = dict.fromkeys(("flush", "straight"), ("straight flush", "royal flush"))


class Hope(NamedTuple):
    """A hand that a line can still make."""

    hand: str
    points: int
    needed: int  # how many cards it lacks
    outs: tuple[Card, ...]  # the unseen cards that would bring it nearer


class Makes(NamedTuple):
    line: int
    made: Made
    gain: int  # in points, at once
    toward: Hope | None  # with the card
    others: tuple[Card, ...]  # the unseen cards of its rank


class Builds(NamedTuple):
    line: int
    hope: Hope  # with the card
    beyond: Hope | None = None  # a straight flush that is then one card away


class Spoils(NamedTuple):
    line: int
    hope: Hope  # without the card


class Crowds(NamedTuple):
    """The card takes up a cell of the line, and pairs with nothing there."""

    line: int


class Waits(NamedTuple):
    """The card would help, but others would do as well."""

    line: int
    hope: Hope  # without the card
    is_likely: bool  # that enough of them will come


Merit = Makes | Builds | Spoils | Crowds
Price = Makes | Builds | Spoils | Waits


class Reason(NamedTuple):
    card: Card
    merit: Merit | None  # good that the better cell does, or harm that the other does
    price: Price | None  # the reverse
    also: Makes | Builds | Spoils | None = None  # a second merit

    @property
    def lines(self) -> list[int]:
        return [fact.line for fact in (self.merit, self.price, self.also) if fact]


def reason_for(game: ClassicPosition, better: int, other: int) -> Reason:
    """A line through both cells cannot tell them apart, so it is left out."""
    here, there = game.place(better), game.place(other)
    worths = zip(*(line_worths(one.grid, game.table) for one in (here, there)), strict=True)
    lead = [near - far for near, far in worths]
    # What speaks for each cell: the good that it does, and the harm that the other does.
    ours: list[Merit] = []
    theirs: list[Merit] = []
    for line in sorted({*lines_through(better)} ^ {*lines_through(other)}):
        good, harm = _effects(game, line)
        gains, loses = (ours, theirs) if better in LINES[line] else (theirs, ours)
        gains += [good] if good else []
        loses += [harm] if harm else []
    merits = [one for one in ours if lead[one.line] >= LEAST_LEAD or _is_close(one)]
    prices = [one for one in theirs if not isinstance(one, Crowds) and _tempts(one, lead[one.line])]

    # What both cells do cannot be why one is better, unless there is nothing else.
    for one, twin in product(merits, theirs):
        goes_beyond = isinstance(one, Builds) and one.beyond
        if one in merits and (goes_beyond or merits[1:]) and _are_alike(one, twin):
            merits = [merit for merit in merits if goes_beyond or merit != one]
            prices = [price for price in prices if price != twin]
    # Points that are scored at once catch the eye, whatever the coach makes of them.
    merits.sort(key=lambda one: lead[one.line] + _gain(one), reverse=True)
    scores_less = here.score < there.score
    price = max(prices, key=lambda one: (scores_less and _gain(one), -lead[one.line]), default=None)
    # A hand that is one card away is the first thing that a player sees.
    merits.sort(key=lambda one: not (price and isinstance(one, Builds) and _is_close(one)))
    rest = (one for one in merits[1:] if not isinstance(one, Crowds))
    told = (one for one in rest if _is_close(one) or (lead[one.line] >= LEAST_PRICE and not price))
    # If one flush could wait, so could the other.
    is_race = isinstance(price, Builds) and isinstance(next(iter(merits), None), Builds)
    answer = price if is_race or not price else _waits(game, price) or price
    return Reason(game.next_card, next(iter(merits), None), answer, next(told, None))


def _is_close(merit: Merit) -> bool:
    return (
        isinstance(merit, Builds | Spoils) and merit.hope.needed == 1 and merit.hope.hand != "pair"
    )


def _tempts(fact: Makes | Builds | Spoils, lead: float) -> bool:
    """Whether a player might choose the other cell for it, so that it needs an answer."""
    match fact:
        case Spoils(_, Hope("flush", _, needed)):
            return needed <= NEAR or -lead >= LEAST_PRICE
        case Spoils(_, hope):
            return hope.needed <= NEAR and -lead >= LEAST_PRICE
    return isinstance(fact, Makes) or lead < LEAST_LEAD


def _are_alike(ours: Merit, theirs: Merit) -> bool:
    match ours, theirs:
        case Makes(_, made, gain), Makes(_, same, as_much):
            return (made.hand, gain) == (same.hand, as_much)
        case (Builds(_, hope), Builds(_, rival)) | (Spoils(_, hope), Spoils(_, rival)):
            return (hope.hand, hope.needed) == (rival.hand, rival.needed)
    return False


def _gain(fact: Merit) -> int:
    return fact.gain if isinstance(fact, Makes) else 0


def suits_run(grid: PartGrid) -> Literal["along", "down"] | None:
    """Whether the grid has its suits along the rows or down the columns, if it shows yet."""
    alike = [
        sum((a[1] == b[1]) - (a[0] == b[0]) for a, b in combinations(cards_in(grid, line), 2))
        for line in range(len(LINES))
    ]
    rows, columns = sum(alike[:SIDE]), sum(alike[SIDE:])
    return None if rows == columns else "along" if rows > columns else "down"


def _effects(
    game: ClassicPosition, line: int
) -> tuple[Makes | Builds | None, Spoils | Crowds | None]:
    """The good that the card in hand would do to a line, and the harm."""
    grid, card, points = game.grid, game.next_card, game.table.by_hand
    if not (held := cards_in(grid, line)):
        return None, None
    before, after = _hopes(game, line, held), _hopes(game, line, [*held, card])
    made = made_by([*held, card])
    good: Makes | Builds | None
    if (gain := points[made.hand] - points[hand_of(held)]) > 0:
        others = tuple(one for one in unseen_cards(grid, card) if one[0] == card[0])
        toward = after.get("full house") or next(iter(after.values()), None)
        good = Makes(line, made, gain, toward, others)
    else:
        draws = (hope for hope in after.values() if _is_draw(game, line, [*held, card], hope))
        best = next((after[hand] for hand in _AS_WELL["flush"] if hand in after), None)
        beyond = best if best and best.needed == 1 else None
        good = next(
            (Builds(line, hope, None if hope == beyond else beyond) for hope in draws), None
        )
    # Three of a kind is no loss to a line that can still make a full house.
    kept = max((hope.points for hope in after.values() if hope.hand in REPEATS), default=0)
    lost = [
        hope
        for hand, hope in before.items()
        if hand not in after and hope.points > points[made.hand]
        if (hope.points > kept if hand in REPEATS else _is_draw(game, line, held, hope))
    ]
    if lost:
        as_near = (hope for hope in lost if hope.needed == lost[0].needed == 1)
        dearest = max(as_near, key=lambda hope: hope.points * len(hope.outs), default=lost[0])
        return good, Spoils(line, dearest)
    return good, None if good else Crowds(line)


def _hopes(game: ClassicPosition, line: int, held: Sequence[Card]) -> dict[str, Hope]:
    """The weightiest first."""
    found = prospects(held, unseen_cards(game.grid, game.next_card), game.table)
    found.sort(key=lambda one: -weight_of(one, game.grid, game.table))
    return {one.hand: Hope(one.hand, one.points, one.needed, _outs(one)) for one in found}


def _outs(prospect: Prospect) -> tuple[Card, ...]:
    return tuple(
        dict.fromkeys(card for way in prospect.ways for want in way for card in want.cards)
    )


def _is_draw(game: ClassicPosition, line: int, held: Sequence[Card], hope: Hope) -> bool:
    """Whether a player would see a flush or a straight in it. Any one card could start either."""
    if hope.hand in REPEATS:
        return False
    if hope.hand == "flush":
        return hope.needed <= NEAR or suits_run(game.grid) != ("down" if line < SIDE else "along")
    return hope.needed <= NEAR


def _waits(game: ClassicPosition, price: Makes | Builds | Spoils) -> Waits | None:
    """Nothing if it cannot, or if the hand is so small that its points are answer enough."""
    if isinstance(price, Spoils) or (isinstance(price, Makes) and "pair" in price.made.hand):
        return None
    held, unseen = cards_in(game.grid, price.line), unseen_cards(game.grid, game.next_card)
    if isinstance(price, Makes):
        hand, points = price.made.hand, game.table.by_hand
        outs = (
            card for card in unseen if hand_of([*held, card]) in (hand, *_AS_WELL.get(hand, ()))
        )
        hope = Hope(hand, points[hand], 1, tuple(outs))
    elif price.hope.hand == "flush":
        hope = price.hope._replace(needed=price.hope.needed + 1)
    else:
        return None
    is_likely = _chance(hope, len(unseen), game.grid.count(None) - 1) >= LIKELY
    # Sure points are never passed over in silence, if there is any other way to them.
    is_told = is_likely or (isinstance(price, Makes) and bool(hope.outs))
    return Waits(price.line, hope, is_likely) if is_told else None


def _chance(hope: Hope, unseen: int, to_come: int) -> float:
    """That enough of its outs are among the cards to come, where any of them will do."""
    outs = len(hope.outs)
    enough = range(hope.needed, to_come + 1)
    ways = sum(comb(outs, count) * comb(unseen - outs, to_come - count) for count in enough)
    return ways / comb(unseen, to_come)

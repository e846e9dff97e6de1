"""Chooses Classic's course: drills where the suit's column is not the whole answer."""

from collections.abc import Callable, Iterator
from itertools import count

from pyengine.core.game import Deal
from pyengine.core.search import finish
from pyengine.games.poker.classic.course import COURSE
from pyengine.games.poker.classic.course.drill_play import DRILLS
from pyengine.games.poker.classic.course.drills import analysis
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.grid import COLUMNS, SIDE, cards_in, line_scores
from pyengine.teach.exercises import drill_deal
from pyengine.text.links import link_text
from tools.course.variety import varied

PUZZLES = 6
FEWEST_PLACED = 10  # Before then, only the coach can tell the cells apart.
LEVELS = (1, 2, 3)  # a closer call is one that only the coach could make


def in_own_suit(position: ClassicPosition) -> list[int]:
    """The empty cells of each column that has two cards or more, all of this card's suit."""
    grid, suit = position.grid, position.next_card[1]
    suits = ("".join(card[1] for card in cards_in(grid, SIDE + at)) for at in range(SIDE))
    own = [
        cells for cells, held in zip(COLUMNS, suits, strict=True) if held[1:] and {*held} == {suit}
    ]
    return [cell for cells in own for cell in cells if not grid[cell]]


def needs_the_row(position: ClassicPosition, right: list[int]) -> bool:
    """The suit's column has room, but only some of it will do."""
    return {*right} < {*in_own_suit(position)}


def is_exception(position: ClassicPosition, right: list[int]) -> bool:
    by_suit = in_own_suit(position)
    return bool(by_suit) and {*right}.isdisjoint(by_suit)


IDEAS: dict[str, Callable[[ClassicPosition, list[int]], bool]] = {
    "suits-and-ranks": needs_the_row,
    "exceptions": is_exception,
}


def candidates(chapter: str) -> Iterator[Deal[ClassicPosition]]:
    for seed in count([*IDEAS].index(chapter), len(IDEAS)):
        deal = finish(DRILLS.new(seed, LEVELS[seed % len(LEVELS)], None))
        right = finish(analysis(deal.dealt).find()).right
        if len(deal.dealt.cells) >= FEWEST_PLACED and IDEAS[chapter](deal.dealt, right):
            yield deal


def margin(deal: Deal[ClassicPosition]) -> float:
    """The least that a wrong cell gives up."""
    values, right, *_ = finish(analysis(deal.dealt).find())
    return max(values.values()) - max(values[cell] for cell in values if cell not in right)


def hands_made(deal: Deal[ClassicPosition]) -> tuple[str, ...]:
    """What the answer changes a row or a column into."""
    position = deal.dealt
    after = position.place(finish(analysis(position).find()).right[0])
    lines = zip(line_scores(position.grid), line_scores(after.grid), strict=True)
    return tuple(new.hand for old, new in lines if new != old)


def choose() -> dict[str, list[str]]:
    chosen = {}
    for chapter in IDEAS:
        deals = varied(candidates(chapter), PUZZLES, hands_made, lambda deal: -margin(deal))
        chosen[chapter] = [link_text(drill_deal(COURSE, deal)) for deal in deals]
    return chosen

"""Chooses Classic's course: drills where the suit's column is not the whole answer."""

from collections.abc import Callable, Iterator
from itertools import count, islice

from pyengine.core.game import Deal
from pyengine.core.search import finish
from pyengine.games.poker.classic.course import COURSE
from pyengine.games.poker.classic.course.drill_play import DRILLS
from pyengine.games.poker.classic.course.drills import analysis
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.grid import COLUMNS, SIDE, cards_in
from pyengine.teach.exercises import drill_deal
from pyengine.text.links import link_text

PUZZLES = 6
CANDIDATES = 2  # for each place
LEVELS = (1, 2, 3)  # a closer call is one that only the coach could make


def in_own_suit(position: ClassicPosition) -> list[int]:
    """The empty cells of each column that has two cards or more, all of this card's suit."""
    grid, suit = position.grid, position.next_card[1]
    suits = ("".join(card[1] for card in cards_in(grid, SIDE + at)) for at in range(SIDE))
    own = [
        cells for cells, held in zip(COLUMNS, suits, strict=True) if held[1:] and {*held} == {suit}
    ]
    return [cell for cells in own for cell in cells if not grid[cell]]


def beside_own_rank(position: ClassicPosition) -> list[int]:
    grid, rank = position.grid, position.next_card[0]
    rows = [row for row in range(SIDE) if any(card[0] == rank for card in cards_in(grid, row))]
    return [cell for cell, card in enumerate(grid) if not card and cell // SIDE in rows]


def needs_both(position: ClassicPosition, right: list[int]) -> bool:
    """Neither the suit nor the rank alone tells the cell, and together they do."""
    by_suit, by_rank = {*in_own_suit(position)}, {*beside_own_rank(position)}
    return by_suit & by_rank == {*right} and by_suit != {*right} != by_rank


def is_exception(position: ClassicPosition, right: list[int]) -> bool:
    by_suit = in_own_suit(position)
    return bool(by_suit) and {*right}.isdisjoint(by_suit)


IDEAS: dict[str, Callable[[ClassicPosition, list[int]], bool]] = {
    "suits-and-ranks": needs_both,
    "exceptions": is_exception,
}


def candidates(chapter: str) -> Iterator[Deal[ClassicPosition]]:
    for seed in count([*IDEAS].index(chapter), len(IDEAS)):
        deal = finish(DRILLS.new(seed, LEVELS[seed % len(LEVELS)], None))
        if IDEAS[chapter](deal.dealt, finish(analysis(deal.dealt).find()).right):
            yield deal


def margin(deal: Deal[ClassicPosition]) -> float:
    """The least that a wrong cell gives up."""
    values, right, *_ = finish(analysis(deal.dealt).find())
    return max(values.values()) - max(values[cell] for cell in values if cell not in right)


def choose() -> dict[str, list[str]]:
    chosen = {}
    for chapter in IDEAS:
        pool = sorted(islice(candidates(chapter), PUZZLES * CANDIDATES), key=margin, reverse=True)
        chosen[chapter] = [link_text(drill_deal(COURSE, deal)) for deal in pool[::CANDIDATES]]
    return chosen

"""Deals, grids and cards, in any form that a caller may give them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import reduce
from typing import Any

from pyengine.api.drawing import EMPTY_CELL
from pyengine.api.english import counted
from pyengine.api.messages import check_one_deal, read_one
from pyengine.api.poker.tables import AnyTable, table_of
from pyengine.api.poker.values import Cells, Classic, classic_of
from pyengine.core.cards import Card
from pyengine.core.game import AnyGame, Deal, Link
from pyengine.errors import UnreadableError
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.grid import CELLS, SIDE, PartGrid
from pyengine.games.poker.notation import typed_cells
from pyengine.text.challenges import Challenge, read_challenge
from pyengine.text.limits import check_length, quoted
from pyengine.text.links import holds_link, link_text, parameters_of
from pyengine.text.markup import without_markup
from pyengine.text.tokens import GRID_WORD, card_of

AnyPoker = int | date | str | PartGrid | Sequence[PartGrid] | Classic

DAMAGED_CHALLENGE = (
    "this challenge cannot be read: it is cut off, altered or from a later version. "
    "Ask for the link again"
)


def poker_of(value: AnyPoker, game: AnyGame, table: AnyTable | None) -> Classic:
    """A poker deal after its moves: swaps reorder the cards, and placements fill the cells."""
    if isinstance(value, Classic):
        start = poker_of(value.cards, game, value.table if table is None else table)
        return reduce(Classic.place, value.cells, start)
    link = link_of(value, game)
    state = link.deal.after(link.moves)
    played = (
        state if isinstance(state, ClassicPosition) else ClassicPosition(state.grid, state.table)
    )
    return classic_of(played if table is None else replace(played, table=table_of(table)))


def link_of(value: AnyPoker, game: AnyGame) -> Link:
    """A whole deal. Cards given as values are checked by the reader, just as text is."""
    if isinstance(value, Classic):
        value = value.cards
    if (grid := typed_grid(value)) and None in grid:
        empty = counted(grid.count(None), "empty cell")
        raise UnreadableError(f"all {CELLS} cards are needed here, but the grid has {empty}")
    return read_one(_text_of(value) if isinstance(value, Sequence) else value, game)


def as_played(value: AnyPoker, game: AnyGame) -> AnyPoker:
    """A friend's challenge as the friend left it. Anything else is passed on as it is."""
    if isinstance(value, str) and holds_link(value):
        deal = link_of(value, game).deal
        if challenge := challenge_in(value, deal):
            return link_text(deal, challenge.moves)
    return value


def challenge_in(text: str, deal: Deal[Any]) -> Challenge | None:
    """A damaged one is refused, or its deal's score would pass for the friend's."""
    challenge, problem = read_challenge(parameters_of(without_markup(text)), deal)
    if problem and not challenge:
        raise UnreadableError(DAMAGED_CHALLENGE)
    return challenge


def typed_grid(value: AnyPoker) -> Cells[Card | None] | None:
    """The cells, if the value spells them out. Anything else is left to the reader of deals."""
    if not isinstance(value, Sequence):
        return None
    if isinstance(value, str):
        check_one_deal(value)
    text = without_markup(check_length(_text_of(value)))
    words = [] if holds_link(text) else typed_cells(text)
    if EMPTY_CELL not in words:
        is_full = len(words) == len({*map(card_of, words)} - {None}) == CELLS
        return Cells(map(card_of, words)) if is_full else None
    cells = _cells_of(words)
    if len(cells) != CELLS:
        raise UnreadableError(f"a grid has {CELLS} cells, not {len(cells)}")
    return cells


def cards_of(cards: str | Iterable[Card | None]) -> list[Card]:
    """Any number of different cards. Empty cells are passed over."""
    return [card for card in _cells_of(GRID_WORD.findall(_text_of(cards))) if card]


def read_card(text: str) -> Card:
    if not isinstance(text, str):
        raise TypeError(f"a card is text such as 'TH', not {type(text).__name__}")
    if card := card_of(text.strip()):
        return card
    raise UnreadableError(f"{quoted(text)} is not a card: write a rank and a suit, such as TH")


def _cells_of(words: list[str]) -> Cells[Card | None]:
    cells = Cells(None if word == EMPTY_CELL else read_card(word) for word in words)
    for at, card in enumerate(cells):
        if card and card in cells[:at]:
            raise UnreadableError(f"{card} is there twice")
    return cells


def _text_of(cells: Iterable[object]) -> str:
    """Cells, or rows of cells, as they would be typed."""
    if isinstance(cells, str):
        return cells
    flat: list[object] = []
    for item in cells:
        if isinstance(item, str) or not isinstance(item, Sequence):
            flat.append(item)
        elif len(item) == SIDE:
            flat += item
        else:
            raise UnreadableError(f"a row has {SIDE} cells, not {len(item)}")
    return " ".join(EMPTY_CELL if cell is None else str(cell) for cell in flat)

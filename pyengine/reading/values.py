"""Python values that stand for a deal. Each is checked by the reader, just as text is."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import reduce

from pyengine.app.deal import Deal, Game, poker_start
from pyengine.app.moves import state_after
from pyengine.core.cards import Card
from pyengine.errors import UnreadableError
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.hands import Table
from pyengine.reading.links import Link, read_table
from pyengine.reading.reader import read_deal
from pyengine.reading.writing import position_text

AnyFourteen = int | date | str | Position
AnyPoker = int | date | str | Sequence[Card] | Classic


def position_of(value: AnyFourteen) -> Position:
    link = link_of(position_text(value) if isinstance(value, Position) else value, "fourteen")
    position = state_after(link.deal, link.moves)
    assert isinstance(position, Position)
    return position


def poker_of(value: AnyPoker, game: Game, table: Table | None) -> Classic:
    """A poker deal after its moves: swaps reorder the cards, and placements fill the cells."""
    if isinstance(value, Classic):
        start = poker_of(value.cards, game, table or value.table)
        return reduce(Classic.place, value.cells, start)
    link = link_of(value, game)
    state = state_after(link.deal, link.moves)
    assert not isinstance(state, Position)
    played = state if isinstance(state, Classic) else Classic(state)
    return played if table is None else replace(played, table=read_table(table))


def cards_as_laid(game: Classic) -> Grid:
    """The finished grid, or else the cards in dealing order."""
    return game.cards if game.in_hand else tuple(card for card in game.grid if card)


def link_of(value: AnyPoker, game: Game) -> Link:
    """A program has no one to warn, so here a fault in a link's moves is an error."""
    link = read_deal(_text_of(value), game, date.today())
    if link.problem:
        raise UnreadableError(link.problem)
    return link


def as_puzzle(link: Link) -> Deal:
    """The puzzle with a link's cards. A Daily classic's cards are not that day's puzzle."""
    source = link.deal.source
    if link.deal.game == "classic" and isinstance(source, date):
        source = poker_start(link.deal).cards
    return Deal("puzzle", source)


def _text_of(value: AnyPoker) -> str:
    match value:
        case str() | int():
            return str(value)
        case date():
            return date.isoformat(value)
        case Classic(cards):
            return _text_of(cards)
        case Sequence():
            return " ".join(map(str, value))
    raise TypeError(f"a deal is a number, a date, text or cards, not {type(value).__name__}")

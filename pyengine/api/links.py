"""The link for any game, from whatever stands for its deal."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from pyengine.api.fourteen.reading import fourteen_deal
from pyengine.api.messages import check_one_deal, read_one
from pyengine.api.poker.drawing import table_title
from pyengine.api.poker.puzzle import puzzle_deal
from pyengine.api.poker.reading import AnyPoker, link_of
from pyengine.api.poker.tables import AnyTable, table_of
from pyengine.api.poker.typed_tables import TABLE_NAMES
from pyengine.api.poker.values import Classic
from pyengine.core.cards import Card
from pyengine.core.game import AnyGame, Deal, Link
from pyengine.core.rules import Places, move_text
from pyengine.errors import FaceUpError, IllegalMoveError, UnreadableError
from pyengine.games import GAMES, game_named
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.spreads import PRESETS, spread_of
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.hands import AMERICAN
from pyengine.language import listed
from pyengine.reader import read_link, variant_of
from pyengine.text.limits import check_length, quoted
from pyengine.text.links import holds_link, link_text

AnyMove = int | Sequence[int] | Sequence[Card]


def link(
    deal: AnyPoker | Position,
    game: str | None = None,
    moves: Iterable[AnyMove] = (),
    *,
    table: AnyTable | None = None,
    site: str | None = "",
) -> str:
    """A link that opens a deal on the site, with its own moves and then these played.

    A move is a cell in Classic, two cells in the Puzzle, and two cards in Fourteen Out.

    >>> link(1344, "classic", [12, 0], table="english", site="https://example.org/")
    'https://example.org/#/classic/1344?table=english&moves=v1n2ma'
    """
    address = address_of(site)
    if isinstance(deal, str):
        check_one_deal(deal)
    if isinstance(deal, Position):
        deal = fourteen_deal(deal)
    start, played, _ = _opening(deal, _game_for(deal, game))
    if table is not None:
        start = _on_table(start, table)
    state, line = start.after(played), list(played)
    if isinstance(deal, Position):
        state = deal  # A link numbers twin cards afresh, and the moves do not.
    for move in moves:
        places = _places(move, state)
        if len(places) != start.game.rules.places_per_move:
            raise IllegalMoveError(f"{move!r:.40} is not a move in {start.game.about['title']}")
        state = start.game.rules.play(state, places)
        line.append(move_text(places))
    return check_length(address + link_text(start, line))


def address_of(site: str | None) -> str:
    if not isinstance(site, str | None):
        raise TypeError(f"a site is its address as text, not {type(site).__name__}")
    return (site or "").partition("#")[0]


def _game_for(deal: AnyPoker | Position, game_id: str | None) -> AnyGame:
    """The game that is named, or else the one that the deal's form implies."""
    if game_id in GAMES:
        return game_named(game_id)
    if game_id is not None:
        raise UnreadableError(f"{quoted(str(game_id))} is not a game: choose {listed(GAMES, 'or')}")
    match deal:
        case Position():
            return _game_of(deal)
        case Classic():
            return game_named("classic")
        case str() if holds_link(deal):
            return read_link(deal).deal.game
        case [*_]:
            return game_named("puzzle")
    raise FaceUpError(f"say which game the deal is for: {listed(GAMES, 'or')}")


def _game_of(position: Position) -> AnyGame:
    spread = spread_of(position.columns)
    if spread not in PRESETS.values():
        raise FaceUpError(f"the site has no {spread.title}, so there is no link to it")
    return game_named(spread.game_id)


def _opening(deal: AnyPoker | Position, game: AnyGame) -> Link:
    """The deal in this game, and the moves that it comes with."""
    if isinstance(deal, int | date | str):
        found = read_one(deal, game)
        if found.deal.game.id != game.id:
            raise UnreadableError(f"this link is for {found.deal.game.id}, not {game.id}")
        return found
    dealt = game.deals.deal(1)
    if isinstance(deal, Position) != isinstance(dealt, Position):
        raise UnreadableError(f"these cards are not a deal of {game.about['title']}")
    if isinstance(deal, Position):
        return read_one(game.deals.write(deal) or "", game)
    if isinstance(deal, Classic) and isinstance(dealt, ClassicPosition):
        start = _on_table(link_of(deal, game).deal, deal.table)
        return Link(start, tuple(move_text([cell]) for cell in deal.cells))
    found = link_of(puzzle_deal(deal), game)
    if isinstance(deal, Classic) and table_of(deal.table).name:
        return found._replace(deal=_on_table(found.deal, deal.table))
    return found


def _on_table(deal: Deal[Any], table: AnyTable) -> Deal[Any]:
    points, game = table_of(table), deal.game
    if not points.name:
        raise FaceUpError(f"a link cannot name a table of your own, but only {TABLE_NAMES}")
    with suppress(UnreadableError):
        variant = variant_of(game.id, {**game.parameters, "table": points.name})
        if variant.parameters.get("table", AMERICAN.name) == points.name:
            if (changed := replace(deal, game=variant)).game.parameters != variant.parameters:
                raise FaceUpError(
                    f"a daily has no {table_title(points)}: link to its cards instead"
                )
            return changed
    raise FaceUpError(f"this game of {game.about['title']} has no {table_title(points)}")


def _places(move: AnyMove, state: object) -> Places:
    """The cells or columns that a move names, or none if it has no move's form."""
    if isinstance(move, int):
        return (move,)
    match move:
        case str() | [str(), str()] if isinstance(state, Position):
            return state.places_of(move)
        case [int(one), int(other)]:
            return one, other
    return ()

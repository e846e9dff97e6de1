"""From whatever stands for a deal to a position, in any spread."""

from dataclasses import replace
from datetime import date
from typing import Literal

from pyengine.api.messages import read_one
from pyengine.core.cards import Layout, face_of, with_unique_ids
from pyengine.core.game import AnyGame, Link
from pyengine.core.notation import ParsedCards
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.games import game_named
from pyengine.games.fourteen.deals import deals_in
from pyengine.games.fourteen.game import GAME
from pyengine.games.fourteen.notation import Columns
from pyengine.games.fourteen.printouts import spread_named
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.spreads import ONE_DECK, PRESETS, USUAL, WIDTHS, Spread, spread_of
from pyengine.language import Text, listed
from pyengine.text.limits import quoted
from pyengine.text.tokens import EMPTY_COLUMN

AnyFourteen = int | date | str | Position
Variant = Literal["fourteen", "double-fourteen", "juvenile"]


def fourteen_deal(
    deal: AnyFourteen, variant: Variant | None = None, *, columns: int | None = None
) -> Position:
    """A position of Fourteen Out, ready for `legal_moves` and `play`.

    >>> fourteen_deal(1).columns[0]
    ('JD', 'AD', '4C', '8H', '6S')
    >>> len(fourteen_deal(1, "juvenile").columns), len(fourteen_deal(1, columns=8).columns[0])
    (17, 7)
    """
    spread = chosen_spread(variant, columns)
    if isinstance(deal, Position):
        return _checked(deal, spread or spread_of(deal.columns))
    link = read_one(deal, game_for(spread))
    return position_of(link, spread)


def chosen_spread(variant: str | None, columns: int | None) -> Spread | None:
    if variant is not None and variant not in PRESETS:
        raise UnreadableError(
            f"{quoted(str(variant))} is no variant: choose {listed(PRESETS, 'or')}"
        )
    if columns is None:
        return None if variant is None else PRESETS[variant]
    if variant not in (None, USUAL.game_id):
        raise FaceUpError(f"columns are chosen for one deck, and {variant} has its own")
    if columns not in ONE_DECK:
        span = f"{WIDTHS[0]} to {WIDTHS[-1]}"
        raise FaceUpError(f"one deck is dealt in {span} columns, not {quoted(str(columns))}")
    return ONE_DECK[columns]


def game_for(spread: Spread | None) -> AnyGame:
    """With no spread chosen, a printed board is read in the one that its heading names."""
    if spread is None:
        return replace(GAME, deals=GAME.deals._replace(notation=_HeadedColumns(USUAL)))
    if spread in PRESETS.values():
        return game_named(spread.game_id)
    return replace(GAME, deals=deals_in(spread), variant_name=spread.title)


def position_of(link: Link, spread: Spread | None) -> Position:
    """The position after a link's moves. A link has a spread of its own, which must agree."""
    game = link.deal.game
    if spread and game.deals.notation.slots != spread.heights:
        raise UnreadableError(f"this link is for {game.about['title']}, not {spread.title}")
    position: Position = link.deal.after(link.moves)
    return position


def _checked(position: Position, spread: Spread) -> Position:
    """The reader checks its cards. They keep their names, so that the caller's moves fit."""
    lines = (" ".join(card.removesuffix("2") for card in column) for column in position.columns)
    text = "\n".join(line or EMPTY_COLUMN for line in lines)
    read = position_of(read_one(text, game_for(spread)), spread)
    cards = position.cards
    if len(set(cards)) < len(cards) or [*map(face_of, cards)] != [*map(face_of, read.cards)]:
        return read
    return Position((*map(tuple, position.columns), *read.columns[len(position.columns) :]))


class _HeadedColumns(Columns):
    def parse(self, text: str) -> ParsedCards:
        return Columns(spread_named(text) or USUAL).parse(text)

    def remark(self, layout: Layout) -> Text | None:
        return Columns(spread_of(with_unique_ids(layout))).remark(layout)

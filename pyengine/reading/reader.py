"""Any text that stands for a deal: a number, a date, "today", a link or typed cards."""

import re
from datetime import date

from pyengine.app.deal import GAME_TITLES, Deal, Game
from pyengine.core.seeds import FIRST_YEAR, check_day
from pyengine.errors import UnreadableError
from pyengine.reading.layouts import Draft, Mistake
from pyengine.reading.links import Link, holds_link, read_link
from pyengine.reading.names import DATE, NUMBER, looks_like_name, read_name
from pyengine.reading.text import check_length
from pyengine.reading.typed import lay_out, read_cards
from pyengine.reading.words import GRID_WORD, RANK, card_share, lines_of

__all__ = ["Draft", "Mistake", "draft", "is_name", "read_deal"]

CARD_BEING_TYPED = re.compile(rf"(?<![^\s,;/:])(?:{RANK})\Z", re.IGNORECASE)


def read_deal(text: str, game: Game, today: date) -> Link:
    """The deal that the text stands for. A link to either poker game keeps its own game.

    >>> read_deal("ms1344", "fourteen", date(2027, 1, 1)).deal
    Deal(game='fourteen', source=1344, table='american')
    """
    named = _read_named(check_length(text), game, today)
    return named or Link(Deal(game, read_cards(text, game)))


def draft(text: str, game: Game) -> Draft:
    """How far the text has got, for showing as it is typed. Never raises.

    With no mistakes and nothing missing, read_deal accepts it. A number, a date or a link has
    no rows, since Classic's cards must stay hidden.
    """
    try:
        # Any day will do: only whether the text can be read matters here.
        if _read_named(check_length(text), game, date(FIRST_YEAR, 1, 1)):
            return Draft([], [], None)
    except UnreadableError as error:
        return Draft([], [Mistake(1, 0, len(text), str(error))], None)
    if begun := CARD_BEING_TYPED.search(text):
        return lay_out(text[: begun.start()], game)._replace(missing=f"{begun[0]} needs a suit")
    return lay_out(text, game)


def is_name(text: str) -> bool:
    """Whether the text has the form of a deal number, a date or "today"."""
    return bool(NUMBER.fullmatch(text) or DATE.fullmatch(text)) or text.lower() == "today"


def _read_named(text: str, game: Game, today: date) -> Link | None:
    """The deal, unless the text is to be read as typed cards."""
    bare = text.removeprefix("\ufeff").strip()
    if bare.lower() == "today":
        return Link(Deal(game, check_day(today)))
    if looks_like_name(bare):
        return Link(Deal(game, read_name(bare)))
    # Words around a link are a message; a link above lines of cards is their title.
    if holds_link(bare) and all(card_share(line) <= 0.5 for line in lines_of(bare, GRID_WORD)):
        return _for_game(read_link(bare), game)
    return None


def _for_game(link: Link, game: Game) -> Link:
    if (link.deal.game == "fourteen") != (game == "fourteen"):
        wanted = GAME_TITLES[game] if game == "fourteen" else "Poker Solitaire"
        raise UnreadableError(f"this link is for {GAME_TITLES[link.deal.game]}, not {wanted}")
    return link

"""Any text that stands for a deal of any game: a number, a date, "today", a link or cards.

The page, the command line and the API all read through here.
"""

import re
from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Any

from pyengine.core.deals import FIRST_YEAR, Source, check_day
from pyengine.core.game import AnyGame, Deal, Link
from pyengine.core.notation import Mistake, ParsedCards
from pyengine.errors import UnreadableError
from pyengine.games import GAMES, game_named
from pyengine.language import Text, listed, say
from pyengine.text.limits import check_length, quoted
from pyengine.text.links import (
    DRILL,
    LESSON,
    MOVES,
    SET,
    holds_link,
    is_exercise,
    link_text,
    split_link,
)
from pyengine.text.markup import without_markup
from pyengine.text.move_lists import read_move_list
from pyengine.text.names import looks_like_name, read_name, refuse_ms_number
from pyengine.text.tokens import CARD, COLUMN_WORD, GRID_WORD, RANK, card_share, lines_of

if TYPE_CHECKING:
    from pyengine.teach.outline import Step

CARD_BEING_TYPED = re.compile(rf"(?<![^\s,;/:])(?:{RANK})\Z", re.IGNORECASE)
TRY_AT_CARDS = re.compile(rf"[:?]|(?:{RANK})\D?|(?:{CARD.pattern})+|.*[♣♦♥♠].*", re.IGNORECASE)
LONGEST_NAME_QUOTED = 24


def read_link(text: str, today: date | None = None) -> Link:
    """A link may stand for today's deal only if the day is given."""
    parts = split_link(text)
    if parts is None:
        example = f"#/{next(iter(GAMES))}/1344"
        raise UnreadableError(
            say(
                "{text} names no deal: a link ends like {link}",
                text=quoted(text.strip()),
                link=example,
            )
        )
    name, source, parameters = parts
    if name.lower() == SET:
        raise UnreadableError(say("this link is for a set of deals, not for one deal"))
    if name.lower() not in GAMES:
        raise UnreadableError(
            say(
                "{text} is not a game: links name {games}",
                text=quoted(name),
                games=listed(GAMES, "or"),
            )
        )
    game = variant_of(name.lower(), parameters)
    # One that ends just after the game's slash has been cut off.
    is_daily = source.lower() == "today" or not (source or f"{name}/" in text)
    deal = Deal(game, check_day(today) if today and is_daily else _linked_source(source, game))
    if MOVES not in parameters:
        return Link(deal)
    return Link(deal, *read_move_list(parameters[MOVES], deal))


def variant_of(game_id: str, parameters: Mapping[str, str]) -> AnyGame:
    """The variant, lesson or drill that a link's parameters ask for."""
    if LESSON in parameters or DRILL in parameters:
        from pyengine.teach.exercises import exercise_in  # Late, to start sooner.

        if exercise := exercise_in(game_id, parameters):
            return exercise
    return game_named(game_id).variant(parameters)


def read_deal(text: str, game: AnyGame, today: date) -> Link:
    """The deal that the text stands for, in a game that is written as this one is."""
    link = read_any_deal(text, game, today)
    if (found := link.deal.game).deals.notation.title != game.deals.notation.title:
        raise UnreadableError(
            f"this link is for {found.about['title']}, not {game.deals.notation.title}"
        )
    return link


def read_any_deal(text: str, game: AnyGame, today: date) -> Link:
    """The deal that the text stands for. A link keeps its own game and variant."""
    text = without_markup(check_length(text))
    if named := _read_named(text, game, today):
        return named
    laid = game.deals.notation.parse(text)
    if laid.mistakes:
        first = laid.mistakes[0]
        raise UnreadableError(say("line {line}: {problem}", line=first.line, problem=first.message))
    if laid.missing:
        raise UnreadableError(laid.missing)
    return Link(Deal(game, laid.layout))


def read_value(value: int | date | str, game: AnyGame) -> Link:
    """A program has no one to ask, so here a fault in a link's moves is an error."""
    if not isinstance(value, int | date | str):
        raise TypeError(f"a deal is a number, a date, text or cards, not {type(value).__name__}")
    text = date.isoformat(value) if isinstance(value, date) else str(value)
    link = read_deal(text, game, date.today())
    if link.problem:
        raise UnreadableError(link.problem)
    if isinstance(link.deal.source, tuple) and (doubt := parse_so_far(text, game).doubt):
        from warnings import warn  # The page has no use for it.

        warn(str(doubt), stacklevel=2)
    return link


def step_of(deal: Deal[Any]) -> "Step | None":
    """The lesson or puzzle that typed cards are. A numbered deal is more than its place there."""
    if not isinstance(deal.source, tuple):
        return None
    from pyengine.teach.outline import step_at  # Late, to start sooner.

    return step_at(deal.game.id, link_text(deal))


def remark_on(deal: Deal[Any]) -> Text | None:
    """What to say first of typed cards that are no full deal. The course's are short on purpose."""
    if isinstance(deal.source, tuple) and not is_exercise(deal) and not step_of(deal):
        return deal.game.deals.notation.remark(deal.source)
    return None


def parse_so_far(text: str, game: AnyGame) -> ParsedCards:
    """How far the text has got, for showing as it is typed. Never raises.

    With no mistakes and nothing missing, read_any_deal accepts it. A number, a date or a link
    has no piles, since a game may hide its cards. Places are in the text without its markup.
    """
    try:
        text = without_markup(check_length(text))
        # Any day will do: only whether the text can be read matters here.
        if _read_named(text, game, date(FIRST_YEAR, 1, 1)):
            return ParsedCards([], [], None)
    except UnreadableError as error:
        return ParsedCards([], [Mistake(1, 0, len(text), error.problem)], None)
    laid = game.deals.notation.parse(text)
    if laid.mistakes and (begun := CARD_BEING_TYPED.search(text)):
        so_far = game.deals.notation.parse(text[: begun.start()])
        return so_far._replace(missing=say("{rank} needs a suit", rank=begun[0]))
    return laid


def _read_named(text: str, game: AnyGame, today: date) -> Link | None:
    """The deal, unless the text is to be read as typed cards."""
    bare = text.strip()
    if bare.lower() == "today":
        return Link(Deal(game, check_day(today)))
    name = re.sub(rf"(?i)^{re.escape(str(game.about['title']))}[\s,:·]+", "", bare)
    if looks_like_name(name):
        if not game.deals.has_ms_numbers:
            refuse_ms_number(name)
        return Link(Deal(game, read_name(name)))
    if not holds_link(bare):
        _check_is_cards(bare)
        return None
    # Words around a link are a message; a link beside a board is its title.
    lines = lines_of(bare, GRID_WORD)
    cards = sum(bool(word.card) for line in lines for word in line)
    if cards > sum(game.deals.notation.slots) * 0.7 or any(card_share(one) > 0.5 for one in lines):
        return None
    return read_link(bare, today)


def _check_is_cards(text: str) -> None:
    """Text with nothing like a card in it may have been meant as anything, so say all the forms."""
    if "\0" in text:
        raise UnreadableError(say("this is binary data, not text: save the deal as UTF-8 text"))
    words = [word for part in text.split("/") for word in COLUMN_WORD.findall(part)]
    if words and not any(map(TRY_AT_CARDS.fullmatch, words)):
        raise UnreadableError(
            say(
                "{text} is not a deal number, a date, a link or cards",
                text=quoted(text, LONGEST_NAME_QUOTED),
            )
        )


def _linked_source(text: str, game: AnyGame) -> Source:
    if not text:
        raise UnreadableError(
            say(
                "the link stops before its deal: it should end like {link}",
                link=f"#/{game.id}/1344",
            )
        )
    if looks_like_name(text):
        return read_name(text)
    laid = game.deals.notation.unpack(text)
    if laid.mistakes and game.deals.notation.in_columns:
        column, _, _, message = laid.mistakes[0]
        raise UnreadableError(
            say("column {column} of the link: {problem}", column=column, problem=message)
        )
    if problem := laid.mistakes[0].message if laid.mistakes else laid.missing:
        raise UnreadableError(say("in the link: {problem}", problem=problem))
    return laid.layout

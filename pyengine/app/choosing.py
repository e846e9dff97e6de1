"""Choosing deals, to play or for a set: new ones, or those that some text stands for."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NotRequired, TypedDict

from pyengine.app import words
from pyengine.app.entry.doubts import Doubt, doubt_about
from pyengine.core.deals import Hardness
from pyengine.core.game import AnyGame, Deal
from pyengine.core.search import Search, within
from pyengine.errors import NotKnownError
from pyengine.games import game_named
from pyengine.group.chats import links_in
from pyengine.group.set_links import NamedSet, deals_in, is_set_link, named_set, read_set
from pyengine.group.sets import check_count, deal_set
from pyengine.language import Text, as_sentences, commas
from pyengine.reader import read_any_deal, read_link
from pyengine.text.challenges import begins_challenge, challenge_link, read_challenge
from pyengine.text.limits import check_length
from pyengine.text.links import HOME, fragment_of, link_text, parameters_of
from pyengine.text.markup import visible

NEW_DEALS = 1_000_000  # keeps the numbers short enough to say aloud
SECONDS_TO_RATE = 20
# A comma with no space after it may mark thousands.
BETWEEN_NAMES = re.compile(r"[,;]?\s+|;|,(?![0-9]{3}(?![0-9]))")
LIST_OF_NAMES = re.compile(r"[-0-9,;#\s]+")


class Chosen(TypedDict):
    link: str
    problem: Text | None  # what was lost of a link's moves or its challenge
    doubt: Doubt | None
    is_chat: NotRequired[bool]  # then its results are for the standings, and it opens no deal


class Picked(TypedDict):
    """A deal for a set that is being made."""

    link: str
    title: Text
    name: Text
    rank: list[float]  # higher is harder


def new_deal(game: str, choices: dict[str, str], chance: float) -> Search[Chosen]:
    """A random deal of the kind that was chosen."""
    variant = game_named(game).variant(choices)
    number = yield from _first_fit(variant, choices, int(chance * NEW_DEALS) + 1)
    return {"link": link_text(Deal(variant, number)), "problem": None, "doubt": None}


def _first_fit(game: AnyGame, choices: Mapping[str, str], number: int) -> Search[int]:
    matches = game.deals.matches_choices
    while matches and not (yield from matches(number, choices)):
        number += 1
    return number


def pick_deal(game: str, choices: dict[str, str], chance: float) -> Search[Picked]:
    """As `new_deal`, with how hard it is."""
    variant, number = game_named(game).variant(choices), int(chance * NEW_DEALS)
    while True:
        number = yield from _first_fit(variant, choices, number + 1)
        if not variant.deals.hardness:
            return _picked(Deal(variant, number))
        with suppress(NotKnownError):
            hardness = yield from within(SECONDS_TO_RATE, variant.deals.hardness(number))
            return _picked(Deal(variant, number), hardness)


def deals_named(text: str, game: str, choices: dict[str, str], today: str) -> list[Picked]:
    """Those of some links and sets, or of a list of numbers and dates, or one in any form."""
    variant, day = game_named(game).variant(choices), date.fromisoformat(today)
    names = [link for _, link in links_in(check_length(text))] or [text]
    if LIST_OF_NAMES.fullmatch(plain := visible(text).strip()):
        names = list(filter(None, BETWEEN_NAMES.split(plain))) or names
    check_count(len(names))
    return [_picked(deal) for name in names for deal in deals_in(name, variant, day)]


def _picked(deal: Deal[Any], hardness: Hardness | None = None) -> Picked:
    rank, label = hardness or ((), None)
    name = commas(words.deal_name(deal), label)
    return {
        "link": link_text(deal),
        "title": deal.game.about["title"],
        "name": name,
        "rank": [*rank],
    }


def new_set(title: str, links: list[str]) -> NamedSet:
    return named_set(deal_set(title, (read_link(link).deal for link in links)))


def named_deal(text: str, game: str, choices: dict[str, str], today: str) -> Chosen:
    links = list(dict.fromkeys(link for _, link in links_in(text)))
    # To open the first link would drop the results of the rest.
    if any(begins_challenge(parameters_of(link)) for link in links[1:]):
        return {"link": "", "problem": None, "doubt": None, "is_chat": True}
    if links and is_set_link(links[0]):
        read_set(links[0], date.fromisoformat(today))
        return {"link": f"{HOME}{fragment_of(links[0])}".lower(), "problem": None, "doubt": None}
    variant = game_named(game).variant(choices)
    deal, moves, problem = read_any_deal(text, variant, date.fromisoformat(today))
    challenge, lost = read_challenge(parameters_of(text), deal)
    return {
        "link": challenge_link(deal, challenge, moves),
        "problem": as_sentences(problem, lost) or None,
        "doubt": doubt_about(deal, text),
    }

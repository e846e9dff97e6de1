"""The links in a message, and a check that nothing is dropped where one deal is wanted."""

from datetime import date
from typing import NamedTuple

from pyengine.core.game import AnyGame, Link
from pyengine.errors import UnreadableError
from pyengine.games import GAMES
from pyengine.group.chats import START, links_in
from pyengine.reader import read_value
from pyengine.text.challenges import begins_challenge
from pyengine.text.limits import LONGEST_INPUT
from pyengine.text.links import CHALLENGE, NICKNAME, SET, LinkParts, split_link

SEVERAL_RESULTS = (
    "this text holds more than one deal or result, and only one can be read here. "
    "Give one link, or add the results up with faceup standings or pyengine.standings"
)
A_SET = (
    "this is a set's link, and only one deal can be read here. List its deals with faceup set "
    "show or pyengine.read_set, or add up its results with faceup standings or pyengine.standings"
)


class Found(NamedTuple):
    address: str  # of the site, if the text gives it
    link: str  # from "#"
    parts: LinkParts

    @property
    def is_set(self) -> bool:
        return self.parts.game.lower() == SET


def our_links(text: str) -> list[Found]:
    """Those that name a game or a set, in order. Other sites have links with "#/" too."""
    return [
        Found(address, link, parts)
        for address, link in links_in(text)
        if (parts := split_link(link)) and parts.game.lower() in (*GAMES, SET)
    ]


def check_one_deal(text: str) -> bool:
    """Refuse a set, and results after the first link. Returns whether other deals follow it."""
    start = text[:LONGEST_INPUT]
    if not (START.search(start) and (links := our_links(start))):
        return False
    first, *later = links
    if first.parts.parameters:  # A reply may quote the link, and cut it short.
        later = [one for one in later if not first.link.startswith(one.link)]
    if any(
        begins_challenge(one.parts.parameters) and _result(one) != _result(first) for one in later
    ):
        raise UnreadableError(SEVERAL_RESULTS)
    if any(one.is_set for one in links):
        raise UnreadableError(A_SET)
    return any(_deal(one) != _deal(first) for one in later)


def read_one(value: int | date | str, game: AnyGame) -> Link:
    if isinstance(value, str):
        check_one_deal(value)
    return read_value(value, game)


def _deal(found: Found) -> tuple[str, str]:
    return found.parts.game.lower(), found.parts.source.lower()


def _result(found: Found) -> tuple[str | None, ...]:
    """Without any parameter that an app has added."""
    return *_deal(found), *map(found.parts.parameters.get, (NICKNAME, CHALLENGE))

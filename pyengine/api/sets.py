"""Sets of deals, to and from their links."""

from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple

from pyengine.api.drawing import Drawing, Tabulated, drawn
from pyengine.api.english import counted, sentence
from pyengine.api.links import address_of
from pyengine.api.messages import Found, our_links
from pyengine.core.game import Deal
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.games import every_game
from pyengine.group import set_links, words
from pyengine.group.sets import deal_set
from pyengine.text.limits import check_length, quoted
from pyengine.text.links import link_text

SEVERAL_SETS = "this text holds more than one set: give the link of one"


@drawn
class DealSet(NamedTuple):
    """A title, which may be empty, and the links of its deals."""

    title: str
    deals: list[str]
    results: int  # how many the link holds
    lost: list[str]  # a sentence for each thing that damage to the link has cost

    def _drawing(self) -> Drawing:
        deals = Tabulated(["Deal", "Link"], list(enumerate(self.deals, 1)), labels_last=True)
        held = f"The link also holds {counted(self.results, 'result')}, which standings reads."
        title = self.title or str(words.UNTITLED)
        return Drawing(title, deals, held if self.results else "", *map(sentence, self.lost))


def new_set(links: Iterable[str], title: str = "", *, site: str | None = None) -> str:
    """The link of a set of every deal that these links, messages and sets name.

    >>> read_set(new_set(["#/puzzle/7", "Try #/classic/9!"], "Club night")).deals
    ['#/puzzle/7', '#/classic/9']
    """
    if not isinstance(title, str):
        raise TypeError(f"a title is text, not {type(title).__name__}")
    texts = [links] if isinstance(links, str) else links
    found = [one for text in texts for one in _links_in(text)]
    game, today = next(iter(every_game())), date.today()
    deals: list[Deal[Any]] = []
    for link in dict.fromkeys(one.link for one in found):
        try:
            deals += set_links.deals_in(link, game, today)
        except FaceUpError as error:
            raise UnreadableError(f"{quoted(link)}: {error}") from None
    address = _site_of(found) if site is None else address_of(site)
    if not address.isprintable():
        raise UnreadableError(f"{quoted(address)} is not the address of a site")
    return address + set_links.set_link(deal_set(title, deals))


def read_set(link: str) -> DealSet:
    """The set in a link or a message. A damaged link gives what is left of it."""
    found, results, problems = set_in(link)
    title = found.name if found.is_own else str(found.title)
    return DealSet(title, [*map(link_text, found.deals)], len(results), [*map(str, problems)])


def set_in(text: str) -> set_links.SetLink:
    """A message may quote its link, whole or cut short."""
    links = sorted({one.link for one in _links_in(text) if one.is_set})
    if not links:
        raise UnreadableError(f"{quoted(text.strip())} has no set's link, which has #/set/ in it")
    today = date.today()
    found = [
        set_links.read_set(link, today)
        for link, following in pairwise([*links, ""])
        if not following.startswith(link)
    ]
    whole = [one for one in found if not one.problems] or found
    if len({one.deal_set for one in whole}) > 1:
        raise UnreadableError(SEVERAL_SETS)
    return whole[0]


def _links_in(text: str) -> list[Found]:
    if not isinstance(text, str):
        raise TypeError(f"a link is text, such as '#/puzzle/1344', not {type(text).__name__}")
    if not (found := our_links(check_length(text))):
        raise UnreadableError(
            f"{quoted(text.strip())} has no link to a deal or a set, such as #/puzzle/1344"
        )
    return found


def _site_of(links: list[Found]) -> str:
    """The address that they agree on. One with a query may be that of a redirect."""
    addresses = {one.address for one in links if "?" not in one.address} - {""}
    return addresses.pop() if len(addresses) == 1 else ""

"""A set is a title and a list of deals. A day's dailies are one, as are a week's and a chapter."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, NamedTuple

from pyengine.core.deals import check_day
from pyengine.core.game import Deal
from pyengine.errors import FaceUpError
from pyengine.games import every_game
from pyengine.group import words
from pyengine.language import Text, plain
from pyengine.reader import read_link
from pyengine.teach.outline import chapters_of
from pyengine.text.challenges import on_one_line
from pyengine.text.links import is_exercise, link_text

MOST_DEALS = 50
LONGEST_TITLE = 60
DAYS_IN_A_WEEK = 7


class DealSet(NamedTuple):
    name: str  # the title as it was typed, which may be empty
    deals: tuple[Deal[Any], ...]
    days: tuple[date, ...] = ()  # if these are their dailies
    chapter: tuple[str, str] | None = None  # its game and its name, if these are its puzzles

    @property
    def is_own(self) -> bool:
        """Whether a player made it. Only then does its link list its deals."""
        return not (self.days or self.chapter)

    @property
    def title(self) -> Text:
        if self.chapter:
            return chapters_of(self.chapter[0])[self.chapter[1]].title
        if self.days:
            return words.dailies_of(self.days[0], self.days[-1])
        return plain(self.name) if self.name else words.UNTITLED

    def forms_of(self, deal: Deal[Any]) -> list[Deal[Any]]:
        """A daily may be played in any variant. Each is a contest of its own."""
        return [Deal(game, deal.source) for game in deal.game.variants()] if self.days else [deal]

    def by_link(self) -> dict[str, Deal[Any]]:
        """Every deal on which a result belongs to the set, in order."""
        return {link_text(form): form for deal in self.deals for form in self.forms_of(deal)}


def deal_set(title: str, deals: Iterable[Deal[Any]]) -> DealSet:
    """A deal that is named twice is there once."""
    name, distinct = on_one_line(title), tuple(dict.fromkeys(deals))
    if len(name) > LONGEST_TITLE:
        raise FaceUpError(words.title_too_long(LONGEST_TITLE))
    if not distinct:
        raise FaceUpError(words.NO_DEALS)
    check_count(len(distinct))
    return DealSet(name, distinct)


def check_count(deals: int) -> None:
    if deals > MOST_DEALS:
        raise FaceUpError(words.too_many_deals(deals, MOST_DEALS))


def chapter_set(game: str, name: str) -> DealSet:
    """A drill has no result to share or to print."""
    deals = (read_link(link).deal for link in chapters_of(game)[name].puzzles)
    return DealSet("", tuple(deal for deal in deals if not is_exercise(deal)), chapter=(game, name))


def day_set(day: date) -> DealSet:
    return _dailies((day,))


def week_set(day: date) -> DealSet:
    """From the Monday to the Sunday around a day."""
    monday = check_day(day) - timedelta(days=day.weekday())
    return _dailies(tuple(monday + timedelta(days=at) for at in range(DAYS_IN_A_WEEK)))


def _dailies(days: tuple[date, ...]) -> DealSet:
    games = [game for game in every_game() if game.about["on_home"]]
    return DealSet("", tuple(Deal(game, check_day(day)) for day in days for game in games), days)

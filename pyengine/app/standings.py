"""The table of who is ahead, for a set or for all that friends have sent."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import TypedDict

from pyengine.app import group_words, rivals, words
from pyengine.app.kinds import Kind, kind_of
from pyengine.app.people import ONESELF, People, as_known, is_oneself, own_name
from pyengine.app.records import Record, cached_link, moment
from pyengine.app.result_label import entrants_words
from pyengine.app.sharing import SharedText
from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.group import standings as points
from pyengine.group.entrants import Entrant
from pyengine.group.set_links import SETS, read_set, set_link
from pyengine.group.sets import week_set
from pyengine.group.standings import Earned, Player
from pyengine.language import NOTHING, Text, joined, labelled, plain
from pyengine.reader import read_link
from pyengine.text.links import HOME, names_in

STANDINGS = f"{HOME}standings/"
EVERYTHING = "all"


class PlayerRow(TypedDict):
    place: int
    name: Text
    nickname: str  # for hiding or joining
    is_own: bool
    deals: int
    points: int


class DealRow(TypedDict):
    link: str
    title: Text
    name: Text
    leader: Text


class Standings(TypedDict):
    title: Text
    set: str | None
    players: list[PlayerRow]
    deals: list[DealRow]
    copy: SharedText


def standings(
    link: str | None, records: list[Record], people: People, today: str
) -> Search[Standings]:
    """With no set's link, over every deal for which a friend has sent a result."""
    chosen = read_set(link, date.fromisoformat(today)).deal_set if link else None
    deals = list(chosen.by_link()) if chosen else _deals_sent(records)
    entrants = yield from entrants_on(deals, records, people)
    players = yield from points.standings(entrants)
    title = chosen.title if chosen else group_words.EVERY_RESULT
    lines = [
        group_words.standing(one.place, name_of(one.name, group_words.ME), one.points)
        for one in players
    ]
    return {
        "title": title,
        "set": set_link(chosen) if chosen else None,
        "players": [_player_row(one, people) for one in players],
        "deals": (yield from _deal_rows(entrants, players, people)),
        "copy": {
            "id": "standings",
            "label": title,
            "words": joined("\n", words.shared_heading(title), *lines),
            "link": "",
            "remark": NOTHING,
        },
    }


def entrants_on(
    deals: Iterable[str], records: Iterable[Record], people: People
) -> Search[dict[str, list[Entrant]]]:
    """The player's own results count beside their friends', whether they have sent them or not."""
    held: dict[str, list[Record]] = {link: [] for link in deals}
    for record in records:
        if record["deal"] in held:
            held[record["deal"]].append(record)
    found = {}
    for link, own_and_sent in held.items():
        sent = (yield from rivals.from_friends(link, own_and_sent)).values()
        entrants = as_known((one for one in sent if one.aid is not None), people)
        if own := rivals.own_best(link, own_and_sent):
            entrants.append(own._replace(nickname=own_name(people)))
        if entrants:
            found[link] = entrants
        yield
    return found


def standings_for(deals: list[str], sets: list[str], today: str) -> str:
    """The link of the narrowest table that has all these deals."""
    days = [name for name in names_in(deals) if name and "-" in name]
    weeks = [week_set(date.fromisoformat(days[0]))] if days else []
    named = ["today", "this-week", "last-week"]
    for link in [*sets, *(SETS + name for name in named), *map(set_link, weeks)]:
        with suppress(FaceUpError):  # A backup may bring a set from a later release.
            if read_set(link, date.fromisoformat(today)).deal_set.by_link().keys() >= set(deals):
                return standings_link(link)
    return STANDINGS + EVERYTHING


def standings_link(of_set: str) -> str:
    return STANDINGS + of_set.removeprefix(SETS)


def name_of(nickname: str, for_oneself: Text) -> Text:
    if nickname == ONESELF:
        return for_oneself
    return plain(nickname) if nickname else group_words.NO_NICKNAME


def _deals_sent(records: Sequence[Record]) -> list[str]:
    """The last to come is first, and of one pasted chat, the latest day."""
    arrivals = {
        (moment(one["began"]), names_in([one["deal"]])[0] or "", one["deal"])
        for one in records
        if kind_of(one) is Kind.CHALLENGE
    }
    links = []
    for link in dict.fromkeys(link for *_, link in sorted(arrivals, reverse=True)):
        with suppress(FaceUpError):  # A later release may have variants that this one lacks.
            read_link(link)
            links.append(link)
    return links


def _player_row(player: Player, people: People) -> PlayerRow:
    is_own = is_oneself(player.name, people)
    name = name_of(player.name, words.YOU)
    return {
        "place": player.place,
        "name": group_words.you_as(name) if is_own and player.name != ONESELF else name,
        "nickname": ONESELF if is_own else player.name,
        "is_own": is_own,
        "deals": len(player.results),
        "points": player.points,
    }


def _deal_rows(
    deals: Iterable[str], players: Sequence[Player], people: People
) -> Search[list[DealRow]]:
    leaders: dict[str, tuple[Player, Earned]] = {}
    for player in players:
        for earned in player.results:
            if earned.deal not in leaders or earned.points > leaders[earned.deal][1].points:
                leaders[earned.deal] = player, earned
    rows: list[DealRow] = []
    for link in deals:
        deal, (player, earned) = cached_link(link).deal, leaders[link]
        name = words.YOU if is_oneself(player.name, people) else name_of(player.name, words.YOU)
        rows.append(
            {
                "link": link,
                "title": deal.game.about["title"],
                "name": words.deal_name(deal),
                "leader": labelled(name, entrants_words(earned.entrant, deal.game)),
            }
        )
        yield
    return rows

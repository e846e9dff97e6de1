"""What Home says of a group: one line about friends, and the sets that are under way."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple, TypedDict

from pyengine.app import group_words, rivals, words
from pyengine.app.kinds import Kind, kind_of
from pyengine.app.overview import with_deals
from pyengine.app.people import People, as_known, is_oneself
from pyengine.app.records import Record, moment
from pyengine.app.results import DAY_LENGTH, has_outcome
from pyengine.app.sets import Entry, entries_of, progress_of
from pyengine.app.standings import STANDINGS, entrants_on, name_of, standings_for
from pyengine.core.game import Deal
from pyengine.core.scoring import AnyResult
from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.group.entrants import Entrant
from pyengine.group.ranking import best_first
from pyengine.group.set_links import read_set
from pyengine.group.sets import DealSet, week_set
from pyengine.group.standings import Player, standings
from pyengine.language import Text, commas
from pyengine.text.links import without_query

CHALLENGES_WAIT = timedelta(days=7)
RESULTS_STAY = timedelta(days=14)


class Group(TypedDict):
    people: People
    sets: list[str]  # the links of those that are begun, and not put away
    records: list[Record]  # everyone's, for the dailies of this week and of yesterday


class Line(TypedDict):
    text: Text
    detail: Text
    link: str


class Came(NamedTuple):
    result: AnyResult
    deal: Deal[Any]
    entrant: Entrant


def friends_line(results: Sequence[AnyResult], group: Group, today: date) -> Search[Line | None]:
    """A challenge that waits, or else who leads this week, or else the way to the latest table."""
    people, week = group["people"], week_set(today).by_link()
    contested = {one["deal"] for one in group["records"] if one["shared"]} & week.keys()
    entrants = yield from entrants_on(week if contested else (), group["records"], people)
    players = yield from standings(entrants)
    this_week = sum(len(one.results) for one in players if not is_oneself(one.name, people))
    sent = yield from _sent_since(today - RESULTS_STAY, results, people)
    # Where a table has several of the week's results, it says more than any one of them.
    if line := _challenge(sent, results, week if this_week > 1 else (), today):
        return line
    if this_week:
        text, link = _who_leads(players, people), f"{STANDINGS}this-week"
        return {"text": text, "detail": group_words.FRIENDS_THIS_WEEK, "link": link}
    if latest := [one.result.deal for one in sent if one.entrant.aid is not None][:1]:
        link = standings_for(latest, group["sets"], str(today))
        return {"text": group_words.WHO_IS_AHEAD, "detail": group_words.FRIENDS, "link": link}
    return None


def _sent_since(day: date, results: Sequence[AnyResult], people: People) -> Search[list[Came]]:
    """The latest first."""
    lately = [one for one in results if one.shared and one.began[:DAY_LENGTH] >= str(day)]
    sent = []
    for result, deal in with_deals(sorted(lately, key=lambda one: -moment(one.began))):
        entrant = yield from rivals.entrant_in(result)
        for known in as_known([entrant] if entrant else [], people):
            if not is_oneself(known.nickname, people):
                sent.append(Came(result, deal, known))
    return sent


def _challenge(
    sent: Sequence[Came], results: Sequence[AnyResult], left_out: Container[str], today: date
) -> Line | None:
    """The latest that came by itself, and is not answered. A pasted chat asks for no answer."""
    if not sent:
        return None
    together = Counter(one.began for one in results if one.shared)
    # After a game on other points, the scores do not compare.
    answered = {without_query(one.deal) for one in results if _is_answer(one)}
    watched = {one.deal for one in results if kind_of(one) is Kind.REPLAY}
    for result, deal, entrant in sent:
        if (
            together[result.began] == 1
            and result.began[:DAY_LENGTH] >= str(today - CHALLENGES_WAIT)
            and result.deal not in left_out
            and without_query(result.deal) not in answered
            and (entrant.aid is not None or result.deal not in watched)
        ):
            same = [one.entrant for one in sent if one.result.deal == result.deal]
            return {
                "text": words.challenge_from(best_first(deal.game, same)[0].nickname),
                "detail": commas(deal.game.about["title"], words.deal_name(deal)),
                "link": result.deal,
            }
    return None


def _is_answer(result: AnyResult) -> bool:
    return has_outcome(result) and kind_of(result) is Kind.GAME


def _who_leads(players: Sequence[Player], people: People) -> Text:
    first, *level = (one for one in players if one.place == 1)
    if any(is_oneself(one.name, people) for one in (first, *level)):
        return group_words.you_lead(first.points, is_shared=bool(level))
    return group_words.leads(name_of(first.name, words.YOU), first.points, is_shared=bool(level))


def sets_under_way(results: Sequence[AnyResult], links: Sequence[str]) -> list[Line]:
    return [
        {"text": chosen.title, "detail": progress_of(entries), "link": link}
        for link, chosen, entries in progress_in(results, links, {})
        if not all(one.is_over for one in entries)
    ]


def progress_in(
    results: Sequence[AnyResult], links: Sequence[str], choices: dict[str, str]
) -> Iterator[tuple[str, DealSet, list[Entry]]]:
    for link in links:
        with suppress(FaceUpError):  # A backup may bring a set from a later release.
            chosen = read_set(link).deal_set
            yield link, chosen, entries_of(chosen, results, choices)

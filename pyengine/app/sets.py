"""A set's screen: its deals, how far the player has got, and what comes next."""

from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from pyengine.app import group_words, words
from pyengine.app.kinds import is_own
from pyengine.app.overview import Lacking, to_complete
from pyengine.app.people import People, is_oneself
from pyengine.app.records import Record
from pyengine.app.result_label import ResultLabel, entrants_words, result_label
from pyengine.app.results import as_it_will_count, preference, result_of
from pyengine.app.set_sharing import set_results_to_share, set_to_share
from pyengine.app.sharing import SharedText
from pyengine.app.standings import entrants_on, name_of, standings_link
from pyengine.core.game import Deal
from pyengine.core.scoring import AnyResult
from pyengine.core.search import Search
from pyengine.group.ranking import best_first
from pyengine.group.set_links import read_set, set_link
from pyengine.group.sets import DealSet
from pyengine.language import Text, as_sentences, labelled
from pyengine.text.links import link_text


class SetRoute(TypedDict):
    link: str  # with no results
    name: str | None  # to keep it under. None for a day, a week or a chapter
    course: str | None  # the game that it is a chapter of
    deals: list[str]  # whose records it needs
    problem: Text | None


class SetRow(TypedDict):
    link: str
    title: Text
    name: Text
    result: ResultLabel | None
    friend: Text | None  # the best of their results
    sign: NotRequired[Literal["lesson", "plain", "first-try"]]  # in a chapter


class Onward(TypedDict):
    label: Text
    link: str
    parent: str | None


class SetView(TypedDict):
    title: Text
    progress: Text
    rows: list[SetRow]
    next: int | None  # the row to lead with
    blurb: NotRequired[Text]
    lead: NotRequired[Onward]  # in a chapter, where it may be the next chapter
    standings: str  # their link
    shares: list[SharedText]  # the player's results come first, if there are any
    lacking: list[Lacking]  # their figures may decide a tie


class Entry(NamedTuple):
    """One deal of a set, in the variant that the player has played or would."""

    deal: Deal[Any]
    link: str
    result: AnyResult | None

    @property
    def is_over(self) -> bool:
        return self.result is not None and self.result.status != "playing"


def route_set(link: str, today: str) -> SetRoute:
    chosen, _, problems = read_set(link, date.fromisoformat(today))
    return {
        "link": set_link(chosen),
        "name": chosen.name if chosen.is_own else None,
        "course": chosen.chapter[0] if chosen.chapter else None,
        "deals": list(chosen.by_link()),
        "problem": as_sentences(*problems) or None,
    }


def open_set(
    link: str, records: list[Record], people: People, choices: dict[str, str], today: str
) -> Search[SetView]:
    return set_view(read_set(link).deal_set, records, people, choices, today)


def set_view(
    chosen: DealSet,
    records: list[Record],
    people: People,
    choices: dict[str, str],
    today: str,
    progress: Text | None = None,
) -> Search[SetView]:
    """A chapter counts its own progress."""
    everyone = yield from entrants_on(chosen.by_link(), records, people)
    friends = {
        deal: others
        for deal, entrants in everyone.items()
        if (others := [one for one in entrants if not is_oneself(one.nickname, people)])
    }
    entries, rows = entries_of(chosen, map(result_of, records), choices, friends), list[SetRow]()
    for deal, deal_link, result in entries:
        best = best_first(deal.game, friends.get(deal_link, ()))[:1]
        theirs = (
            labelled(name_of(one.nickname, words.YOU), entrants_words(one, deal.game))
            for one in best
        )
        rows.append(
            {
                "link": deal_link,
                "title": deal.game.about["title"],
                "name": words.deal_name(deal),
                "result": result_label(result, deal.game) if result else None,
                "friend": next(theirs, None),
            }
        )
    progress = progress or progress_of(entries)
    shares = (set_results_to_share(chosen, records, progress), set_to_share(chosen))
    return {
        "title": chosen.title,
        "progress": progress,
        "rows": rows,
        "next": next_in(entries, today),
        "standings": standings_link(set_link(chosen)),
        "shares": list(filter(None, shares)),
        "lacking": to_complete(
            [
                result
                for deal, _, result in entries
                if result and deal.game.scoring.lacks_findings(result.summary)
            ]
        ),
    }


def entries_of(
    chosen: DealSet,
    results: Iterable[AnyResult],
    choices: Mapping[str, str],
    contested: Container[str] = (),
) -> list[Entry]:
    """A daily is in the variant that was played, or else a friend's, or else the chosen one."""
    played: dict[str, list[AnyResult]] = {link: [] for link in chosen.by_link()}
    for result in results:
        if result.deal in played and result.status != "seen" and is_own(result):
            played[result.deal].append(result)
    entries = []
    for deal in chosen.deals:
        forms = {link_text(form): form for form in chosen.forms_of(deal)}
        own = [result for link in forms for result in played[link]]
        best = max((as_it_will_count(one, own) for one in own), key=preference, default=None)
        usual = deal.game.variant(choices) if chosen.days else deal.game
        likely = max(forms, key=lambda link: (link in contested, forms[link].game == usual))
        link = best.deal if best else likely
        entries.append(Entry(forms[link], link, best))
    return entries


def progress_of(entries: Sequence[Entry]) -> Text:
    finished = sum(bool(one.result and one.result.status == "finished") for one in entries)
    return group_words.finished(finished, len(entries))


def next_in(entries: Sequence[Entry], today: str, after: int = -1) -> int | None:
    """The next that is not over. A game at a dead end comes late, and a future daily last."""
    waiting = []
    for at, (deal, _, result) in enumerate(entries):
        is_early = isinstance(deal.source, date) and str(deal.source) > today
        if not (entries[at].is_over or at == after):
            waiting.append(
                (is_early, bool(result and "dead_end" in result.summary), at < after, at)
            )
    return min(waiting)[-1] if waiting else None

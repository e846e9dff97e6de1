"""Stored results as entrants: the player's own, and those that friends have sent.

A challenge is stored as a record that has its link, its figures and no moves. So it is merged and
backed up like any other, and since it shows no card it makes no attempt helped or practice.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from pyengine.app import results
from pyengine.app.kinds import Kind, is_own, kind_of
from pyengine.app.people import NOBODY, People, as_known
from pyengine.app.records import (
    COPY_MARK,
    Record,
    attempt_of,
    cached_link,
    deal_of,
    moment,
    new_record,
)
from pyengine.core.attempt import HELP, Attempt
from pyengine.core.game import AnyGame, Deal
from pyengine.core.scoring import AnyResult
from pyengine.core.search import Search, cached_search, finish
from pyengine.errors import FaceUpError
from pyengine.games import game_named
from pyengine.group.entrants import (
    HELPED,
    PRACTICE,
    UNAIDED,
    Entrant,
    entrant_with,
    judged,
    tag_of,
)
from pyengine.group.ranking import best_first, merits_of
from pyengine.group.standings import player_key
from pyengine.text.challenges import Challenge, challenge_link, read_challenge, stored_challenge
from pyengine.text.links import game_in, parameters_of

# The player's own


def attempts_tag(record_id: str) -> int:
    """The same for every copy of an attempt."""
    return tag_of(record_id.rstrip(COPY_MARK))


def aid_of(result: AnyResult) -> int:
    return PRACTICE if result.practice else HELPED if result.helped else UNAIDED


def entrant_of(record: Record, attempt: Attempt[Any]) -> Entrant:
    """A game that was finished before any help ranks as it stood then, whatever followed."""
    tag, aid = attempts_tag(record["id"]), aid_of(results.result_of(record))
    if aid == HELPED and record["ended"]:
        deal = deal_of(record)
        before = _after(deal, record["moves"].partition(HELP)[0])
        summary = record["summary"] | deal.game.scoring.summarise(before)
        if before.best.moves and deal.game.scoring.is_finished(summary):
            summary.pop("seconds", None)  # They ran on to the later position.
            return Entrant(tag, "", before.best.moves, summary, UNAIDED)
    return Entrant(tag, "", attempt.best.moves, record["summary"], aid)


@lru_cache(maxsize=1)  # Each move asks for it.
def _after(deal: Deal[Any], journal: str) -> Attempt[Any]:
    return deal.begin().after(journal.split())


def own_best(deal_link: str, records: Iterable[Record]) -> Entrant | None:
    """The result that counts for the player on this deal, from whichever attempt."""
    own = [one for one in records if one["deal"] == deal_link and one["moves"] and is_own(one)]
    rows, entrants = list(map(results.result_of, own)), []
    for record, row in zip(own, rows, strict=True):
        counted: Record = {**record, "practice": results.as_it_will_count(row, rows).practice}
        with suppress(FaceUpError):  # A damaged record is reported when its deal is opened.
            entrants.append(entrant_of(counted, attempt_of(record)))
    entrants = [one for one in entrants if one.moves]
    return best_first(game_at(deal_link), entrants)[0] if entrants else None


def own_finished(deal_link: str, records: Iterable[Record]) -> list[Record]:
    return [one for one in records if one["deal"] == deal_link and one["ended"] and is_own(one)]


# From friends


def game_at(deal_link: str) -> AnyGame:
    return game_named(game_in(deal_link))


def record_of(
    deal: Deal[Any], challenge: Challenge, entrant: Entrant, new_id: str, now: str
) -> Record:
    """Its figures are kept, so that a table need not replay hundreds of games."""
    record = new_record(deal, new_id, now)
    record["shared"] = challenge_link(deal, challenge)
    return results.with_summary(record, deal.begin(), {**entrant.summary, "sent": 1})


def attempts_mark(deal_link: str, tag: int) -> str:
    return f"{deal_link} {tag}"


def results_mark(deal_link: str, entrant: Entrant) -> str:
    """The same for a result whether it came alone or in a set."""
    merits = merits_of(game_at(deal_link), entrant)
    return f"{attempts_mark(deal_link, entrant.tag)} {merits} {player_key(entrant.nickname)}"


def mark_of(held: AnyResult) -> Search[str | None]:
    """What a result in a link would share with this one, if it were no news."""
    if is_own(held):
        return attempts_mark(held.deal, attempts_tag(held.id))
    entrant = yield from entrant_in(held)
    return results_mark(held.deal, entrant) if entrant else None


def received(
    deal: Deal[Any], challenge: Challenge, stored: Sequence[Record], new_id: str, now: str
) -> Search[Record | None]:
    """The record to keep, unless the result is the player's own or has come before."""
    entrant = yield from judged(deal, challenge)
    record_id = f"{new_id}-{tag_of(challenge_link(deal, challenge))}"
    record = record_of(deal, challenge, entrant, record_id, now)
    marks = attempts_mark(record["deal"], entrant.tag), results_mark(record["deal"], entrant)
    for one in stored:
        if (yield from mark_of(results.result_of(one))) in marks:
            return None
    return record


def entrant_in(held: AnyResult) -> Search[Entrant | None]:
    if kind_of(held) is not Kind.CHALLENGE:
        return None
    if "sent" in held.summary:
        return entrant_with(stored_challenge(held.shared, game_at(held.deal)), held.summary)
    return (yield from _judged_again(held.shared).find())


@cached_search(256)
def _judged_again(link: str) -> Search[Entrant | None]:
    """Releases up to 5e12c59 stored only the link."""
    with suppress(FaceUpError):
        deal = cached_link(link).deal
        if challenge := read_challenge(parameters_of(link), deal)[0]:
            return (yield from judged(deal, challenge))
    return None


def from_friends(deal_link: str, records: Iterable[Record]) -> Search[dict[str, Entrant]]:
    """The results on one deal, by the ids of their records. The last to come is first."""
    held = [results.result_of(one) for one in records if one["deal"] == deal_link]
    own_tags = {attempts_tag(one.id) for one in held if is_own(one)}
    found = {}
    for one in sorted(held, key=lambda one: (moment(one.began), one.id), reverse=True):
        # A backup may bring the player's own game after its link has come.
        if (entrant := (yield from entrant_in(one))) and entrant.tag not in own_tags:
            found[one.id] = entrant
    # A bare replay stands for a result only until that comes, or the player chooses to watch it.
    lines = [one.moves for one in found.values() if one.aid is not None]
    lines += [cached_link(one.shared).moves for one in held if kind_of(one) is Kind.REPLAY]
    return {
        key: one
        for key, one in found.items()
        if one.aid is not None or not any(_is_start(one.moves, line) for line in lines)
    }


def _is_start(moves: Sequence[str], line: Sequence[str]) -> bool:
    """A set's link does not say which card of a move was tapped first."""
    return list(map(sorted, moves)) == list(map(sorted, line[: len(moves)]))


class Rival(NamedTuple):
    entrant: Entrant
    record_ids: set[str]  # of that attempt's challenges. A move needs no others


def best_rival(deal_link: str, records: Iterable[Record], people: People = NOBODY) -> Rival | None:
    found = finish(from_friends(deal_link, records))
    if not (friends := as_known(found.values(), people)):
        return None
    best = best_first(game_at(deal_link), friends)[0]
    return Rival(best, {key for key, one in found.items() if one.tag == best.tag})

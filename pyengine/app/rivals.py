"""Results that friends have sent.

A challenge is stored as a record that has its link and no moves. So it is merged and backed up like
any other, and since it shows no card it makes no attempt helped or practice.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple
from zlib import crc32

from pyengine.app.kinds import Kind, is_own, kind_of
from pyengine.app.ranking import HELPED, PRACTICE, UNAIDED, Entrant, aid_of, preference, standings
from pyengine.app.records import (
    COPY_MARK,
    Record,
    attempt_of,
    cached_link,
    moment,
    new_record,
)
from pyengine.app.results import result_of
from pyengine.core.attempt import Attempt
from pyengine.core.game import AnyGame, Deal
from pyengine.core.scoring import AnyResult
from pyengine.text.challenges import (
    Challenge,
    challenge_link,
    field_in,
    move_list_in,
    read_challenge,
)
from pyengine.text.links import parameters_of

# The letters of a challenge's fields. A game's schema has the rest.
TAG = "a"
AID = "h"
MOST_RIVALS = 30


class Rival(NamedTuple):
    entrant: Entrant  # the best result of one attempt
    record_ids: set[str]  # of the challenges that give that result, its name and its turn


def entrant_of(record: Record, attempt: Attempt[Any]) -> Entrant:
    moves, aid = attempt.best.moves, aid_of(result_of(record))
    return Entrant(_attempts_tag(record), "", moves, record["summary"], aid)


def challenge_from(game: AnyGame, entrant: Entrant) -> Challenge:
    figures: dict[str, Any] = dict(entrant.summary)
    carried = {name: field.letter for name, field in game.scoring.schema.items() if field.letter}
    fields = {letter: figures[name] for name, letter in carried.items() if name in figures}
    return Challenge(entrant.moves, {**fields, TAG: entrant.tag, AID: entrant.aid or UNAIDED})


def received(
    deal: Deal[Any], challenge: Challenge, stored: Sequence[Record], new_id: str, now: str
) -> Record | None:
    """The record to keep, unless the challenge is the player's own or the last that came."""
    link = challenge_link(deal, challenge)
    record = new_record(deal, f"{new_id}-{_tag(link)}", now)
    record["shared"] = link
    own_tags = {_attempts_tag(one) for one in stored if is_own(one)}
    earlier = _challenges(_from_friends(record["deal"], stored))
    is_last = earlier and earlier[-1].shared == link
    return None if is_last or challenge.fields.get(TAG) in own_tags else record


def on_show(deal_link: str, records: Sequence[Record]) -> list[Rival]:
    return among(_from_friends(deal_link, records))


def among(results: Sequence[AnyResult]) -> list[Rival]:
    """The attempts that have come last for one deal, the best first. Of equals, the later leads."""
    found = list(islice(_rivals(results), MOST_RIVALS))
    if not found[1:]:
        return found
    ranks = standings(cached_link(results[0].deal).deal.game, [one.entrant for one in found])
    return [found[at] for at in sorted(range(len(found)), key=ranks.__getitem__, reverse=True)]


def own_best(record: Record, others: Sequence[Record]) -> Entrant | None:
    """The result that counts for the player on this deal, from whichever attempt."""
    own = [one for one in (record, *others) if one["deal"] == record["deal"] and is_own(one)]
    best = max(own, key=lambda one: preference(result_of(one)))
    entrant = entrant_of(best, attempt_of(best))
    return entrant if entrant.moves else None


def own_finished(deal_link: str, records: Iterable[Record]) -> list[Record]:
    return [one for one in records if one["deal"] == deal_link and one["ended"] and is_own(one)]


def _from_friends(deal_link: str, records: Sequence[Record]) -> list[AnyResult]:
    return [result_of(one) for one in records if one["deal"] == deal_link and not is_own(one)]


def _rivals(results: Sequence[AnyResult]) -> Iterator[Rival]:
    """Moves are replayed only for those that are taken, since there may be hundreds."""
    challenges = _challenges(results)
    with_figures = {move_list_in(one.shared) for one in challenges if field_in(one.shared, AID)}
    attempts: dict[str, list[AnyResult]] = {}
    for one in reversed(challenges):
        # A friend may send both the result of a game and its replay.
        if field_in(one.shared, AID) or move_list_in(one.shared) not in with_figures:
            attempts.setdefault(field_in(one.shared, TAG) or one.shared, []).append(one)
    for sent in attempts.values():
        entrants = {
            one.id: friend
            for one in sent
            if (friend := _entrant_in(one.shared))
            # A bare replay is here only until the player chooses to open it. Then it is no contest.
            if friend.aid is not None or not _was_opened(friend.moves, results)
        }
        if entrants:
            yield _best_of(cached_link(sent[0].deal).deal.game, entrants)


def _best_of(game: AnyGame, results: dict[str, Entrant]) -> Rival:
    last = next(iter(results))
    named = next((key for key, one in results.items() if one.nickname), last)
    best = last
    if len(results) > 1:
        ranks = standings(game, list(results.values()))
        best = list(results)[ranks.index(max(ranks))]
    return Rival(results[best]._replace(nickname=results[named].nickname), {last, named, best})


def _attempts_tag(record: Record) -> int:
    """The same for every copy of an attempt."""
    return _tag(record["id"].rstrip(COPY_MARK))


def _tag(text: str) -> int:
    return crc32(ascii(text).encode()) % 10**7


def _challenges(results: Sequence[AnyResult]) -> list[AnyResult]:
    found = (one for one in results if kind_of(one) is Kind.CHALLENGE)
    return sorted(found, key=lambda one: (moment(one.began), one.id))


def _was_opened(moves: tuple[str, ...], results: Sequence[AnyResult]) -> bool:
    lines = (cached_link(one.shared).moves for one in results if kind_of(one) is Kind.REPLAY)
    return any(line[: len(moves)] == moves for line in lines)


@lru_cache(maxsize=4 * MOST_RIVALS)
def _entrant_in(link: str) -> Entrant | None:
    """The score comes from the moves. The other figures are the sender's word."""
    deal = cached_link(link).deal
    challenge, _ = read_challenge(parameters_of(link), deal)
    if not challenge:
        return None
    moves, fields, nickname = challenge
    game, attempt = deal.game, deal.begin().after(moves)
    figures: Any = dict(game.scoring.summarise(attempt))
    for name, field in game.scoring.schema.items():
        if field.letter:
            figures.pop(name, None)
        if field.letter in fields and field.fits(fields[field.letter]):
            figures[name] = fields[field.letter]
    aid = int(fields[AID]) if fields.get(AID) in (UNAIDED, HELPED, PRACTICE) else None
    tag = int(fields.get(TAG, _tag("".join(moves))))
    return Entrant(tag, nickname, attempt.best.moves, figures, aid)

"""Results that friends have sent.

A challenge is stored as a record that has its link and no moves. So it is merged and backed up like
any other, and since it shows no card it makes no attempt helped or practice.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple
from zlib import crc32

from pyengine.app.ranking import HELPED, PRACTICE, UNAIDED, Entrant, aid_of, preference, rank_key
from pyengine.app.records import (
    COPY_MARK,
    Record,
    attempt_of,
    cached_link,
    moment,
    new_record,
    shared_moves,
)
from pyengine.app.results import result_of
from pyengine.core.attempt import Attempt
from pyengine.core.game import AnyGame, Deal
from pyengine.text.challenges import Challenge, challenge_link, field_in, read_challenge
from pyengine.text.links import has_challenge, parameters_of

# The letters of a challenge's fields. A game's schema has the rest.
TAG = "a"
AID = "h"
MOST_RIVALS = 30


class Rival(NamedTuple):
    entrant: Entrant  # the best result of one attempt
    record_ids: set[str]  # of the challenges that give that result, its name and its turn


def is_challenge(record: Record) -> bool:
    return has_challenge(record["shared"])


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
    own_tags = {_attempts_tag(one) for one in stored if not one["shared"]}
    earlier = _challenges(record["deal"], stored)
    is_last = earlier and earlier[-1]["shared"] == link
    return None if is_last or challenge.fields.get(TAG) in own_tags else record


def latest(deal_link: str, records: Sequence[Record]) -> list[Rival]:
    """The attempts that have come for this deal, the last to come first."""
    return list(islice(_rivals(deal_link, records), MOST_RIVALS))


def sender_of(link: str) -> str:
    """The nickname in a challenge's link."""
    friend = _entrant_in(link)
    return friend.nickname if friend else ""


def own_best(record: Record, others: Sequence[Record]) -> Entrant | None:
    """The result that counts for the player on this deal, from whichever attempt."""
    own = [one for one in (record, *others) if one["deal"] == record["deal"] and not one["shared"]]
    best = max(own, key=lambda one: preference(result_of(one)))
    entrant = entrant_of(best, attempt_of(best))
    return entrant if entrant.moves else None


def own_finished(deal_link: str, records: Iterable[Record]) -> list[Record]:
    return [
        one for one in records if one["deal"] == deal_link and one["ended"] and not one["shared"]
    ]


def _rivals(deal_link: str, records: Sequence[Record]) -> Iterator[Rival]:
    """Moves are replayed only for those that are taken, since there may be hundreds."""
    attempts: dict[str, list[Record]] = {}
    for one in reversed(_challenges(deal_link, records)):
        attempts.setdefault(field_in(one["shared"], TAG) or one["shared"], []).append(one)
    for sent in attempts.values():
        results = {
            one["id"]: friend
            for one in sent
            if (friend := _entrant_in(one["shared"]))
            # A bare replay is here only until the player chooses to open it. Then it is no contest.
            if friend.aid is not None or not _was_opened(friend.moves, deal_link, records)
        }
        if results:
            yield _best_of(cached_link(deal_link).deal.game, results)


def _best_of(game: AnyGame, results: dict[str, Entrant]) -> Rival:
    last = next(iter(results))
    named = next((key for key, one in results.items() if one.nickname), last)
    best = max(results, key=lambda key: rank_key(game, results[key])) if len(results) > 1 else last
    return Rival(results[best]._replace(nickname=results[named].nickname), {last, named, best})


def _attempts_tag(record: Record) -> int:
    """The same for every copy of an attempt."""
    return _tag(record["id"].rstrip(COPY_MARK))


def _tag(text: str) -> int:
    return crc32(ascii(text).encode()) % 10**7


def _challenges(deal_link: str, records: Sequence[Record]) -> list[Record]:
    found = (one for one in records if one["deal"] == deal_link and is_challenge(one))
    return sorted(found, key=lambda one: (moment(one["began"]), one["id"]))


def _was_opened(moves: tuple[str, ...], deal_link: str, records: Sequence[Record]) -> bool:
    lines = (shared_moves(one) for one in records if one["deal"] == deal_link and one["moves"])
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

"""Results that friends have sent, and how they rank with the player's own.

A challenge is stored as a record that has its link and no moves. So it is merged and backed up like
any other, and since it shows no card it makes no attempt helped or practice.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from pyengine.app import words
from pyengine.app.records import Record, attempt_of, known_link, moment, new_record, shared_moves
from pyengine.app.results import AnyResult, merit, result_of
from pyengine.core.attempt import Attempt
from pyengine.core.deal import Deal
from pyengine.core.game import AnyGame
from pyengine.core.tally import Measure, Summary
from pyengine.text.challenges import BEAT, Challenge, challenge_link, read_challenge
from pyengine.text.links import parameters_of
from pyengine.text.words import time_text

# The letters of a challenge's fields. A game adds its own.
TAG = "a"
AID = "h"
SECONDS = "t"
UNAIDED, HELPED, PRACTICE = range(3)
MOST_RIVALS = 30


class Entrant(NamedTuple):
    tag: int  # the same for every result of one attempt
    nickname: str
    moves: tuple[str, ...]
    summary: Summary
    aid: int | None  # None when a link does not say


def entrant_of(record: Record, attempt: Attempt[Any]) -> Entrant:
    moves, aid = attempt.best.moves, _aid(result_of(record))
    return Entrant(_attempts_tag(record), "", moves, record["summary"], aid)


def challenge_from(game: AnyGame, entrant: Entrant) -> Challenge:
    figures: dict[str, Any] = dict(entrant.summary)
    told = {SECONDS: "seconds", **game.told}
    fields = {letter: figures[name] for letter, name in told.items() if name in figures}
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


def friends(record: Record, others: Sequence[Record]) -> list[Entrant]:
    """The best result of each attempt that has come for this deal, the last to come first."""
    links = [one["shared"] for one in reversed(_challenges(record["deal"], others))]
    game = known_link(record["deal"]).deal.game
    attempts: dict[int, list[Entrant]] = {}
    for friend in filter(None, map(_entrant_in, links)):
        # A bare replay is here only until the player chooses to open it. Then it is no contest.
        if friend.aid is not None or not _was_opened(friend.moves, record["deal"], others):
            attempts.setdefault(friend.tag, []).append(friend)
    return [_best_of(game, results) for results in attempts.values()][:MOST_RIVALS]


def own_best(record: Record, others: Sequence[Record]) -> Entrant | None:
    """The result that counts for the player on this deal, from whichever attempt."""
    own = [one for one in (record, *others) if one["deal"] == record["deal"] and not one["shared"]]
    best = max(own, key=lambda one: merit(result_of(one)))
    entrant = entrant_of(best, attempt_of(best))
    return entrant if entrant.moves else None


def measures(game: AnyGame, summary: Summary, aid: int | None) -> list[Measure]:
    """What results are ranked by, in order: the score, help, the game's own figures, time."""
    score, *finer = game.measures(summary)
    seconds = summary.get("seconds")
    helped = Measure(words.HELP, words.ON_HELP)
    timed = Measure(words.TIME, words.ON_TIME)
    if aid is not None:
        helped = helped.known(-aid, words.AIDS[aid], words.AIDS[aid])
    if seconds is not None:
        timed = timed.known(-seconds, time_text(seconds), time_text(seconds))
    return [score, helped, *finer, timed]


def rank_key(game: AnyGame, entrant: Entrant) -> list[float]:
    """A figure that is not known wins no tie."""
    ranked = measures(game, entrant.summary, entrant.aid)
    return [float("-inf") if one.merit is None else one.merit for one in ranked]


def details(game: AnyGame, summary: Summary, aid: int | None, said: str = "") -> str:
    """All but the score and what has been said, as in "2 takebacks · 4:30 · unaided"."""
    _, helped, *rest = measures(game, summary, aid)
    return " · ".join(one.phrase for one in (*rest, helped) if one.phrase not in said)


def tie_breaks(game: AnyGame, result: AnyResult, said: str = "") -> str:
    return details(game, result.summary, _aid(result), said)


def _aid(result: AnyResult) -> int:
    return PRACTICE if result.practice else HELPED if result.helped else UNAIDED


def _attempts_tag(record: Record) -> int:
    """Copies of one attempt differ by the "+" that a merge adds to their ids."""
    return _tag(record["id"].rstrip("+"))


def _tag(text: str) -> int:
    return crc32(ascii(text).encode()) % 10**7


def _challenges(deal_link: str, records: Sequence[Record]) -> list[Record]:
    found = (one for one in records if one["deal"] == deal_link and f"{BEAT}=" in one["shared"])
    return sorted(found, key=lambda one: (moment(one["began"]), one["id"]))


def _was_opened(moves: tuple[str, ...], deal_link: str, records: Sequence[Record]) -> bool:
    lines = (shared_moves(one) for one in records if one["deal"] == deal_link and one["moves"])
    return any(line[: len(moves)] == moves for line in lines)


def _best_of(game: AnyGame, results: list[Entrant]) -> Entrant:
    nickname = next((one.nickname for one in results if one.nickname), "")
    return max(results, key=lambda one: rank_key(game, one))._replace(nickname=nickname)


@lru_cache(maxsize=4 * MOST_RIVALS)
def _entrant_in(link: str) -> Entrant | None:
    """The score comes from the moves. The other figures are the sender's word."""
    deal = known_link(link).deal
    challenge, _ = read_challenge(parameters_of(link), deal)
    if not challenge:
        return None
    moves, fields, nickname = challenge
    game, attempt = deal.game, Attempt.begin(deal).after(moves)
    figures: Any = dict(game.measure(attempt))
    for letter, name in game.told.items():
        figures.pop(name, None)
        if letter in fields and game.accepts(name, fields[letter]):
            figures[name] = fields[letter]
    if SECONDS in fields:
        figures["seconds"] = int(fields[SECONDS])
    aid = int(fields[AID]) if fields.get(AID) in (UNAIDED, HELPED, PRACTICE) else None
    tag = int(fields.get(TAG, _tag("".join(moves))))
    return Entrant(tag, nickname, attempt.best.moves, figures, aid)

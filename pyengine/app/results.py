"""What counts. Every screen and every shared text gets its judgement from here.

An attempt is judged as it is played, from the other records that the device has for its cards.
The judgement goes into its journal, so no later merge can reopen it. Lists of results then only
ever take the best of what counts, so no further record can lower anything.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import compress
from math import inf
from typing import Any, NamedTuple

from pyengine.app.kinds import EXERCISES, Kind, is_own, kind_of
from pyengine.app.records import (
    Record,
    attempt_of,
    checksum,
    deal_of,
    moment,
    new_record,
    shared_moves,
)
from pyengine.core.attempt import HELP, PRACTICE, RESIGN, SAW_BEST, Attempt
from pyengine.core.game import AnyGame, Deal
from pyengine.core.scoring import AnyResult, Result, Status, Summary, Tally
from pyengine.core.view import REPLAY
from pyengine.text.links import (
    game_in,
    is_exercise,
    link_text,
    names_in,
    parameters_in,
    query_in,
    without_query,
)

DAY_LENGTH = len("2027-01-01")

# One attempt, as it is played


def begin(
    deal: Deal[Any], friends_moves: Sequence[str], others: Sequence[Record], new_id: str, now: str
) -> Record:
    """A new attempt. Its clock starts from the time that the board has had on screen already."""
    record = new_record(deal, new_id, now)
    same_board = (other for other in others if game_in(other["deal"]) == deal.game.id)
    record["watched"] = max((other["watched"] for other in same_board), default=0)
    if friends_moves:
        # One visit, replayed from its drafts, may begin the player's own attempt too.
        record["id"] += "-replay"
        record["shared"] = link_text(deal, friends_moves)
        record["moves"] = " ".join(friends_moves)
        if is_help_to_see(deal, friends_moves, others):
            record["moves"] += f" {HELP}"
    return record


def is_help_to_a_friend(deal: Deal[Any], moves: Sequence[str], may_finish: bool = True) -> bool:
    """The sender is told so, and the friend is asked. A game under way needs no replay to tell."""
    most, scoring = deal.game.rules.free_moves, deal.game.scoring
    if most is not None and len(moves) > most:
        return True
    return may_finish and scoring.is_finished(scoring.summarise(deal.begin().after(moves)))


def is_help_to_see(deal: Deal[Any], moves: Sequence[str], others: Sequence[Record]) -> bool:
    """A player learns nothing from their own link, or when they have nothing left to find."""
    link = link_text(deal)
    own = [
        one
        for one in others
        if kind_of(one) in (EXERCISES if is_exercise(deal) else [Kind.GAME])
        and game_in(one["deal"]) == deal.game.id
    ]
    # Under other rules there is still something to find, unless it is the cards that were hidden.
    hides_cards = deal.game.rules.hidden_cards(deal.dealt)
    alike = (
        one
        for one in own
        if hides_cards or deal_of(one).game.variant_name == deal.game.variant_name
    )
    if any(not deal.game.view.cost_of(REPLAY, one["summary"]) for one in alike):
        return False
    attempts = (attempt_of(one) for one in own if one["deal"] == link)
    lines = (line for attempt in attempts for line in (attempt.line, attempt.best))
    if any(line.moves[: len(moves)] == tuple(moves) for line in lines):
        return False
    return is_help_to_a_friend(deal, moves)


def inherited_flags(record: Record, others: Sequence[Record]) -> list[str]:
    """The flags that the next entry will bring in, for what was seen in other attempts."""
    attempt = attempt_of(record)
    if kind_of(record) is not Kind.GAME:
        return []
    due = []
    if _is_second_sight(attempt, others):
        due.append(PRACTICE)
    if any(_carries_help(other, record) for other in others):
        due.append(HELP)
    return [flag for flag in due if flag not in attempt.flags]


def _carries_help(other: Record, record: Record) -> bool:
    """From another game of the same cards, only a sight of the best position does."""
    is_same_game = game_in(other["deal"]) == game_in(record["deal"])
    return other["took_help"] and (is_same_game or SAW_BEST in other["moves"].split())


def _is_second_sight(attempt: Attempt[Any], others: Sequence[Record]) -> bool:
    """Whether another attempt came first, or has shown cards that this one still hides."""
    unseen = attempt.rules.hidden_cards(attempt.state)
    return unseen > 0 and any(
        other["unseen"] < unseen or (attempt.is_untouched and bool(other["moves"]))
        for other in others
    )


def with_entries(
    record: Record, entries: Sequence[str], others: Sequence[Record], now: str
) -> Record:
    """The record with more in its journal. Raises IllegalMoveError."""
    before = attempt_of(record)
    flags = inherited_flags(record, others)
    entries = [entry for entry in entries if entry not in (*flags, *before.flags)]
    if not flags and not entries:
        return record
    longer = record.copy()
    longer["moves"] = " ".join([record["moves"], *flags, *entries]).lstrip()
    longer["played"] = now
    if attempt_of(longer).best_progress > before.best_progress:
        longer["summary"] = {**record["summary"], "seconds": record["watched"] // 1000}
    return longer


def time_watched(record: Record, attempt: Attempt[Any]) -> dict[str, int]:
    """The figure for a record that comes without its seconds, if it is one that is timed."""
    return {"seconds": record["watched"] // 1000} if attempt.best.moves and is_own(record) else {}


def up_to_date(record: Record) -> Record:
    """The record, with all that follows from its journal and from the searches that have ended."""
    attempt, scoring = attempt_of(record), deal_of(record).game.scoring
    summary = scoring.with_findings(attempt, record["summary"] | scoring.summarise(attempt))
    return with_summary(record, attempt, summary)


def with_summary(record: Record, attempt: Attempt[Any], summary: Summary) -> Record:
    game, record = deal_of(record).game, record.copy()
    friends_moves = shared_moves(record)
    has_moved = (attempt.steps, attempt.line.moves) != (len(friends_moves), friends_moves)
    # Cards that were entered in a winning position are no result.
    is_finished = bool(attempt.best.moves) and game.scoring.is_finished(summary)
    if attempt.best.moves and not is_finished and game.rules.legal_moves(attempt.best.state) == []:
        summary = {**summary, "dead_end": 1}
    record["summary"] = summary
    record["ended"] = (record["ended"] or record["played"]) if is_finished else None
    record["status"] = _status(has_moved, is_finished, RESIGN in attempt.flags)
    record["helped"] = attempt.helped
    record["practice"] = PRACTICE in attempt.flags
    record["took_help"] = HELP in attempt.flags
    record["unseen"] = game.rules.hidden_cards(attempt.state)
    record["check"] = checksum(record)
    return record


def _status(has_moved: bool, is_finished: bool, gave_up: bool) -> Status:
    if not has_moved:
        return "seen"
    if is_finished:
        return "finished"
    return "resigned" if gave_up else "playing"


# Days


def is_in_time(day: date, began: str) -> bool:
    """Whether a daily that was begun then can keep the streak. A friend may live a day ahead."""
    return 0 <= _days_early(day, began) <= 1


def is_too_early(day: date, began: str) -> bool:
    return _days_early(day, began) > 1


def _days_early(day: date, began: str) -> int:
    return day.toordinal() - date.fromisoformat(began[:DAY_LENGTH]).toordinal()


def can_keep_streak(deal: Deal[Any], began: str) -> bool:
    day = deal.source
    return deal.game.about["on_home"] and isinstance(day, date) and is_in_time(day, began)


class Streak(NamedTuple):
    current: int
    longest: int
    last: int  # the latest so far, even if it has ended


def streak_of(days_kept: Iterable[date], today: date) -> Streak:
    runs: dict[int, int] = {}
    for day in sorted(map(date.toordinal, days_kept)):
        runs[day] = runs.get(day - 1, 0) + 1
    # Today's deal may still be played, and tomorrow's may have been.
    current = max(runs.get(today.toordinal() + offset, 0) for offset in (-1, 0, 1))
    latest = max((day for day in runs if day <= today.toordinal()), default=0)
    return Streak(current, max(runs.values(), default=0), current or runs.get(latest, 0))


# Many results


def result_of(record: Record) -> AnyResult:
    fields: dict[str, Any] = dict(record)
    return Result._make(fields[name] for name in Result._fields)


def preference(result: AnyResult) -> tuple[bool, bool, int, bool, float, int, bool]:
    """Of a player's own attempts at a deal, the highest is the one that lists show."""
    is_finished = result.status == "finished"
    return (
        is_finished,
        is_finished and not result.practice,
        result.summary["score"],
        not result.helped,
        -result.summary.get("tries", inf),
        len(result.summary),
        result.status == "playing",
    )


def has_outcome(result: AnyResult) -> bool:
    """Whether the player has been told how it ended."""
    return result.status in ("finished", "resigned") or "dead_end" in result.summary


def as_it_will_count(result: AnyResult, same_game: Iterable[AnyResult]) -> AnyResult:
    """An overtaken attempt is practice, though it is marked only at its next move."""
    if result.practice or not result.unseen:
        return result
    cards = without_query(result.deal)
    further = (other for other in same_game if other.unseen < result.unseen)
    return result._replace(practice=any(without_query(other.deal) == cards for other in further))


class History:
    """The player's own results among those of one game, oldest first."""

    def __init__(self, results: Iterable[AnyResult]) -> None:
        own = [result for result in results if result.status != "seen" and is_own(result)]
        own.sort(key=lambda result: moment(result.began))
        # Typed deals are in no statistics, and lessons and drills are typed.
        names = names_in([result.deal for result in own])
        self._named, self._names = list(compress(own, names)), list(filter(None, names))

    def counts(self, result: AnyResult) -> bool:
        return not result.practice and result in self._named

    def tally(self, game: AnyGame) -> Tally[Any]:
        """Of this variant alone, in a game that keeps them apart."""
        attempts = [result for result in self._named if not result.practice]
        if "variants_apart" in game.about:
            attempts = [result for result in attempts if _is_of_variant(result, game)]
        unaided = [one for one in attempts if one.status == "finished" and not one.helped]
        deals = {result.deal: result for result in attempts}
        if len(deals) < len(attempts):
            for result in attempts:
                if (rival := deals[result.deal]) is not result:
                    deals[result.deal] = max(rival, result, key=preference)
        return Tally(attempts, unaided, list(deals.values()))

    def of_day(self, day: date) -> AnyResult | None:
        """The result to show for a daily, in whichever variant."""
        return max(self._dailies(day), key=preference, default=None)

    def for_today(self, today: date) -> AnyResult | None:
        """The result for Home, where one that was begun too early must not hide the daily."""
        timely = (one for one in self._dailies(today) if not is_too_early(today, one.began))
        return max(timely, key=preference, default=None)

    @cached_property
    def days_played(self) -> set[str]:
        """Their dates as links write them, among the numbers of other deals."""
        return set(self._names)

    @cached_property
    def days_kept(self) -> set[date]:
        """The days whose daily kept the streak. Practice and help are no bar to that."""
        finished = [
            (name, result.began)
            for name, result in zip(self._names, self._named, strict=True)
            if result.status == "finished"
        ]
        return {
            date.fromisoformat(day)
            for day, began in finished
            if day == began[:DAY_LENGTH]
            or ("-" in day and is_in_time(date.fromisoformat(day), began))
        }

    def _dailies(self, day: date) -> list[AnyResult]:
        return list(compress(self._named, map(str(day).__eq__, self._names)))


def _is_of_variant(result: AnyResult, game: AnyGame) -> bool:
    played = parameters_in(query_in(result.deal))
    names = (choice["id"] for choice in game.about["choices"])
    return all(played.get(name) == game.parameters.get(name) for name in names)


def days_kept_in(histories: Mapping[AnyGame, History]) -> set[date]:
    """The days of the one streak, which any of Home's dailies keeps."""
    return {
        day for game, one in histories.items() if game.about["on_home"] for day in one.days_kept
    }

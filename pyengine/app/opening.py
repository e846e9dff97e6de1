"""From a link to the attempt that it opens."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple, TypedDict

from pyengine.app import results, rivals, sharing, validation, words
from pyengine.app.costs import revealing
from pyengine.app.kinds import Kind, address_of, is_own, kind_of
from pyengine.app.play import Context, Reply, related, reply_for
from pyengine.app.records import (
    Record,
    Unreadable,
    attempt_of,
    cached_link,
    cards_key,
    deal_of,
    have_same_cards,
    is_same_attempt,
    moment,
)
from pyengine.core.attempt import RESTART, Attempt
from pyengine.core.game import Deal
from pyengine.core.page import Action, Board
from pyengine.core.scoring import Scoring, Summary
from pyengine.core.search import Search
from pyengine.core.view import NO_OPTIONS, Scene
from pyengine.language import Text, as_sentences, sentences
from pyengine.text.challenges import Challenge, read_challenge
from pyengine.text.links import link_text, parameters_of


class Route(TypedDict):
    """Where to look for the records of a link's cards."""

    game: str
    deal: str
    cards: str


class Precomputed(TypedDict):
    """A deal's opening board, with the figures that searches give it."""

    board: Board
    findings: Summary
    teaser: Text | None


class Wish(TypedDict):
    """What the player hopes to find at a link."""

    attempt: str | None  # its id
    fallback_record: object  # the record of the board that the page drew. Storage may have lost it
    agreed: bool  # to see someone's moves


class OpenWish(Wish):
    findings: Summary | None  # from `precompute`
    unreadable: Unreadable


class Found(NamedTuple):
    record: Record  # the attempt that the link opens
    stored: list[Record]  # the device's readable records of these cards
    received: Record | None  # a challenge to keep
    spoiler: Action | None  # shows the game that the link holds
    problem: Text | None  # with the link
    damaged: int
    repaired: bool


class Opened(TypedDict):
    reply: Reply
    others: list[Record]  # those that bear on it
    received: Record | None
    spoiler: Action | None
    problem: Text | None
    trouble: Text | None  # with the stored records
    repaired: bool  # whether any stored record had to be


def route(link: str) -> Route:
    deal = cached_link(link).deal
    return {"game": deal.game.id, "deal": link_text(deal), "cards": cards_key(deal)}


def precompute(link: str) -> Search[Precomputed]:
    deal = cached_link(link).deal
    attempt, game = deal.begin(), deal.game
    for search in game.scoring.searches(attempt):
        yield from search.find()
    summary = game.scoring.with_findings(attempt, game.scoring.summarise(attempt))
    scene = Scene(attempt, summary, NO_OPTIONS)
    board = game.view.board(attempt.state, scene)
    return {"board": board, "findings": summary, "teaser": game.scoring.teaser(summary)}


def open_link(link: str, wish: OpenWish, context: Context) -> Search[Opened]:
    found = yield from find(link, wish, context)
    record, unreadable = found.record, wish["unreadable"]
    others = [one for one in (*found.stored, found.received) if one and one is not record]
    others = related(record["deal"], others, context["people"])
    if kind_of(record) is Kind.LESSON and not wish["attempt"]:
        record = _set_up_again(record, context["now"])
    if wish["findings"]:
        record = {**record, "summary": wish["findings"] | record["summary"]}
    reply = reply_for(record, {**context, "others": others})
    state = deal_of(record).game.view.say_state(attempt_of(record).state)
    reply["said"] = sentences(as_sentences(reply["view"]["title"], reply["view"]["name"]), state)
    return {
        "reply": reply,
        "others": others,
        "received": found.received,
        "spoiler": found.spoiler,
        "problem": found.problem,
        "trouble": words.unreadable(unreadable["damaged"] + found.damaged, unreadable["newer"]),
        "repaired": found.repaired,
    }


def find(link: str, wish: Wish, context: Context) -> Search[Found]:
    """The attempt that is wished for, or else the latest one at this link, or else a new one."""
    (deal, moves, problem), parameters = cached_link(link), parameters_of(link)
    new_id, now = context["new_id"], context["now"]
    checked = list(map(validation.readable, context["others"]))
    stored = [one for one in checked if one and have_same_cards(link_text(deal), one["deal"])]
    fallback = validation.readable(wish["fallback_record"])
    if fallback and not any(is_same_attempt(one, fallback) for one in stored):
        stored.append(fallback)

    challenge, lost = read_challenge(parameters, deal)
    spoiler = None
    if moves and not wish["agreed"] and _would_spoil(deal, moves, stored):
        spoiler = revealing(words.WATCH_REPLAY, deal, moves, words.PLAY_IT_FIRST)
        if not challenge and (
            yield from _is_finished(deal.game.scoring, deal.begin().after(moves))
        ):
            challenge = Challenge(moves, {})
        moves = ()

    attempt_id = wish["attempt"] or (_result_to_compare(deal, stored) if challenge else None)
    # A visit that is replayed from several drafts stays with the attempt that its first one began.
    record = _latest(deal, moves, stored, attempt_id or new_id, now)
    if not record:
        record = results.begin(deal, moves, stored, new_id, now)
    elif is_outdated(deal, record, now):
        record = begin_again(deal, record, stored, new_id, now)
    received = challenge and (yield from rivals.received(deal, challenge, stored, new_id, now))
    misnumbered = words.MISNUMBERED if sharing.is_misnumbered(deal, parameters) else None
    return Found(
        record,
        stored,
        received,
        spoiler,
        as_sentences(misnumbered, problem, lost) or None,
        damaged=checked.count(None),
        repaired=any(
            one not in (None, given) for one, given in zip(checked, context["others"], strict=True)
        ),
    )


def _set_up_again(lesson: Record, now: str) -> Record:
    """A lesson that is done has nothing left to show but its start."""
    is_done = lesson["ended"] and attempt_of(lesson).line.moves
    return results.with_entries(lesson, [RESTART], (), now) if is_done else lesson


def is_outdated(deal: Deal[Any], record: Record, now: str) -> bool:
    """A look at a daily begins nothing, so its streak goes by the day on which it is played."""
    day = deal.source
    if record["status"] != "seen" or not is_own(record) or not isinstance(day, date):
        return False
    return results.is_in_time(day, record["began"]) != results.is_in_time(day, now)


def begin_again(
    deal: Deal[Any], outdated: Record, stored: Sequence[Record], new_id: str, now: str
) -> Record:
    """It has no move, but it may have had help."""
    return {**results.begin(deal, (), stored, new_id, now), "moves": outdated["moves"]}


def _is_finished(scoring: Scoring[Any, Any], attempt: Attempt[Any]) -> Search[bool]:
    """With as many searches as it takes to tell."""
    summary = scoring.summarise(attempt)
    for search in scoring.searches(attempt):
        if scoring.is_finished(summary) or not scoring.lacks_findings(summary):
            break
        yield from search.find()
        summary = scoring.with_findings(attempt, summary)
    return scoring.is_finished(summary)


def _would_spoil(deal: Deal[Any], moves: Sequence[str], stored: Sequence[Record]) -> bool:
    address = link_text(deal, moves)
    is_seen = any(one["shared"] == address for one in stored)
    return not is_seen and results.is_help_to_see(deal, moves, stored)


def _result_to_compare(deal: Deal[Any], stored: Sequence[Record]) -> str | None:
    """A friend's answer is to the game that counts, and not to a practice that was begun since."""
    own = rivals.own_finished(link_text(deal), stored)
    best = max(map(results.result_of, own), key=results.preference, default=None)
    return best.id if best else None


def _latest(
    deal: Deal[Any],
    moves: Sequence[str],
    stored: Sequence[Record],
    attempt_id: str | None,
    now: str,
) -> Record | None:
    address, day = link_text(deal, moves), deal.source
    records = [one for one in stored if address_of(one) == address]
    if isinstance(day, date) and results.is_in_time(day, now):
        # An attempt that was begun too early makes way for one that can keep the streak.
        records = [
            one
            for one in records
            if not results.is_too_early(day, one["began"])
            or (one["id"] == attempt_id and one["moves"])
        ]
    return max(
        records,
        key=lambda one: (
            not is_outdated(deal, one, now),
            one["id"] == attempt_id,
            one["status"] != "seen",
            moment(one["played"]),
        ),
        default=None,
    )

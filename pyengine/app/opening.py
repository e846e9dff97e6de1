"""From a link to the attempt that it opens."""

from collections.abc import Sequence
from datetime import date
from typing import Any, TypedDict

from pyengine.app import intake, results, rivals, sharing, words
from pyengine.app.contest import revealing
from pyengine.app.play import Context, Reply, reply_for
from pyengine.app.records import Record, Unreadable, attempt_of, cards_key, known_link, moment
from pyengine.core.attempt import Attempt
from pyengine.core.course import is_exercise
from pyengine.core.deal import Deal
from pyengine.core.search import Search
from pyengine.core.showing import NO_OPTIONS, Scene
from pyengine.core.tally import Summary
from pyengine.core.views import Action, Board
from pyengine.errors import FaceUpError
from pyengine.text.challenges import Challenge, read_challenge
from pyengine.text.links import link_text, parameters_of
from pyengine.text.words import sentences


class Route(TypedDict):
    """Where to look for the records of a link's cards."""

    game: str
    deal: str
    cards: str


class Foreseen(TypedDict):
    """A deal's opening board, with the figures that searches give it."""

    board: Board
    findings: Summary


class Arrival(TypedDict):
    wanted: str | None  # the id of an attempt
    spare: object  # the record of the board that the page drew. Storage may have lost it
    as_drawn: bool  # moves were made on that board, or on the deal if there is no spare
    agreed: bool  # to see a finished game
    findings: Summary | None  # from `foresee`
    unreadable: Unreadable


class Opened(TypedDict):
    reply: Reply
    others: list[Record]  # those that could be read
    received: Record | None  # a challenge to keep, which is among the others
    as_drawn: bool  # whether moves that were made early belong to this position
    spoiler: Action | None  # shows the finished game that the link holds
    problem: str | None  # with the link
    trouble: str | None  # with the stored records


def route(link: str) -> Route:
    deal = known_link(link).deal
    return {"game": deal.game.id, "deal": link_text(deal), "cards": cards_key(deal)}


def foresee(link: str) -> Search[Foreseen]:
    attempt = Attempt.begin(known_link(link).deal)
    game = attempt.deal.game
    for fact in game.needs(attempt):
        yield from fact.find()
    summary = game.with_findings(attempt, game.measure(attempt))
    scene = Scene(attempt, summary, NO_OPTIONS)
    return {"board": game.board(attempt.state, scene), "findings": summary}


def open_link(link: str, arrival: Arrival, context: Context) -> Search[Opened]:
    """Resume the wanted attempt, or else the latest one at this link, or else begin one."""
    (deal, moves, problem), parameters = known_link(link), parameters_of(link)
    stored = list(filter(None, map(_readable, context["others"])))
    damaged = arrival["unreadable"]["damaged"] + len(context["others"]) - len(stored)
    spare = _readable(arrival["spare"])
    if spare and not any(_is_same_attempt(one, spare) for one in stored):
        stored.append(spare)

    challenge, lost = read_challenge(parameters, deal)
    spoiler = None
    if moves and not arrival["agreed"] and (yield from _would_spoil(deal, moves, stored)):
        spoiler = revealing(words.WATCH_REPLAY, deal, moves, words.PLAY_IT_FIRST)
        challenge, moves = challenge or Challenge(moves, {}), ()

    is_misnumbered = sharing.is_misnumbered(deal, parameters)
    drew_true_board = spare is not None if arrival["spare"] else not is_misnumbered
    as_drawn = arrival["as_drawn"] and drew_true_board
    record = (
        _drawn(spare, deal, stored) if as_drawn else _latest(deal, moves, stored, arrival, context)
    ) or results.begun(deal, moves, stored, context["new_id"], context["now"])
    others = [other for other in stored if other is not record]
    if arrival["findings"]:
        record = {**record, "summary": arrival["findings"] | record["summary"]}
    received = challenge and rivals.received(
        deal, challenge, [record, *others], context["new_id"], context["now"]
    )
    if received:
        others.append(received := results.settled(received))

    reply = reply_for(record, {**context, "others": others})
    state = deal.game.say_state(attempt_of(record).state)
    reply["said"] = f"{reply['view']['title']}. {reply['view']['name']}. {state}"
    return {
        "reply": reply,
        "others": others,
        "received": received,
        "as_drawn": as_drawn,
        "spoiler": spoiler,
        "problem": sentences(words.MISNUMBERED if is_misnumbered else None, problem, lost),
        "trouble": words.unreadable(damaged, arrival["unreadable"]["newer"]),
    }


def _readable(value: object) -> Record | None:
    try:
        return intake.checked(value)
    except FaceUpError:
        return None


def _judged(attempt: Attempt[Any]) -> Search[Summary]:
    """Its figures, with as many searches as it takes to tell whether it is finished."""
    game = attempt.deal.game
    summary: Summary = game.measure(attempt)
    for fact in game.needs(attempt):
        if (attempt.line.moves and game.finished(summary)) or not game.lacks_findings(summary):
            break
        yield from fact.find()
        summary = game.with_findings(attempt, summary)
    return summary


def _would_spoil(deal: Deal[Any], moves: Sequence[str], stored: Sequence[Record]) -> Search[bool]:
    """Whether these moves finish a deal that the player has neither finished nor seen finished."""
    address = link_text(deal, moves)
    same_game = [one for one in stored if one["deal"].startswith(f"#/{deal.game.id}/")]
    same_game = [one for one in same_game if is_exercise(one["deal"]) == deal.game.is_exercise]
    if any(one["shared"] == address or (one["ended"] and not one["shared"]) for one in same_game):
        return False
    return deal.game.finished((yield from _judged(Attempt.begin(deal).after(moves))))


def _drawn(spare: Record | None, deal: Deal[Any], stored: Sequence[Record]) -> Record | None:
    """Early moves belong to the board that they were made on, though another tab has gone on."""
    if not spare:
        unplayed = (one for one in stored if not (one["moves"] or one["shared"]))
        timely = (one for one in unplayed if not _was_too_early(deal, one))
        return next((one for one in timely if one["deal"] == link_text(deal)), None)
    copies = (one for one in stored if _is_same_attempt(one, spare))
    return next((one for one in copies if one["moves"] == spare["moves"]), spare)


def _is_same_attempt(one: Record, other: Record) -> bool:
    return (one["began"], one["shared"]) == (other["began"], other["shared"])


def _latest(
    deal: Deal[Any],
    moves: Sequence[str],
    stored: Sequence[Record],
    arrival: Arrival,
    context: Context,
) -> Record | None:
    address, wanted, day = link_text(deal, moves), arrival["wanted"], deal.source
    records = [one for one in stored if (one["shared"] or one["deal"]) == address]
    if isinstance(day, date) and results.is_in_time(day, context["now"]):
        # An attempt that was begun too early makes way for one that can keep the streak.
        records = [
            record
            for record in records
            if not _was_too_early(deal, record) or (record["id"] == wanted and record["moves"])
        ]
    return max(
        records,
        key=lambda one: (one["id"] == wanted, one["status"] != "seen", moment(one["played"])),
        default=None,
    )


def _was_too_early(deal: Deal[Any], record: Record) -> bool:
    return isinstance(deal.source, date) and results.is_too_early(deal.source, record["began"])

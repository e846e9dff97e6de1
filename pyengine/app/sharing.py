"""What a player sends: a deal, a position, or a result with its challenge."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, Literal, TypedDict

from pyengine.app import rivals, words
from pyengine.app.kinds import EXERCISES, is_own, kind_of
from pyengine.app.records import Record, deal_of
from pyengine.app.results import is_help_to_a_friend, result_of
from pyengine.core.attempt import Attempt
from pyengine.core.game import Deal
from pyengine.group import ranking
from pyengine.group.entrants import challenge_from
from pyengine.language import NOTHING, Capitalised, Text, joined, plain
from pyengine.text.challenges import challenge_parameters
from pyengine.text.links import DAY_NUMBER, link_text


class SharedText(TypedDict):
    """One of the things that the sheet for sharing offers."""

    id: Literal[
        "result", "deal", "moves", "cards", "today", "yesterday", "set", "results", "standings"
    ]
    label: Text
    words: Text
    link: str
    remark: Text  # for the sender


def outgoing_link(
    deal: Deal[Any], moves: Sequence[str] = (), more: Mapping[str, str] | None = None
) -> str:
    """With a daily's number, a friend's page can draw the cards before its engine has started."""
    number = _day_number(deal)
    return link_text(deal, moves, {**({DAY_NUMBER: str(number)} if number else {}), **(more or {})})


def is_misnumbered(deal: Deal[Any], parameters: Mapping[str, str]) -> bool:
    number = _day_number(deal)
    return number is not None and parameters.get(DAY_NUMBER, str(number)) != str(number)


def _day_number(deal: Deal[Any]) -> int | None:
    return deal.game.deals.day_number(deal.source) if isinstance(deal.source, date) else None


def deal_to_share(link: str) -> SharedText:
    return {
        "id": "deal",
        "label": words.THE_DEAL,
        "words": NOTHING,
        "link": link,
        "remark": words.DEAL_LINK,
    }


def things_to_share(record: Record, attempt: Attempt[Any]) -> list[SharedText]:
    if kind_of(record) in EXERCISES:
        return []
    deal, own = deal_of(record), is_own(record)
    things = [_result(record, attempt)] if own and attempt.best.moves else []
    things.append(deal_to_share(outgoing_link(deal)))
    if moves := (attempt.best if own and record["ended"] else attempt.line).moves:
        is_help = is_help_to_a_friend(deal, moves, may_finish=bool(record["ended"]))
        remark = words.MOVES_ARE_HELP if is_help else words.MOVES_LINK
        link = outgoing_link(deal, moves)
        things.append(
            {
                "id": "moves",
                "label": words.MY_MOVES,
                "words": NOTHING,
                "link": link,
                "remark": remark,
            }
        )
    if text := deal.game.deals.write(attempt.state):
        things.append(
            {
                "id": "cards",
                "label": words.THE_CARDS,
                "words": plain(text),
                "link": "",
                "remark": NOTHING,
            }
        )
    return things


def _result(record: Record, attempt: Attempt[Any]) -> SharedText:
    """That of the best position, with its challenge."""
    deal, own = deal_of(record), rivals.entrant_of(record, attempt)
    game, summary, aid = deal.game, record["summary"], rivals.aid_of(result_of(record))
    lines = (
        words.shared_heading(game.about["title"], words.deal_name(deal)),
        game.scoring.share_text(attempt, summary),
        Capitalised(ranking.details(game, summary, aid)),
        words.before_help(game.scoring.criteria(own.summary)[0].phrase) if own.aid != aid else None,
        words.CAN_YOU_BEAT_IT,
    )
    challenge = challenge_parameters(deal, challenge_from(game, own))
    return {
        "id": "result",
        "label": words.MY_RESULT,
        "words": joined("\n", *lines),
        "link": outgoing_link(deal, more=challenge),
        "remark": NOTHING,
    }

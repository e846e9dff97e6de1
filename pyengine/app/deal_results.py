"""Everyone's results on one deal, with their replays."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypedDict

from pyengine.app import costs, results, rivals, words
from pyengine.app.people import ONESELF, People, as_known
from pyengine.app.records import Record, cached_link
from pyengine.app.standings import entrants_on
from pyengine.core.commands import Replay
from pyengine.core.game import Deal
from pyengine.core.page import Action, action, asking
from pyengine.core.scoring import Criterion
from pyengine.core.search import Search
from pyengine.core.view import REPLAY
from pyengine.group import ranking
from pyengine.group.entrants import Entrant
from pyengine.group.ranking import Merits
from pyengine.group.standings import best_of_each, standings
from pyengine.group.words import AIDS, HELP
from pyengine.language import Text, plain
from pyengine.text.buttons import KEEP_PLAYING
from pyengine.text.links import link_text
from pyengine.text.words import NONE_YET


class ResultRow(TypedDict):
    place: int
    name: Text
    remark: Text | None  # help or practice
    figures: list[Text]
    earned: int | None  # in the standings
    is_own: bool
    replay: Action | None  # another player of this device shows no moves


class DealResults(TypedDict):
    headings: list[Text]
    rows: list[ResultRow]
    attempt: str | None  # the id of the one that a replay's question is for


def deal_results(
    link: str, on_screen: Record | None, records: list[Record], people: People
) -> Search[DealResults]:
    deal = cached_link(link).deal
    if on_screen:
        records = [on_screen, *(one for one in records if one["id"] != on_screen["id"])]
    own = rivals.own_best(link, records)
    friends = as_known((yield from rivals.from_friends(link, records)).values(), people)
    # Nothing says whether two results without a nickname are one friend's.
    nameless = sorted({one.tag for one in friends if not one.nickname})
    entrants = [*([own] if own else []), *best_of_each(deal.game, _named(friends))]
    for tag in nameless:
        entrants += best_of_each(deal.game, (one for one in friends if one.tag == tag))
    players = yield from standings((yield from entrants_on([link], records, people)))
    earned = {one.entrant.tag: one.points for player in players for one in player.results}
    judged = [ranking.criteria(deal.game, one.summary, one.aid) for one in entrants]
    merits = [tuple(one.merit for one in criteria) for criteria in judged]
    places = ranking.places(merits, merits[0] if own else None)
    order = sorted(range(len(entrants)), key=places.__getitem__)
    columns = _columns(judged, [merits[at] for at in order])
    finished = rivals.own_finished(link, records)
    record = on_screen or _record_behind(own, records)
    rows: list[ResultRow] = []
    for at in order:
        one = entrants[at]
        number = nameless.index(one.tag) + 1 if nameless[1:] and one.tag in nameless else 0
        topic = Replay(
            moves=[*one.moves],
            is_own=one is own,
            nickname="" if one.nickname == ONESELF else one.nickname,
            number=number,
            is_shortcut="left_out" in one.summary,
        )
        rows.append(
            {
                "place": places[at],
                "name": words.YOU if one is own else plain(words.friend(topic["nickname"], number)),
                "remark": AIDS[one.aid] if one.aid else None,
                "figures": [judged[at][column].figure or NONE_YET for column in columns],
                "earned": earned.get(one.tag),
                "is_own": one is own,
                "replay": _replay(deal, topic, record, finished) if one.moves else None,
            }
        )
    headings = [judged[0][column].label for column in columns]
    return {"headings": headings, "rows": rows, "attempt": record["id"] if record else None}


def _named(friends: Sequence[Entrant]) -> list[Entrant]:
    return [one for one in friends if one.nickname]


def _record_behind(own: Entrant | None, records: Sequence[Record]) -> Record | None:
    return next((one for one in records if own and rivals.attempts_tag(one["id"]) == own.tag), None)


def _columns(judged: list[list[Criterion]], best_first: list[Merits]) -> list[int]:
    """Which criteria the table shows. Help stands under a name instead."""
    deciding = {found[0] for pair in pairwise(best_first) if (found := ranking.decider(*pair))}
    return [
        column
        for column, ones in enumerate(zip(*judged, strict=True))
        if ones[0].label != HELP
        and any(one.merit is not None for one in ones)
        and (column in deciding or not all(one.is_minor for one in ones))
    ]


def _replay(
    deal: Deal[Any], topic: Replay, record: Record | None, finished: Sequence[Record]
) -> Action:
    """A friend's game is shown only after asking, while it could still spoil the deal."""
    label, moves = words.replay_of(topic), topic["moves"]
    if record and (topic["is_own"] or record["ended"]):
        return costs.signed(asking(label, topic), record)
    if finished and not results.is_help_to_see(deal, moves, finished[:1]):
        return action(label, {"do": "open", "link": link_text(deal, moves), "topic": REPLAY})
    return costs.revealing(label, deal, moves, KEEP_PLAYING if record else words.PLAY_IT_FIRST)

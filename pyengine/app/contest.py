"""A challenge on the game screen: the result to beat, the verdict, and everyone's results."""

from collections.abc import Sequence
from itertools import product
from operator import itemgetter
from typing import Any, TypedDict

from pyengine.app import costs, ranking, results, rivals, words
from pyengine.app.kinds import is_own
from pyengine.app.ranking import Entrant
from pyengine.app.records import Record, deal_of
from pyengine.core.attempt import Attempt
from pyengine.core.commands import Replay
from pyengine.core.game import AnyGame, Deal
from pyengine.core.page import Action, action, asking
from pyengine.core.view import REPLAY
from pyengine.language import Phrase, Text, commas, fixed, plain, sentences
from pyengine.text.buttons import KEEP_PLAYING
from pyengine.text.links import link_text
from pyengine.text.words import NONE_YET


class RivalView(TypedDict):
    """The friend with the best result."""

    label: Phrase  # its one slot holds their name
    score: int


class StandingsRow(TypedDict):
    place: int
    name: Text
    remark: Text | None  # help or practice
    figures: list[Text]
    is_own: bool
    replay: Action


class Contest(TypedDict):
    rival: RivalView
    text: Text  # the result to beat, and later the verdict
    headings: list[Text]
    table: list[StandingsRow]


def contest(
    record: Record, attempt: Attempt[Any], others: Sequence[Record], has_result: bool
) -> Contest | None:
    friends = [rival.entrant for rival in rivals.on_show(record["deal"], others)]
    if not (friends and is_own(record)):
        return None
    game, rival, numbers = deal_of(record).game, friends[0], _numbers(friends)
    text = _ending(record, attempt, others, rival) if has_result else _to_beat(game, rival)
    score, _, *finer = ranking.criteria(game, rival.summary, rival.aid)
    label = (score.above or fixed("{name}")).filled(name=words.friend(rival.nickname, numbers[0]))
    return {
        "rival": {"label": label, "score": rival.summary["score"]},
        "text": text,
        "headings": [one.label for one in (score, *finer)],
        "table": _table(deal_of(record), record, list(zip(numbers, friends, strict=True)), others),
    }


def other_variant(record: Record, others: Sequence[Record]) -> Text | None:
    """Why a friend's challenge cannot be set against the game that the player has finished."""
    game, friends = deal_of(record).game, rivals.on_show(record["deal"], others)
    if not friends:
        return None
    played = [deal_of(one).game for one in others if one["ended"] and is_own(one)]
    variants = [one for one in played if one.id == game.id]
    for variant, choice in product(variants, game.about["choices"]):
        theirs = game.parameters.get(choice["id"], choice["default"])
        yours = variant.parameters.get(choice["id"], choice["default"])
        if theirs != yours:
            labels = choice["labels"]
            return words.other_variant(friends[0].entrant.nickname, labels[theirs], labels[yours])
    return None


def revealing(label: Text, deal: Deal[Any], moves: Sequence[str], decline: Text) -> Action:
    """A button that opens someone's game, asking first, since that is help."""
    button = action(label, {"do": "reveal", "link": link_text(deal, moves), "topic": REPLAY})
    hides_cards = deal.game.rules.hidden_cards(deal.dealt) > 0
    button["confirm"] = {
        "title": words.SEE_THEIR_GAME,
        "text": words.SPOILS_FIRST_SIGHT if hides_cards else words.SPOILS,
        "agree": words.SHOW_THEIR_GAME,
        "decline": decline,
    }
    return {**button, "helps": True}


def _numbers(friends: Sequence[Entrant]) -> list[int]:
    """Friends without a nickname are numbered, if there are several. The rest have 0."""
    nameless = sorted(friend.tag for friend in friends if not friend.nickname)
    return [
        nameless.index(friend.tag) + 1 if nameless[1:] and not friend.nickname else 0
        for friend in friends
    ]


def _to_beat(game: AnyGame, rival: Entrant) -> Text:
    score = game.scoring.criteria(rival.summary)[0].phrase
    result = commas(score, ranking.details(game, rival.summary, rival.aid))
    return words.to_beat(rival.nickname, result)


def _ending(
    record: Record, attempt: Attempt[Any], others: Sequence[Record], rival: Entrant
) -> Text:
    """After practice, the verdict is still on the game that counts."""
    game, counted = deal_of(record).game, rivals.own_best(record, others)
    if record["practice"] and counted and counted.aid != ranking.PRACTICE:
        return sentences(words.FIRST_GAME_COUNTS, _verdict(game, counted, rival))
    return _verdict(game, rivals.entrant_of(record, attempt), rival)


def _verdict(game: AnyGame, own: Entrant, rival: Entrant) -> Text:
    deciding = ranking.decider(game, own, rival)
    if not deciding:
        return words.level_with(rival.nickname)
    wins = ranking.rank_key(game, own) > ranking.rank_key(game, rival)
    if gap := own.summary["score"] - rival.summary["score"]:
        leaders_aid = (own if wins else rival).aid or ranking.UNAIDED
        return sentences(words.ahead(gap, rival.nickname), words.AID_REMARKS[leaders_aid])
    return sentences(words.tie_broken(wins, rival.nickname), deciding.tie_break)


def _table(
    deal: Deal[Any], record: Record, friends: list[tuple[int, Entrant]], others: Sequence[Record]
) -> list[StandingsRow]:
    game, own = deal.game, rivals.own_best(record, others)
    entrants = [*([(0, own)] if own else []), *friends]
    keys = [ranking.rank_key(game, entrant, own) for _, entrant in entrants]
    ranked = sorted(zip(keys, entrants, strict=True), key=itemgetter(0), reverse=True)
    finished = rivals.own_finished(record["deal"], (record, *others))[:1]
    rows: list[StandingsRow] = []
    for key, (number, entrant) in ranked:
        score, helped, *finer = ranking.criteria(game, entrant.summary, entrant.aid)
        name = words.YOU if entrant is own else words.friend(entrant.nickname, number)
        label = words.YOUR_GAME if entrant is own else words.game_of(name)
        if entrant is own or record["ended"]:
            topic = Replay(
                moves=[*entrant.moves],
                is_own=entrant is own,
                nickname=entrant.nickname,
                number=number,
            )
            replay = costs.signed(asking(label, topic), record)
        elif finished and not results.is_help_to_see(deal, entrant.moves, finished):
            replay = action(
                label, {"do": "open", "link": link_text(deal, entrant.moves), "topic": REPLAY}
            )
        else:
            replay = revealing(label, deal, entrant.moves, KEEP_PLAYING)
        rows.append(
            {
                "place": 1 + sum(other > key for other in keys),
                "name": plain(name),
                "remark": helped.figure if entrant.aid else None,
                "figures": [one.figure or NONE_YET for one in (score, *finer)],
                "is_own": entrant is own,
                "replay": replay,
            }
        )
    return rows

"""A challenge on the game screen: the result to beat, the verdict, and everyone's results."""

from collections.abc import Sequence
from itertools import combinations, product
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
from pyengine.core.scoring import Criterion
from pyengine.core.view import REPLAY
from pyengine.language import Phrase, Text, commas, plain, sentences
from pyengine.text.buttons import KEEP_PLAYING
from pyengine.text.links import link_text
from pyengine.text.words import NONE_YET


class RivalView(TypedDict):
    """The friend with the best result."""

    label: Phrase  # these two have the slots {name} and {score}
    figure: Phrase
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
    score, (label, figure) = rival.summary["score"], game.scoring.chip(rival.summary)
    label = label.filled(name=words.friend(rival.nickname, numbers[0]), score=score)
    own = rivals.own_best(record, others)
    entrants = [*([(0, own)] if own else []), *zip(numbers, friends, strict=True)]
    judged = [ranking.criteria(game, one.summary, one.aid) for _, one in entrants]
    columns = _columns(judged)
    return {
        "rival": {"label": label, "figure": figure.filled(score=score), "score": score},
        "text": text,
        "headings": [judged[0][column].label for column in columns],
        "table": _table(record, entrants, own, columns, others),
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
    found = ranking.decider(*(ranking.criteria(game, one.summary, one.aid) for one in (own, rival)))
    if not found:
        return words.level_with(rival.nickname)
    deciding, wins = found
    if gap := own.summary["score"] - rival.summary["score"]:
        leaders_aid = (own if wins else rival).aid or ranking.UNAIDED
        return sentences(words.ahead(gap, rival.nickname), words.AID_REMARKS[leaders_aid])
    return sentences(words.tie_broken(wins, rival.nickname), deciding.tie_break)


def _columns(judged: list[list[Criterion]]) -> list[int]:
    """Which criteria the table shows. Help stands under a name instead."""
    deciding = (ranking.decider(*pair) for pair in combinations(judged, 2))
    labels = [found[0].label for found in deciding if found]
    return [
        column
        for column, ones in enumerate(zip(*judged, strict=True))
        if ones[0].label != words.HELP
        and any(one.merit is not None for one in ones)
        and (ones[0].label in labels or not all(one.is_minor for one in ones))
    ]


def _table(
    record: Record,
    entrants: list[tuple[int, Entrant]],
    own: Entrant | None,
    columns: list[int],
    others: Sequence[Record],
) -> list[StandingsRow]:
    deal = deal_of(record)
    places = ranking.places(deal.game, [entrant for _, entrant in entrants], own)
    finished = rivals.own_finished(record["deal"], (record, *others))[:1]
    rows: list[StandingsRow] = []
    for place, (number, entrant) in sorted(zip(places, entrants, strict=True), key=itemgetter(0)):
        judged = ranking.criteria(deal.game, entrant.summary, entrant.aid)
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
                "place": place,
                "name": plain(name),
                "remark": words.AIDS[entrant.aid] if entrant.aid else None,
                "figures": [judged[column].figure or NONE_YET for column in columns],
                "is_own": entrant is own,
                "replay": replay,
            }
        )
    return rows

"""A challenge on the game screen: the result to beat, and the verdict."""

from collections.abc import Sequence
from itertools import product
from typing import Any, TypedDict

from pyengine.app import rivals, words
from pyengine.app.kinds import is_own
from pyengine.app.records import Record, deal_of
from pyengine.core.attempt import Attempt
from pyengine.core.game import AnyGame
from pyengine.group import ranking
from pyengine.group.entrants import HELPED, PRACTICE, Entrant
from pyengine.language import Phrase, Text, commas, sentences


class RivalView(TypedDict):
    """The friend with the best result."""

    label: Phrase  # these two have the slots {name} and {score}
    figure: Phrase
    score: int


class Contest(TypedDict):
    rival: RivalView
    text: Text  # the result to beat, and later the verdict


def contest(
    record: Record, attempt: Attempt[Any], others: Sequence[Record], has_result: bool
) -> Contest | None:
    if not (is_own(record) and (found := rivals.best_rival(record["deal"], others))):
        return None
    game, rival = deal_of(record).game, found.entrant
    text = _ending(record, attempt, others, rival) if has_result else _to_beat(game, rival)
    score, (label, figure) = rival.summary["score"], game.scoring.chip(rival.summary)
    label = label.filled(name=words.friend(rival.nickname), score=score)
    return {
        "rival": {"label": label, "figure": figure.filled(score=score), "score": score},
        "text": text,
    }


def other_variant(record: Record, others: Sequence[Record]) -> Text | None:
    """Why a friend's challenge cannot be set against the game that the player has finished."""
    game, rival = deal_of(record).game, rivals.best_rival(record["deal"], others)
    if not rival:
        return None
    played = [deal_of(one).game for one in others if one["ended"] and is_own(one)]
    variants = [one for one in played if one.id == game.id]
    for variant, choice in product(variants, game.about["choices"]):
        theirs = game.parameters.get(choice["id"], choice["default"])
        yours = variant.parameters.get(choice["id"], choice["default"])
        if theirs != yours:
            labels = choice["labels"]
            return words.other_variant(rival.entrant.nickname, labels[theirs], labels[yours])
    return None


def _to_beat(game: AnyGame, rival: Entrant) -> Text:
    score = game.scoring.criteria(rival.summary)[0].phrase
    result = commas(score, ranking.details(game, rival.summary, rival.aid))
    return words.to_beat(rival.nickname, result)


def _ending(
    record: Record, attempt: Attempt[Any], others: Sequence[Record], rival: Entrant
) -> Text:
    """After practice, or help that followed a finish, the verdict is on the result that counts."""
    game, own = deal_of(record).game, rivals.entrant_of(record, attempt)
    counted = rivals.own_best(record["deal"], others) if record["practice"] else None
    if counted and counted.aid != PRACTICE:
        return sentences(words.FIRST_GAME_COUNTS, _verdict(game, counted, rival))
    score = own.summary["score"]
    remark = words.counts_before_help(score) if score != record["summary"]["score"] else None
    return sentences(remark, _verdict(game, own, rival))


def _verdict(game: AnyGame, own: Entrant, rival: Entrant) -> Text:
    found = ranking.decider(ranking.merits_of(game, own), ranking.merits_of(game, rival))
    if not found:
        return words.level_with(rival.nickname)
    deciding, wins = found
    reason = ranking.criteria(game, own.summary, own.aid)[deciding].tie_break
    gap = own.summary["score"] - rival.summary["score"]
    if not gap:
        return sentences(words.tie_broken(wins, rival.nickname), reason)
    if wins != (gap > 0):
        return sentences(words.leads_with_less(wins, rival.nickname), reason)
    had_help = (own if wins else rival).aid == HELPED
    return sentences(words.ahead(gap, rival.nickname), words.LEAD_HAD_HELP if had_help else None)

"""What a player sends of a set: its deals, or their results for it."""

from collections.abc import Sequence
from typing import Any

from pyengine.app import group_words, rivals, words
from pyengine.app.records import Record
from pyengine.app.result_label import entrants_words
from pyengine.app.sharing import SharedText
from pyengine.core.game import Deal
from pyengine.group.entrants import Entrant, challenge_from
from pyengine.group.set_links import Sent, set_link
from pyengine.group.sets import DealSet
from pyengine.language import NOTHING, Day, Text, commas, joined, labelled

MOST_LINES = 5  # of results in a message


def set_to_share(chosen: DealSet) -> SharedText:
    return {
        "id": "set",
        "label": group_words.THE_SET,
        "words": words.shared_heading(chosen.title),
        "link": set_link(chosen),
        "remark": group_words.SET_LINK,
    }


def set_results_to_share(
    chosen: DealSet, records: Sequence[Record], last_line: Text | None
) -> SharedText | None:
    """The player's best result on each deal that they have begun, in one link."""
    found = ((deal, rivals.own_best(link, records)) for link, deal in chosen.by_link().items())
    own = [(deal, entrant) for deal, entrant in found if entrant]
    if not own:
        return None
    is_day = len(chosen.days) == 1
    lines = [_result_line(*one, is_day) for one in own] if len(own) <= MOST_LINES else []
    title = Day(chosen.days[0]) if is_day else chosen.title
    sent = [Sent(deal, challenge_from(deal.game, entrant)) for deal, entrant in own]
    return {
        "id": "results",
        "label": group_words.MY_RESULTS,
        "words": joined("\n", words.shared_heading(title), *lines, last_line),
        "link": set_link(chosen, sent),
        "remark": NOTHING,
    }


def _result_line(deal: Deal[Any], entrant: Entrant, is_of_one_day: bool) -> Text:
    game = deal.game
    title = commas(
        game.about["title"], game.variant_name if is_of_one_day else words.deal_name(deal)
    )
    stars = "⭐" * (game.scoring.outcome(entrant.summary).stars or 0)
    return joined(" ", labelled(title, entrants_words(entrant, game)), stars)

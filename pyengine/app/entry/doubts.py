"""What the page asks before it opens cards that may not be the player's own."""

from typing import Any

from pyengine.app.entry import words
from pyengine.core.game import Deal
from pyengine.core.page import CardView, Confirmation, card_view
from pyengine.language import sentences
from pyengine.reader import parse_so_far, remark_on
from pyengine.text.shortfall import absent_from


class Doubt(Confirmation):
    missing: list[CardView]


AFTER_MENDING: Doubt = {
    "title": words.MENDED_TITLE,
    "text": words.MENDED_ADVICE,
    "agree": words.PLAY_MENDED,
    "decline": words.CHECK_AGAIN,
    "missing": [],
}


def doubt_about(deal: Deal[Any], text: str) -> Doubt | None:
    """The question for cards that are no full deal, or whose text could mean another."""
    if doubt := parse_so_far(text, deal.game).doubt:
        return {**AFTER_MENDING, "text": doubt}
    remark = remark_on(deal)
    if not remark or not isinstance(deal.source, tuple):
        return None
    absent = absent_from(
        (card for pile in deal.source for card in pile), deal.game.deals.notation.decks
    )
    return {
        "title": words.DOUBT_TITLE,
        "text": sentences(remark, words.DOUBT_ADVICE),
        "agree": words.PLAY_ANYWAY,
        "decline": words.CHECK_AGAIN,
        "missing": list(map(card_view, absent)),
    }

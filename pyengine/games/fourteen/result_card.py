"""The card that shows a result at Fourteen Out."""

from pyengine.core.attempt import Attempt
from pyengine.core.page import ResultCard, figure
from pyengine.games.fourteen import result_words as words
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.scoring import Removed, tries_in
from pyengine.language import NOTHING, Text
from pyengine.text.tries import so_many_tries
from pyengine.text.words import time_text


def card_of_win(attempt: Attempt[Position], summary: Removed) -> ResultCard:
    won = words.WON_HELPED if attempt.helped else words.WON_UNAIDED
    figures = [figure(words.TIME, time_text(summary.get("seconds", 0)))]
    if count := tries_in(summary):
        return {"over": won, "headline": so_many_tries(count), "tries": count, "figures": figures}
    return {"headline": won, "figures": figures}


def card_of_furthest(attempt: Attempt[Position]) -> ResultCard:
    headline = words.GOT_FURTHEST_HELPED if attempt.helped else words.GOT_FURTHEST
    return {"headline": headline, "figures": []}


def rarity(summary: Removed) -> Text:
    return words.rarity(chance) if (chance := summary.get("chance")) else NOTHING

"""Choosing a deal: a new one, or one that some text stands for."""

from datetime import date
from itertools import count
from typing import TypedDict

from pyengine.app.entry.doubts import Doubt, doubt_about
from pyengine.core.game import Deal
from pyengine.core.search import Search
from pyengine.games import game_named
from pyengine.language import Text, as_sentences
from pyengine.reader import read_any_deal
from pyengine.text.challenges import challenge_link, read_challenge
from pyengine.text.links import link_text, parameters_of

NEW_DEALS = 1_000_000  # keeps the numbers short enough to say aloud


class Chosen(TypedDict):
    link: str
    problem: Text | None  # what was lost of a link's moves or its challenge
    doubt: Doubt | None


def new_deal(game: str, choices: dict[str, str], chance: float) -> Search[Chosen]:
    """A random deal of the kind that was chosen."""
    variant = game_named(game).variant(choices)
    matches = variant.deals.matches_choices
    for number in count(int(chance * NEW_DEALS) + 1):
        if not matches or (yield from matches(number, choices)):
            break
    return {"link": link_text(Deal(variant, number)), "problem": None, "doubt": None}


def named_deal(text: str, game: str, choices: dict[str, str], today: str) -> Chosen:
    variant = game_named(game).variant(choices)
    deal, moves, problem = read_any_deal(text, variant, date.fromisoformat(today))
    challenge, lost = read_challenge(parameters_of(text), deal)
    return {
        "link": challenge_link(deal, challenge, moves),
        "problem": as_sentences(problem, lost) or None,
        "doubt": doubt_about(deal),
    }

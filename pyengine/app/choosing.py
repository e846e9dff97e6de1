"""Choosing a deal: a new one, one by name, or one entered card by card."""

from datetime import date
from itertools import accumulate, count, pairwise
from typing import Literal, TypedDict

from pyengine.core.cards import RANKS, SUITS
from pyengine.core.deal import Deal
from pyengine.core.search import Search
from pyengine.core.views import CardView, card_view
from pyengine.games import game_named
from pyengine.games.reader import draft, read_deal
from pyengine.text.challenges import challenge_link, read_challenge
from pyengine.text.links import link_text, parameters_of
from pyengine.text.words import sentence, sentences

NEW_DEALS = 1_000_000  # keeps the numbers short enough to say aloud
MISTAKES_SHOWN = 10


class Chosen(TypedDict):
    link: str
    problem: str | None  # what was lost of a link's moves or its challenge


class DeckCard(CardView):
    used: bool


class Flaw(TypedDict):
    line: int
    message: str
    before: str
    wrong: str
    after: str


class Entry(TypedDict):
    in_columns: bool
    piles: list[list[CardView]]
    deck: list[DeckCard]
    mistakes: list[Flaw]
    missing: str | None


class TapCard(TypedDict):
    do: Literal["card"]
    face: str


class TapKey(TypedDict):
    do: Literal["back", "next-column"]


def new_deal(game: str, choices: dict[str, str], chance: float) -> Search[Chosen]:
    """A random deal of the kind that was chosen."""
    variant = game_named(game).variant(choices)
    for number in count(int(chance * NEW_DEALS) + 1):
        if (yield from variant.suits(number, choices)):
            break
    return {"link": link_text(Deal(variant, number)), "problem": None}


def named_deal(text: str, game: str, choices: dict[str, str], today: str) -> Chosen:
    variant = game_named(game).variant(choices)
    deal, moves, problem = read_deal(text, variant, date.fromisoformat(today))
    challenge, lost = read_challenge(parameters_of(text), deal)
    return {"link": challenge_link(deal, challenge, moves), "problem": sentences(problem, lost)}


def entry(text: str, game: str) -> Entry:
    """The entry screen for the text so far."""
    notation = game_named(game).notation
    piles, mistakes, missing, _ = draft(text, game_named(game))
    cards = [card for pile in piles for card in pile]
    if notation.in_columns:
        piles = piles or [[] for _ in notation.slots]
    else:
        piles = [cards[start:end] for start, end in pairwise(accumulate(notation.slots, initial=0))]
    return {
        "in_columns": notation.in_columns,
        "piles": [list(map(card_view, pile)) for pile in piles],
        "deck": [
            {**card_view(rank + suit), "used": cards.count(rank + suit) >= notation.decks}
            for suit in SUITS
            for rank in RANKS
        ],
        "mistakes": [
            {
                "line": mistake.line,
                "message": sentence(mistake.message),
                "before": text[: mistake.start].rpartition("\n")[2][-24:],
                "wrong": text[mistake.start : mistake.end][:40],
                "after": text[mistake.end :].partition("\n")[0][:24],
            }
            for mistake in mistakes[:MISTAKES_SHOWN]
        ],
        "missing": missing and sentence(missing),
    }


def tapped(text: str, game: str, tap: TapCard | TapKey) -> str:
    """The text after a tap on the entry screen."""
    lines = text.split("\n")
    if tap["do"] == "card":
        slots = game_named(game).notation.slots
        line = f"{lines[-1].rstrip()} {tap['face']}".lstrip()
        filled = sum(bool(earlier.strip()) for earlier in lines[:-1])
        is_full = len(line.split()) >= slots[min(filled, len(slots) - 1)]
        return "\n".join([*lines[:-1], line, *([""] if is_full else [])])
    if tap["do"] == "next-column":
        return f"{text}\n" if lines[-1].strip() else f"{text}:\n"
    kept = text.rstrip()
    return kept[: len(kept) - len(kept.split()[-1])].rstrip(" ") if kept else ""

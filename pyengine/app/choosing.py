"""Choosing a deal: a new one, one by name, or one entered card by card."""

from dataclasses import replace
from datetime import date

from pyengine.app.deal import Deal, Game
from pyengine.app.display import Json
from pyengine.app.poker_board import card_view
from pyengine.app.words import sentence
from pyengine.core.cards import RANKS, SUITS, Card
from pyengine.core.search import Search
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.rules import COLUMNS
from pyengine.games.fourteen.solve.difficulty import difficulty
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.poker.grid import CELLS, SIDE
from pyengine.games.poker.hands import Table
from pyengine.reading.links import holds_link, link_text
from pyengine.reading.reader import draft, read_deal

NEW_DEALS = 1_000_000  # keeps the numbers short enough to say aloud


def new_deal(game: Game, level: str, table: Table, chance: float) -> Search[Json]:
    """The link of a random deal. `level` is "easy", "medium", "hard", "winnable" or "any"."""
    number = int(chance * NEW_DEALS) + 1
    while game == "fourteen" and not (yield from _is_of_level(number, level)):
        number += 1
    return {"link": link_text(Deal(game, number, table if game == "classic" else "american"))}


def _is_of_level(number: int, level: str) -> Search[bool]:
    position = numbered_deal(number)
    if level == "winnable":
        return (yield from winning_line(position)) is not None
    return level == "any" or (yield from difficulty(position)).level == level


def named_deal(text: str, game: Game, table: Table, today: str) -> Json:
    """The link for whatever was typed, and what stopped its moves if anything did."""
    deal, moves, problem = read_deal(text, game, date.fromisoformat(today))
    if deal.game == "classic" and not holds_link(text):
        deal = replace(deal, table=table)
    return {"link": link_text(deal, moves), "problem": problem and sentence(problem)}


def entry(text: str, game: Game) -> Json:
    """The entry screen for the text so far."""
    rows, mistakes, missing = draft(text, game)
    used = {card for row in rows for card in row}
    if game == "fourteen":
        places = [list(map(card_view, row)) for row in [*rows, *[[]] * COLUMNS][:COLUMNS]]
    else:
        cards = [card_view(card) for row in rows for card in row][:CELLS]
        places = [cards[start : start + SIDE] for start in range(0, CELLS, SIDE)]
    return {
        "places": places,
        "deck": [
            card_view(rank + suit) | {"used": rank + suit in used}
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
            for mistake in mistakes[:10]
        ],
        "missing": missing and sentence(missing),
    }


def tapped(text: str, game: Game, key: Card) -> str:
    """The text after a tap on a card, on "next" (column) or on "back"."""
    if key == "back":
        kept = text.rstrip()
        return kept[: len(kept) - len(kept.split()[-1])].rstrip(" ") if kept else ""
    lines = text.split("\n")
    if key == "next":
        return f"{text}{'' if lines[-1].strip() else ':'}\n"
    line = f"{lines[-1].rstrip()} {key}".lstrip()
    filled = sum(bool(earlier.strip()) for earlier in lines[:-1])
    full = SIDE
    if game == "fourteen":
        full = len(numbered_deal(1).columns[min(filled, COLUMNS - 1)])
    return "\n".join([*lines[:-1], line]) + "\n" * (len(line.split()) >= full)

"""The poker grid of both games, for the eye and for the ear."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypedDict

from pyengine.core.page import Block, Board, CardView, card_view
from pyengine.core.rules import Rules, State
from pyengine.games.poker import words
from pyengine.games.poker.grid import CELLS, LINES, Grid, PartGrid, line_scores
from pyengine.games.poker.hands import Table, hand_of
from pyengine.language import Text, labelled

LINE_KEYS = [f"line-{line}" for line in range(len(LINES))]
RARE_TIERS = {"four of a kind": 2, "straight flush": 3, "royal flush": 4}
EXAMPLE_HANDS = (
    "TS JS QS KS AS",
    "5H 6H 7H 8H 9H",
    "8C 8D 8H 8S KD",
    "QC QD QS 4H 4S",
    "2D 6D 9D JD KD",
    "AC 2D 3S 4H 5C",
    "7C 7D 7S 2H JC",
    "JH JS 3C 3D 9S",
    "KC KH 4D 6S TH",
)


class LineEnd(TypedDict):
    name: Text
    hand: Text
    points: int
    short: Text
    tier: int  # from 0 to 4: how much of a hand it is


class HandPoints(TypedDict):
    hand: Text
    points: int


class GridBoard(Board):
    """A spot's key is its cell's number, and a line's is in LINE_KEYS."""

    cells: list[CardView | None]
    lines: list[LineEnd]
    score: int
    hands: list[HandPoints]


class Side(TypedDict):
    title: Text
    cards: list[CardView]
    marked: list[int]  # cells
    lines: list[LineEnd]


class Sides(Block):
    """Grids side by side, or a table of their lines."""

    kind: Literal["grids", "line-by-line"]
    sides: list[Side]


class ScoreRow(TypedDict):
    cards: list[CardView]
    caption: Text
    points: list[int]


class ScoreTable(Block):
    kind: Literal["score-table"]
    headings: list[Text]
    rows: list[ScoreRow]


# A move's view needs those of three grids, of which one is new.
_scores = lru_cache(maxsize=4)(line_scores)


def grid_board(grid: PartGrid, table: Table, rules: Rules[State], state: State) -> GridBoard:
    lines = line_ends(grid, table)
    return {
        "picks": rules.places_per_move,
        "legal": rules.legal_moves(state),
        "places": {str(cell): cell for cell in range(CELLS)},
        "cells": [card_view(card) if card else None for card in grid],
        "lines": lines,
        "score": sum(line["points"] for line in lines),
        "hands": [
            {"hand": words.HAND_NAMES[hand], "points": n} for hand, n in table.by_hand.items() if n
        ],
    }


def line_ends(grid: PartGrid, table: Table) -> list[LineEnd]:
    return [
        {
            "name": name,
            "hand": words.HAND_NAMES[hand],
            "short": words.SHORT_NAMES[hand],
            "points": points,
            "tier": _tier(hand, table),
        }
        for name, (hand, points) in zip(words.LINE_NAMES, _scores(grid, table), strict=True)
    ]


@lru_cache(maxsize=64)
def _tier(hand: str, table: Table) -> int:
    """Under house rules, a rare hand may be worth no more than a common one."""
    points, (flush, straight) = table.points_for(hand), map(table.points_for, ("flush", "straight"))
    if hand in RARE_TIERS and points > max(flush, straight):
        return RARE_TIERS[hand]
    return int(points >= min(flush or straight, straight))


def say_changes(before: PartGrid, after: PartGrid, table: Table) -> list[Text]:
    lines = enumerate(zip(_scores(before, table), _scores(after, table), strict=True))
    return [words.line_became(line, *new) for line, (old, new) in lines if old != new]


def side(title: Text, grid: Grid, table: Table, marked: Sequence[int] = ()) -> Side:
    """A grid for a report, under its score."""
    lines = line_ends(grid, table)
    title = labelled(title, sum(line["points"] for line in lines))
    cards = list(map(card_view, grid))
    return {"title": title, "cards": cards, "marked": list(marked), "lines": lines}


def score_table(tables: Sequence[Table]) -> ScoreTable:
    """The help's table. Every number in it comes from the scorer."""
    hands = [(hand_of(cards), cards) for cards in map(str.split, EXAMPLE_HANDS)]
    headings = [words.TABLE_NAMES[one.name] for one in tables] if tables[1:] else [words.POINTS]
    return {
        "kind": "score-table",
        "headings": [words.HAND, *headings],
        "rows": [
            {
                "caption": words.HAND_NAMES[hand],
                "cards": list(map(card_view, cards)),
                "points": [table.points_for(hand) for table in tables],
            }
            for hand, cards in hands
        ],
    }

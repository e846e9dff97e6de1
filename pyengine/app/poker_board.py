"""The poker grid of both games, for the eye and for the ear."""

from collections.abc import Iterable

from pyengine.app.display import Json
from pyengine.app.words import counted
from pyengine.core.cards import Card, card_name
from pyengine.games.poker.grid import LINES, SIDE, PartGrid, line_scores
from pyengine.games.poker.hands import POINTS, Table

LINE_NAMES = [f"{kind} {number}" for kind in ("Row", "Column") for number in range(1, SIDE + 1)]
SHORT_HANDS = {"four of a kind": "4 of a kind", "three of a kind": "3 of a kind", "nothing": ""}


def card_view(card: Card) -> Json:
    return {"card": card, "name": card_name(card)}


def cell_name(cell: int) -> str:
    return f"row {cell // SIDE + 1}, column {cell % SIDE + 1}"


def grid_view(grid: PartGrid, table: Table = "american") -> Json:
    scores = line_scores(grid, table)
    return {
        "cells": [card_view(card) if card else None for card in grid],
        "lines": [
            {
                "name": name,
                "hand": hand,
                "short": SHORT_HANDS.get(hand, hand),
                "points": points,
                "strong": points >= POINTS[table]["flush"],
            }
            for name, (hand, points) in zip(LINE_NAMES, scores, strict=True)
        ],
        "score": sum(line.points for line in scores),
    }


def say_changes(before: PartGrid, after: PartGrid, table: Table = "american") -> list[str]:
    lines = zip(LINE_NAMES, line_scores(before, table), line_scores(after, table), strict=True)
    return [
        f"{name}: {new.hand}, {counted(new.points, 'point')}."
        for name, old, new in lines
        if old != new
    ]


def cell_marks(cells: Iterable[int], mark: str) -> dict[str, str]:
    return dict.fromkeys(map(str, cells), mark)


def line_squares(grid: PartGrid, table: Table = "american") -> str:
    """How strong the lines are, sorted so that nothing of the grid is given away."""
    points = POINTS[table]
    shades = (("🟨", points["four of a kind"]), ("🟩", min(points["flush"], points["straight"])))
    scores = sorted((line.points for line in line_scores(grid, table)), reverse=True)
    return "".join(
        next((square for square, least in (*shades, ("🟦", 1)) if score >= least), "⬜")
        for score in scores
    )


def line_cards(grid: PartGrid, line: int) -> list[Card]:
    return [card for cell in LINES[line] if (card := grid[cell])]

"""The commands for one deal of Poker Solitaire."""

from argparse import Namespace
from itertools import accumulate

from pyengine.core.console import Console, Printout
from pyengine.core.game import AnyGame
from pyengine.games.poker import drawing
from pyengine.games.poker.api import classic, scoring
from pyengine.games.poker.api import puzzle as puzzles
from pyengine.games.poker.api.reading import poker_of, typed_grid
from pyengine.games.poker.classic.game import GAME as CLASSIC
from pyengine.games.poker.grid import SIDE, PartGrid, swapped
from pyengine.games.poker.hands import Table
from pyengine.games.poker.notation import read_table
from pyengine.games.poker.puzzle.game import GAME as PUZZLE
from pyengine.text.links import link_text
from pyengine.text.terminal import card_text, numbered, paragraphs, title


def score(options: Namespace, console: Console) -> Printout:
    text = console.text_of(options.deal)
    cells: PartGrid | None = typed_grid(text)
    if cells and None in cells:  # It is no deal, but a game of Classic prints such a grid.
        table: Table = options.table or "american"
        heading = f"A part-filled grid, {table.title()} table"
    else:
        heading, link, table = _read(console, text, PUZZLE, options.table)
        game = poker_of(link, PUZZLE, table)
        cells = game.grid if game.cells else game.cards
    total, lines = scoring.score(cells, table)
    grid = scored_grid(cells, table)
    return Printout(
        {"total": total, "lines": [line._asdict() for line in lines]},
        paragraphs(heading, grid, f"Total: {total}"),
    )


def puzzle(options: Namespace, console: Console) -> Printout:
    heading, link, _ = _read(console, console.text_of(options.deal), PUZZLE, "american")
    found = puzzles.puzzle(link)
    now = puzzles.puzzle_deal(link)
    now_score = scoring.score(now).total
    after_moves = [f"After the link's moves: {now_score}", scored_grid(now)]
    text = paragraphs(
        heading,
        f"As dealt: {found.dealt_score}",
        scored_grid(found.cards),
        *(after_moves if now != found.cards else []),
        f"The engine's grid: {found.grid_score}",
        scored_grid(found.grid),
        drawing.goals_sentence(found.stars),
    )
    return Printout({**found._asdict(), "current_grid": now, "current_score": now_score}, text)


def par(options: Namespace, console: Console) -> Printout:
    heading, link, _ = _read(console, console.text_of(options.deal), PUZZLE, "american")
    count, swaps, target, dealt, grid, reached = puzzles.par(link)
    steps = [
        f"{card_text(before[one])} {card_text(before[other])}"
        for before, (one, other) in zip(
            accumulate(swaps, swapped, initial=dealt), swaps, strict=False
        )
    ]
    text = paragraphs(
        heading,
        drawing.par_sentence(count, target),
        *([numbered(steps, SIDE)] if steps else []),
        scored_grid(grid),
        f"Score: {reached}",
    )
    return Printout({"par": count, "swaps": swaps, "score": reached}, text)


def best(options: Namespace, console: Console) -> Printout:
    heading, link, table = _read(console, console.text_of(options.deal), PUZZLE, options.table)
    found = puzzles.best_grid(link, table, seconds=options.seconds)
    verdict = (
        drawing.proven_sentence(found.score)
        if found.proven
        else f"Best so far: {found.score}. Not proven: allow more time with --seconds."
    )
    return Printout(found._asdict(), paragraphs(heading, scored_grid(found.grid, table), verdict))


def coach(options: Namespace, console: Console) -> Printout:
    heading, link, table = _read(console, console.text_of(options.deal), CLASSIC, options.table)
    game = classic.coach_game(link, table)
    placements = [
        f"{card_text(card)} {drawing.cell_label(cell)}"
        for card, cell in zip(game.cards, game.cells, strict=True)
    ]
    text = paragraphs(
        heading,
        "Each card, with the row and column where it went:",
        numbered(placements, SIDE),
        scored_grid(game.grid, table),
        f"Score: {game.score}",
    )
    return Printout({"cards": game.cards, "cells": game.cells, "score": game.score}, text)


def scored_grid(grid: PartGrid, table: Table = "american") -> str:
    return drawing.scored_board(grid, table).text(card_text)


def _read(
    console: Console, text: str, game: AnyGame, table: Table | None
) -> tuple[str, str, Table]:
    """A heading, the deal as a link that the API takes, and the table to score on."""
    deal, moves, _ = console.deal_in(text, game)
    table = table or read_table(deal.game.parameters.get("table", "american"))
    return f"{title(deal)}, {table.title()} table", link_text(deal, moves), table

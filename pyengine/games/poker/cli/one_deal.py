"""The commands for one deal of Poker Solitaire."""

from argparse import Namespace
from itertools import accumulate

from pyengine.core.console import Console, Printout
from pyengine.core.game import AnyGame
from pyengine.core.search import finish
from pyengine.games.poker import api
from pyengine.games.poker.classic.game import GAME as CLASSIC
from pyengine.games.poker.grid import ROWS, SIDE, PartGrid, grid_score, line_scores, swapped
from pyengine.games.poker.hands import Table
from pyengine.games.poker.notation import read_table
from pyengine.games.poker.puzzle.game import GAME as PUZZLE
from pyengine.games.poker.search.beam import beam_for
from pyengine.games.poker.search.routes import par_route
from pyengine.text.links import link_text
from pyengine.text.terminal import card_text, numbered, paragraphs, title
from pyengine.text.words import counted


def score(options: Namespace, console: Console) -> Printout:
    heading, link, table = _read(console, options.deal, PUZZLE, options.table)
    game = api.poker_of(link, PUZZLE, table)
    total, lines = api.score(game)
    grid = scored_grid(game.grid if game.cells else game.cards, table)
    return Printout(
        {"total": total, "lines": [line._asdict() for line in lines]},
        paragraphs(heading, grid, f"Total: {total}"),
    )


def puzzle(options: Namespace, console: Console) -> Printout:
    heading, link, _ = _read(console, options.deal, PUZZLE, "american")
    found = api.puzzle(link)
    now = api.puzzle_deal(link)
    now_score = api.score(now).total
    after_moves = [f"After the link's moves: {now_score}", scored_grid(now)]
    one, two, three = found.stars
    text = paragraphs(
        heading,
        f"As dealt: {found.dealt_score}",
        scored_grid(found.cards),
        *(after_moves if now != found.cards else []),
        f"The engine's grid: {found.grid_score}",
        scored_grid(found.grid),
        f"Target: {found.target}. One star at {one}, two at {two}, three at {three}.",
    )
    return Printout({**found._asdict(), "current_grid": now, "current_score": now_score}, text)


def par(options: Namespace, console: Console) -> Printout:
    heading, link, _ = _read(console, options.deal, PUZZLE, "american")
    dealt, _, annealed, _, target, _ = api.puzzle(link)
    swaps, grid = finish(par_route(finish(beam_for(dealt)), dealt, target, annealed))
    steps = [
        f"{card_text(before[one])} {card_text(before[other])}"
        for before, (one, other) in zip(
            accumulate(swaps, swapped, initial=dealt), swaps, strict=False
        )
    ]
    text = paragraphs(
        heading,
        f"Par: {counted(len(swaps), 'swap')} to the target of {target}. A shorter way may exist.",
        *([numbered(steps, SIDE)] if steps else []),
        scored_grid(grid),
        f"Score: {grid_score(grid)}",
    )
    return Printout({"par": len(swaps), "swaps": swaps, "score": grid_score(grid)}, text)


def best(options: Namespace, console: Console) -> Printout:
    heading, link, table = _read(console, options.deal, PUZZLE, options.table)
    found = api.best_grid(link, table, seconds=options.seconds)
    verdict = (
        f"Best: {found.score}. It is proven that no grid of these cards scores more."
        if found.proven
        else f"Best so far: {found.score}. Not proven: allow more time with --seconds."
    )
    return Printout(found._asdict(), paragraphs(heading, scored_grid(found.grid, table), verdict))


def coach(options: Namespace, console: Console) -> Printout:
    heading, link, table = _read(console, options.deal, CLASSIC, options.table)
    game = api.coach_game(link, table)
    placements = [
        f"{card_text(card)} r{cell // SIDE + 1}c{cell % SIDE + 1}"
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
    """Each row with its hand at its end, then the hand of each column."""
    scores = line_scores(grid, table)
    rows = (
        "".join(f" {card_text(card)} " if (card := grid[cell]) else " .. " for cell in row)
        for row in ROWS
    )
    columns = (f" column {number}".ljust(4 * SIDE) for number in range(1, SIDE + 1))
    lines = [
        f"{start} {line.points:>4}  {line.hand}"
        for start, line in zip([*rows, *columns], scores, strict=True)
    ]
    return paragraphs("\n".join(lines[:SIDE]), "\n".join(lines[SIDE:]))


def _read(
    console: Console, argument: str, game: AnyGame, table: Table | None
) -> tuple[str, str, Table]:
    """A heading, the deal as a link that the API takes, and the table to score on."""
    deal, moves, _ = console.read_deal(argument, game)
    table = table or read_table(deal.game.parameters.get("table", "american"))
    return f"{title(deal)}, {table.title()} table", link_text(deal, moves), table

"""The commands for one deal of Poker Solitaire."""

from argparse import Namespace

from pyengine import api
from pyengine.app.deal import Game
from pyengine.cli.drawing import Report, card_text, numbered, paragraphs, scored_grid, title
from pyengine.cli.inputs import read_argument
from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.hands import Table
from pyengine.reading.links import link_text
from pyengine.reading.values import poker_of


def score(options: Namespace) -> Report:
    heading, link, table = _read(options.deal, "puzzle", options.table)
    game = poker_of(link, "puzzle", table)
    total, lines = api.score(game)
    grid = scored_grid(game.grid if game.cells else game.cards, table)
    return Report(
        {"total": total, "lines": [line._asdict() for line in lines]},
        paragraphs(heading, grid, f"Total: {total}"),
    )


def puzzle(options: Namespace) -> Report:
    heading, link, _ = _read(options.deal, "puzzle", "american")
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
    return Report({**found._asdict(), "current_grid": now, "current_score": now_score}, text)


def best(options: Namespace) -> Report:
    heading, link, table = _read(options.deal, "puzzle", options.table)
    found = api.best_grid(link, table, seconds=options.seconds)
    verdict = (
        f"Best: {found.score}. It is proven that no grid of these cards scores more."
        if found.proven
        else f"Best so far: {found.score}. Not proven: allow more time with --seconds."
    )
    return Report(found._asdict(), paragraphs(heading, scored_grid(found.grid, table), verdict))


def coach(options: Namespace) -> Report:
    heading, link, table = _read(options.deal, "classic", options.table)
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
    return Report({"cards": game.cards, "cells": game.cells, "score": game.score}, text)


def _read(argument: str, game: Game, table: Table | None) -> tuple[str, str, Table]:
    """A heading, the deal as a link that the API takes, and the table to score on."""
    deal, moves, _ = read_argument(argument, game)
    table = table or deal.table
    return f"{title(deal)}, {table.title()} table", link_text(deal, moves), table

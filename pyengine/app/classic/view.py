"""The state of a Classic attempt, as the page shows it."""

from collections.abc import Iterator
from typing import Any

from pyengine.app.attempt import Attempt
from pyengine.app.classic import advice, board, review
from pyengine.app.deal import Deal
from pyengine.app.display import (
    GUIDE_MOVES,
    SHARE_RESULT,
    SKIP_GUIDE,
    Json,
    Note,
    Options,
    Presenter,
    action,
    note,
)
from pyengine.app.poker_board import line_squares
from pyengine.app.records import Summary
from pyengine.core.memory import Fact
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import POINTS
from pyengine.reading.links import link_text
from pyengine.reading.writing import grid_text

GUIDE = (
    "Tap an empty cell to place the next card. It stays where you put it.",
    "Every row and column is a poker hand. Its points show at the end of the line.",
    "A good plan: one suit down each column, and matching ranks along the rows.",
)


def needs(attempt: Attempt) -> Iterator[Fact[Any]]:
    game = board.game_of(attempt.state)
    if not game.in_hand:
        yield review.judged(game)
        yield review.coach_game(game.cards, game.table)
        yield review.best(game.cards, game.table)


def summary(attempt: Attempt, earlier: Summary) -> Summary:
    game = board.game_of(attempt.state)
    result = earlier.copy()
    result["score"] = game.score
    result["cards"] = len(game.cells)
    if finished(result):
        if found := review.judged(game).answer:
            result["given_up"] = round(found.given_up, 1)
        if coached := review.coach_game(game.cards, game.table).answer:
            result["coach"] = coached.score
        if (best := review.best(game.cards, game.table).answer) and best.proven:
            result["best"] = best.score
    return result


def finished(result: Summary) -> bool:
    return result.get("cards") == CELLS


def view(attempt: Attempt, result: Summary, options: Options) -> Json:
    game = board.game_of(attempt.state)
    over = finished(result)
    best: Json | None = None
    if "best" in result:
        best = {"score": result["best"], "proven": True}
    elif over:
        found = review.best(game.cards, game.table).answer
        best = {"score": found and max(found.score, game.score), "proven": False}
    [other] = (table for table in POINTS if table != game.table)
    switch = action(
        f"Play on the {other.capitalize()} table",
        link_text(Deal("classic", attempt.deal.source, other)),
    )
    coach = f" · coach {result['coach']}" if "coach" in result else ""
    return {
        "status": {"coach": result.get("coach"), "best": best},
        "note": _note(attempt, result, options),
        "menu": [review.REPORT, review.as_puzzle(attempt)] if over else [advice.EVERY_CELL, switch],
        "milestone": "Grid complete" if over else None,
        "result": f"🃏 {game.score} points{coach}\n{line_squares(game.grid, game.table)}",
        "cards_text": grid_text(tuple(filter(None, game.grid))) if over else None,
        "weights": game.table,
    }


def _note(attempt: Attempt, result: Summary, options: Options) -> Note:
    if finished(result):
        text = f"Final score {result['score']}{', with help' if attempt.helped else ''}."
        if "coach" in result:
            lead = result["score"] - result["coach"]
            side = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
            text += f" You are {side} the coach."
        return note(text, review.REPORT, SHARE_RESULT, review.as_puzzle(attempt), tone="good")
    if options["guide"] and len(attempt.moves) < GUIDE_MOVES:
        return note(GUIDE[len(attempt.moves)], SKIP_GUIDE)
    return note("" if attempt.moves else GUIDE[0])


PRESENTER = Presenter(
    board=board.board,
    say_move=board.say_move,
    say_state=board.say_state,
    needs=needs,
    summary=summary,
    finished=finished,
    view=view,
    advice={"hint": advice.hint, "cells": advice.every_cell},
    tours={"review": review.moves_judged, "coach": review.coach_moves, "best": review.best_moves},
    report=review.report,
)

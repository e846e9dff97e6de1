"""Classic's board."""

from typing import TypedDict

from pyengine.core.moves import Places
from pyengine.core.showing import Scene
from pyengine.core.views import CardView, Figure, Rules, ask, card_view
from pyengine.games.poker.board import (
    LINE_KEYS,
    BestScore,
    GridBoard,
    best_score,
    grid_board,
    say_changes,
    score_table,
)
from pyengine.games.poker.classic import facts, words
from pyengine.games.poker.classic.grades import grade_of
from pyengine.games.poker.classic.results import Placed, finished
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.classic.strategy import GRADING, STRATEGY
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import POINTS
from pyengine.games.poker.words import score_is

ASKS = {key: ask(key) for key in LINE_KEYS}


class Ending(TypedDict):
    """The figures of a finished game. Each is None until its search has ended."""

    has_coach: bool
    is_own: bool  # whether the grid on view is the player's
    grade: str | None
    coach: int | None
    best: BestScore


class ClassicBoard(GridBoard):
    in_hand: CardView | None
    to_place: int
    ending: Ending | None
    badge: Figure | None


def in_play(game: Classic) -> ClassicBoard:
    empty = [[cell] for cell in range(CELLS) if cell not in game.cells]
    return {
        **grid_board(game.grid, game.table, picks=1, legal=empty),
        "asks": ASKS if game.in_hand else {},
        "in_hand": card_view(game.in_hand) if game.in_hand else None,
        "to_place": len(empty),
        "ending": None,
        "badge": None,
    }


def board(game: Classic, scene: Scene[Classic, Placed]) -> ClassicBoard:
    summary = scene.summary
    if game.in_hand or not finished(summary):
        return in_play(game)
    found = facts.best(game.cards, game.table).answer
    grade = grade_of(summary["given_up"], game.table) if "given_up" in summary else None
    ending: Ending = {
        "has_coach": facts.has_coach(game),
        "is_own": game == scene.attempt.state,
        "grade": grade,
        "coach": summary.get("coach"),
        "best": best_score(summary.get("best"), found.score if found else None, summary["score"]),
    }
    return {**in_play(game), "ending": ending}


def rules() -> Rules:
    return {
        "paragraphs": list(words.RULES),
        "table": score_table(list(POINTS)),
        "essays": [STRATEGY, GRADING],
    }


def say_move(game: Classic, places: Places) -> str:
    [cell] = places
    changes = say_changes(game.grid, game.place(cell).grid, game.table)
    return " ".join([words.placed(game.next_card, cell), *changes])


def say_state(game: Classic) -> str:
    score = score_is(game.score)
    return f"{score} {words.next_card(game.in_hand)}" if game.in_hand else score

"""Classic's board."""

from pyengine.core.moves import Places
from pyengine.core.showing import Scene
from pyengine.core.views import CardView, Rules, card_view
from pyengine.games.poker.board import (
    BestScore,
    GridBoard,
    best_score,
    grid_board,
    say_changes,
    score_table,
)
from pyengine.games.poker.classic import facts, words
from pyengine.games.poker.classic.results import Placed, finished
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import POINTS
from pyengine.games.poker.words import score_is


class ClassicBoard(GridBoard):
    in_hand: CardView | None
    to_place: int
    has_coach: bool
    coach: int | None
    best: BestScore | None  # None until the grid is full


def board(game: Classic, scene: Scene[Classic, Placed]) -> ClassicBoard:
    summary, best = scene.summary, None
    if finished(summary):
        found = facts.best(game.cards, game.table).answer
        best = best_score(summary.get("best"), found.score if found else None, summary["score"])
    empty = [[cell] for cell in range(CELLS) if cell not in game.cells]
    return {
        **grid_board(game.grid, game.table, picks=1, legal=empty),
        "in_hand": card_view(game.in_hand) if game.in_hand else None,
        "to_place": len(empty),
        "has_coach": facts.has_coach(game),
        "coach": summary.get("coach"),
        "best": best,
    }


def rules() -> Rules:
    return {"paragraphs": list(words.RULES), "table": score_table(list(POINTS))}


def say_move(game: Classic, places: Places) -> str:
    [cell] = places
    changes = say_changes(game.grid, game.place(cell).grid, game.table)
    return " ".join([words.placed(game.cards[len(game.cells)], cell), *changes])


def say_state(game: Classic) -> str:
    score = score_is(game.score)
    return f"{score} {words.next_card(game.in_hand)}" if game.in_hand else score

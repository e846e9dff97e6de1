"""The Fourteen Out board, for the eye and for the ear."""

from collections import Counter

from pyengine.core.cards import RANKS, rank_of
from pyengine.core.moves import Places
from pyengine.core.showing import Scene
from pyengine.core.views import Board, CardView, Example, Rules, card_view
from pyengine.games.fourteen import words
from pyengine.games.fourteen.results import Removed
from pyengine.games.fourteen.rules import FAMILY, PAIR_SUM, PARTNER_RANK, Position
from pyengine.games.fourteen.spreads import USUAL, Spread
from pyengine.games.fourteen.strategy import HISTORY, STRATEGY, WITH_TWO_DECKS

ONE_TAP = "oneTap"


class ColumnsBoard(Board):
    """A spot's key is its card's id."""

    columns: list[list[CardView]]
    heights: list[int]  # as dealt
    partners: dict[str, str]  # the rank that each rank pairs with
    cards_left: int
    level: str | None


def board(position: Position, scene: Scene[Position, Removed]) -> ColumnsBoard:
    columns = position.columns
    drawn: ColumnsBoard = {
        "picks": 2,
        "places": {column[-1]: place for place, column in enumerate(columns) if column},
        "legal": list(map(list, position.legal_places())),
        "columns": [list(map(card_view, column)) for column in columns],
        "heights": list(map(len, scene.attempt.deal.dealt.columns)),
        "partners": PARTNER_RANK,
        "cards_left": position.cards_left,
        "level": scene.summary.get("level"),
    }
    # In a lesson or a drill, finding the pair is the task.
    if ONE_TAP in scene.options["switches"] and not scene.attempt.deal.game.is_exercise:
        drawn["completes"] = _single_partners(position)
    return drawn


def _single_partners(position: Position) -> dict[str, str]:
    pairs = [pair for move in position.legal_moves() for pair in (move, move[::-1])]
    choices = Counter(card for card, _ in pairs)
    return {card: partner for card, partner in pairs if choices[card] == 1}


def rules(spread: Spread) -> Rules:
    examples = [_example(rank) for rank in RANKS if FAMILY[rank] == rank]
    paragraphs = words.rules(len(spread.deck), spread.width, PAIR_SUM)
    essays = [STRATEGY, HISTORY] if spread == USUAL else [WITH_TWO_DECKS]
    return {"paragraphs": paragraphs, "examples": examples, "essays": essays}


def _example(rank: str) -> Example:
    low, high = rank + "S", PARTNER_RANK[rank] + "H"
    return {
        "cards": [card_view(low), card_view(high)],
        "caption": f"{rank_of(low)} + {rank_of(high)}",
    }


def say_move(position: Position, places: Places) -> str:
    columns = [position.columns[place] for place in places]
    uncovered = [column[-2] for column in columns if len(column) > 1]
    return words.removed(position.pair_at(places), uncovered)


def say_state(position: Position) -> str:
    return words.cards_left(position.cards_left)

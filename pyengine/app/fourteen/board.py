"""The Fourteen Out board, for the eye and for the ear."""

from pyengine.app.display import Json
from pyengine.app.fourteen.facts import position_of
from pyengine.app.moves import State, pair_of, pair_text, places_of
from pyengine.app.words import counted, listed
from pyengine.core.cards import card_name
from pyengine.games.fourteen.rules import Move


def board(state: State) -> Json:
    position = position_of(state)
    return {
        "columns": [
            [{"card": card, "name": card_name(card), "free": card == column[-1]} for card in column]
            for column in position.columns
        ],
        "picks": 2,
        "legal": [places_of(pair_text(position, pair)) for pair in position.legal_moves()],
        "cards_left": position.cards_left,
    }


def pair_name(pair: Move) -> str:
    return f"the {card_name(pair[0])} and the {card_name(pair[1])}"


def say_move(state: State, move: str) -> str:
    position = position_of(state)
    columns = [position.columns[place] for place in places_of(move)]
    freed = [f"the {card_name(column[-2])}" for column in columns if len(column) > 1]
    uncovering = f", uncovering {listed(freed)}" if freed else ""
    return f"Removed {pair_name(pair_of(position, move))}{uncovering}."


def say_state(state: State) -> str:
    return f"{counted(position_of(state).cards_left, 'card')} left."

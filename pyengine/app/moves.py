"""Moves of any game as short strings, which is how links and records hold them.

A letter is a place: a column in Fourteen Out, a cell in poker, with "a" first. A move is two
places, or one in Classic.
"""

from collections.abc import Iterable
from functools import reduce
from string import ascii_lowercase

from pyengine.app.deal import Deal, Game, fourteen_start, poker_start
from pyengine.errors import IllegalMoveError
from pyengine.games.fourteen.rules import COLUMNS, Move, Position
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.grid import Grid, swapped

State = Position | Grid | Classic

MOVE_LENGTH: dict[Game, int] = {"fourteen": 2, "puzzle": 2, "classic": 1}


def move_text(places: Iterable[int]) -> str:
    return "".join(ascii_lowercase[place] for place in places)


def places_of(move: str) -> list[int]:
    return [ord(letter) - ord("a") for letter in move]


def pair_text(position: Position, pair: Move) -> str:
    """The move that removes two uncovered cards."""
    return move_text(
        place for place, column in enumerate(position.columns) if column and column[-1] in pair
    )


def pair_of(position: Position, move: str) -> Move:
    """The two uncovered cards that a move names."""
    cards = []
    for place in places_of(move):
        if not (0 <= place < COLUMNS and position.columns[place]):
            raise IllegalMoveError(f"there is no card in column {place + 1}")
        cards.append(position.columns[place][-1])
    return cards[0], cards[1]


def start(deal: Deal) -> State:
    if deal.game == "fourteen":
        return fourteen_start(deal)
    cards = poker_start(deal).cards
    return Classic(cards, deal.table) if deal.game == "classic" else cards


def play(state: State, move: str) -> State:
    """The state after a move. Raises IllegalMoveError."""
    places = places_of(move)
    match state, places:
        case Position() as position, [_, _]:
            return position.play(pair_of(position, move))
        case Classic() as game, [cell]:
            return game.place(cell)
        case tuple() as grid, [first, second]:
            return swapped(grid, (first, second))
    raise IllegalMoveError(f"{move!r} is not a move in this game")


def state_after(deal: Deal, moves: Iterable[str]) -> State:
    return reduce(play, moves, start(deal))

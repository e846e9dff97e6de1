"""The moves in a link: "v1", then "n" and how many moves there are, then their letters."""

import re
from collections.abc import Sequence
from typing import Any

from pyengine.core.game import Deal
from pyengine.errors import IllegalMoveError
from pyengine.language import Text, say, say_plural
from pyengine.text.limits import quoted

HEAD = "v1n"
MOVE_LIST = re.compile(HEAD + r"([0-9]{1,6})(.*)", re.DOTALL)
OTHER_VERSION = re.compile(r"v(?!1(?![0-9]))[0-9]")
CUT_OFF = say("the link is cut off")


def move_list_text(moves: Sequence[str]) -> str:
    """
    >>> move_list_text(["ac", "bf"])
    'v1n2acbf'
    """
    return f"{HEAD}{len(moves)}{''.join(moves)}"


def read_move_list(text: str, deal: Deal[Any]) -> tuple[tuple[str, ...], Text | None]:
    """The moves that can be played, and what stopped the rest. The text is in lower case."""
    written = MOVE_LIST.fullmatch(text)
    if not written:
        return (), _stopped([], _why_unreadable(text))
    count, letters, length = int(written[1]), written[2], deal.game.rules.places_per_move
    state = deal.dealt
    moves: list[str] = []
    for place in range(0, count * length, length):
        move = letters[place : place + length]
        if len(move) < length:
            return tuple(moves), _stopped(moves, CUT_OFF)
        if not (move.isascii() and move.isalpha()):
            return tuple(moves), _stopped(moves, say("{text} is not a move", text=quoted(move)))
        try:
            state = deal.game.rules.after(state, move)
        except IllegalMoveError as error:
            return tuple(moves), _stopped(moves, error.problem)
        moves.append(move)
    if len(letters) > count * length:
        too_long = say_plural(
            "the link should end after {count} move",
            "the link should end after {count} moves",
            count,
        )
        return tuple(moves), _stopped(moves, too_long)
    return tuple(moves), None


def _why_unreadable(text: str) -> Text:
    if HEAD.startswith(text):
        return CUT_OFF
    if OTHER_VERSION.match(text):
        return say("the moves were written by another version of Face Up")
    return say("{text} is not a list of moves", text=quoted(text))


def _stopped(moves: list[str], cause: Text) -> Text:
    return say("could not go on from move {move}: {problem}", move=len(moves) + 1, problem=cause)

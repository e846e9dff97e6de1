"""What the two poker games answer alike."""

from typing import TYPE_CHECKING

from pyengine.core.game import Game
from pyengine.core.moves import State
from pyengine.core.tally import Figures
from pyengine.games.poker.notation import Rows

if TYPE_CHECKING:
    from pyengine.core.console import CommandGroup


class PokerGame(Game[State, Figures]):
    notation = Rows()
    position_is_answer = True

    def commands(self) -> "CommandGroup":
        from pyengine.games.poker.cli import COMMANDS

        return COMMANDS

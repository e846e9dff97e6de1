"""Players of Classic, measured over many deals."""

from collections.abc import Iterable
from typing import NamedTuple

from pyengine.api.drawing import Drawing, drawn
from pyengine.api.poker.classic import Player, coach_player, game_for, play_on
from pyengine.api.poker.coaches import Coach
from pyengine.api.poker.reading import AnyPoker
from pyengine.api.poker.tables import AnyTable
from pyengine.api.poker.values import Classic
from pyengine.api.trials import Comparison, Trial, several


@drawn
class PairedTrial(NamedTuple):
    """A Comparison whose rival is the coach."""

    player: Trial[Classic]
    coach: Trial[Classic]

    @property
    def difference(self) -> float:
        """How far the player's mean is above the coach's."""
        return Comparison(*self).difference

    @property
    def standard_error(self) -> float:
        """The standard error of that difference."""
        return Comparison(*self).standard_error

    def _drawing(self) -> Drawing:
        return Comparison(*self)._drawing("Coach")


def classic_trial(
    player: Player, deals: Iterable[AnyPoker], table: AnyTable | None = None
) -> Trial[Classic]:
    """Have `player(grid, card, table) -> cell` play each deal to its end."""
    played = (play_on(game, player) for game in _games(deals, table, player))
    return Trial.of(played, lambda game: game.score)


def compare_players(
    player: Player, rival: Player, deals: Iterable[AnyPoker], table: AnyTable | None = None
) -> Comparison[Classic]:
    """Have two players each play the same deals."""
    games = _games(deals, table, player, rival)
    return Comparison(classic_trial(player, games), classic_trial(rival, games))


def compare_with_coach(
    player: Player,
    numbers: Iterable[int],
    table: AnyTable | None = None,
    *,
    coach: Coach | None = None,
) -> PairedTrial:
    """Have a player and the coach play the same numbered deals."""
    return PairedTrial(*compare_players(player, coach or coach_player, numbers, table))


def _games(deals: Iterable[AnyPoker], table: AnyTable | None, *players: Player) -> list[Classic]:
    return [game_for(deal, table, *players) for deal in several(deals)]

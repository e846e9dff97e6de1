"""Players of Classic, measured over many deals."""

from collections.abc import Iterable
from typing import NamedTuple

from pyengine.api.drawing import Drawing, drawn
from pyengine.api.poker.classic import Player, coach_player, game_for, play_on
from pyengine.api.poker.coaches import Coach
from pyengine.api.poker.reading import AnyPoker
from pyengine.api.poker.tables import AnyTable
from pyengine.api.poker.values import Classic
from pyengine.api.rows import Rows
from pyengine.api.trials import Comparison, DealName, Trial, name_of, several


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

    def rows(self) -> Rows:
        """A row for each deal."""
        return Comparison(*self)._rows("coach")

    def _drawing(self) -> Drawing:
        return Comparison(*self)._drawing("Coach")


def classic_trial(
    player: Player, deals: Iterable[AnyPoker], table: AnyTable | None = None
) -> Trial[Classic]:
    """Have `player(grid, card, table) -> cell` play each deal to its end."""
    return _trial(player, *_starts(deals, table, player))


def compare_players(
    player: Player, rival: Player, deals: Iterable[AnyPoker], table: AnyTable | None = None
) -> Comparison[Classic]:
    """Have two players each play the same deals."""
    names, starts = _starts(deals, table, player, rival)
    return Comparison(_trial(player, names, starts), _trial(rival, names, starts))


def compare_with_coach(
    player: Player,
    numbers: Iterable[int],
    table: AnyTable | None = None,
    *,
    coach: Coach | None = None,
) -> PairedTrial:
    """Have a player and the coach play the same numbered deals."""
    return PairedTrial(*compare_players(player, coach or coach_player, numbers, table))


def _starts(
    deals: Iterable[AnyPoker], table: AnyTable | None, *players: Player
) -> tuple[list[DealName], list[Classic]]:
    given = several(deals)
    starts = [game_for(deal, table, *players) for deal in given]
    return list(map(name_of, given, ([start.cards] for start in starts))), starts


def _trial(player: Player, names: list[DealName], starts: list[Classic]) -> Trial[Classic]:
    games = [play_on(start, player) for start in starts]
    return Trial.of(names, (game.score for game in games), games)

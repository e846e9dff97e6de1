"""Players of Classic, measured over many deals."""

from collections.abc import Iterable

from pyengine.errors import UnreadableError
from pyengine.games.poker.api.classic import classic_deal, coached
from pyengine.games.poker.api.reading import AnyPoker
from pyengine.games.poker.api.tables import AnyTable, table_of
from pyengine.games.poker.classic.rules import USUAL_TABLE, Classic
from pyengine.games.poker.coach.play import Player, coach_player, play_on
from pyengine.games.poker.coach.trial import Comparison, PairedTrial, Trial


def classic_trial(
    player: Player, deals: Iterable[AnyPoker], table: AnyTable | None = None
) -> Trial:
    """Have `player(grid, card, table) -> cell` play each deal to its end."""
    played = tuple(play_on(game, player) for game in _games(deals, table))
    trial = Trial(tuple(game.score for game in played))
    trial.played = played
    return trial


def compare_players(
    player: Player, rival: Player, deals: Iterable[AnyPoker], table: AnyTable | None = None
) -> Comparison:
    """Have two players each play the same deals."""
    games = _games(deals, table)
    return Comparison(classic_trial(player, games), classic_trial(rival, games))


def compare_with_coach(
    player: Player, numbers: Iterable[int], table: AnyTable = USUAL_TABLE
) -> PairedTrial:
    """Have a player and the coach play the same numbered deals."""
    return PairedTrial(*compare_players(player, coach_player, numbers, coached(table_of(table))))


def _games(deals: Iterable[AnyPoker], table: AnyTable | None) -> list[Classic]:
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise TypeError(f"give several deals, such as range(1, 101), not {type(deals).__name__}")
    games = [classic_deal(deal, table) for deal in deals]
    if not games:
        raise UnreadableError("there are no deals to play")
    return games

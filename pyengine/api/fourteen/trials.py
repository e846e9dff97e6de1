"""Strategies for Fourteen Out, measured over many deals."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pyengine.api.drawing import Drawing, drawn
from pyengine.api.english import counted
from pyengine.api.fourteen.drawing import position_drawing
from pyengine.api.fourteen.reading import AnyFourteen, fourteen_deal
from pyengine.api.trials import Comparison, DealName, Trial, name_of, several
from pyengine.errors import IllegalMoveError
from pyengine.games.fourteen import words
from pyengine.games.fourteen.rules import Move, Position

# Given a position that has a legal move, a strategy names one.
Strategy = Callable[[Position], Move]


@drawn
class FourteenGame(NamedTuple):
    """A game that was played until no move was left."""

    start: Position
    moves: list[Move]
    end: Position

    def _drawing(self) -> Drawing:
        if self.end.won:
            won = f"Won in {counted(len(self.moves), 'move')}."
            return Drawing(*position_drawing(self.start).parts, won)
        return Drawing(*position_drawing(self.end).parts, str(words.stuck(self.end.cards_left)))


def fourteen_trial(strategy: Strategy, deals: Iterable[AnyFourteen]) -> Trial[FourteenGame]:
    """Have `strategy(position) -> move` play each deal. A win scores 1, so the mean is a share."""
    return _trial(strategy, *_starts(deals))


def compare_strategies(
    strategy: Strategy, rival: Strategy, deals: Iterable[AnyFourteen]
) -> Comparison[FourteenGame]:
    """Have two strategies each play the same deals."""
    names, starts = _starts(deals)
    return Comparison(_trial(strategy, names, starts), _trial(rival, names, starts))


def _starts(deals: Iterable[AnyFourteen]) -> tuple[list[DealName], list[Position]]:
    given = several(deals)
    starts = list(map(fourteen_deal, given))
    return list(map(name_of, given, (start.columns for start in starts))), starts


def _trial(
    strategy: Strategy, names: list[DealName], starts: list[Position]
) -> Trial[FourteenGame]:
    games = [_played(strategy, start) for start in starts]
    return Trial.of(names, (int(game.end.won) for game in games), games, figure="{:.1%}")


def _played(strategy: Strategy, start: Position) -> FourteenGame:
    position, moves = start, list[Move]()
    while position.legal_places():
        match strategy(position):
            case [str(first), str(second)]:
                moves.append((first, second))
            case other:
                raise IllegalMoveError(f"a strategy must return a pair of cards, not {other!r:.40}")
        position = position.play(moves[-1])
    return FourteenGame(start, moves, position)

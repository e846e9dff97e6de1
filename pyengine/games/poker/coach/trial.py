"""Measure a player over numbered deals, against the coach on the same cards."""

from collections.abc import Iterable
from math import nan, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from pyengine.games.poker.coach.play import Player, play_out
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.hands import Table


class Trial(NamedTuple):
    """The scores of one or more games.

    >>> played = Trial((100, 140))
    >>> played.games, played.mean, round(played.standard_error)
    (2, 120.0, 20)
    """

    scores: tuple[int, ...]

    @property
    def games(self) -> int:
        return len(self.scores)

    @property
    def mean(self) -> float:
        return fmean(self.scores)

    @property
    def standard_error(self) -> float:
        """The standard error of the mean. One game has none, which gives nan."""
        return stdev(self.scores) / sqrt(self.games) if self.games > 1 else nan


class PairedTrial(NamedTuple):
    """A player and the coach on the same deals, so that much of the luck cancels."""

    player: Trial
    coach: Trial

    @property
    def difference(self) -> float:
        """How far the player's mean is above the coach's."""
        return self._margins.mean

    @property
    def standard_error(self) -> float:
        """The standard error of that difference."""
        return self._margins.standard_error

    @property
    def _margins(self) -> Trial:
        pairs = zip(self.player.scores, self.coach.scores, strict=True)
        return Trial(tuple(theirs - coachs for theirs, coachs in pairs))


def trial(player: Player, numbers: Iterable[int], table: Table = "american") -> PairedTrial:
    """Have the player and the coach each play the numbered deals."""
    deals = [numbered_deal(number).cards for number in numbers]
    return PairedTrial(
        player=Trial(tuple(play_out(cards, table, player).score for cards in deals)),
        coach=Trial(tuple(play_out(cards, table).score for cards in deals)),
    )

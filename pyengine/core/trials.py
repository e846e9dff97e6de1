"""The statistics of a player's results over many deals."""

from math import nan, sqrt
from statistics import fmean, stdev
from typing import NamedTuple


class Trial(NamedTuple):
    """The scores of one or more games. With 1 for a win and 0 for a loss, the mean is a share.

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


def margins(player: Trial, rival: Trial) -> Trial:
    """The player's lead on each deal that both played. Much of the luck cancels out of it.

    >>> lead = margins(Trial((101, 203)), Trial((100, 200)))
    >>> lead.mean, round(lead.standard_error)
    (2.0, 1)
    """
    pairs = zip(player.scores, rival.scores, strict=True)
    return Trial(tuple(ours - theirs for ours, theirs in pairs))

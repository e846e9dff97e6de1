"""What players of Classic scored over many deals, alone and in pairs."""

from collections.abc import Mapping
from typing import NamedTuple

from pyengine.core import trials
from pyengine.core.display import drawn
from pyengine.games.poker.classic.rules import Classic
from pyengine.text.drawing import Drawing, Sheet


@drawn
class Trial(trials.Trial):
    """One player's scores, with the finished games as `played`."""

    played: tuple[Classic, ...] = ()

    def _drawing(self) -> Drawing:
        return _summary({"Player": self})


@drawn
class Comparison(NamedTuple):
    """Two players on the same deals, so that much of the luck cancels."""

    player: Trial
    rival: Trial

    @property
    def difference(self) -> float:
        """How far the player's mean is above the rival's."""
        return trials.margins(*self).mean

    @property
    def standard_error(self) -> float:
        """The standard error of that difference."""
        return trials.margins(*self).standard_error

    def _drawing(self) -> Drawing:
        lead = trials.margins(*self)
        return _summary({"Player": self.player, "Rival": self.rival, "Difference": lead})


@drawn
class PairedTrial(NamedTuple):
    """A Comparison whose rival is the coach."""

    player: Trial
    coach: Trial

    @property
    def difference(self) -> float:
        """How far the player's mean is above the coach's."""
        return trials.margins(*self).mean

    @property
    def standard_error(self) -> float:
        """The standard error of that difference."""
        return trials.margins(*self).standard_error

    def _drawing(self) -> Drawing:
        lead = trials.margins(*self)
        return _summary({"Player": self.player, "Coach": self.coach, "Difference": lead})


def _summary(results: Mapping[str, trials.Trial]) -> Drawing:
    rows = [
        (name, f"{trial.games:,}", f"{trial.mean:.1f}", f"{trial.standard_error:.1f}")
        for name, trial in results.items()
    ]
    return Drawing(Sheet(["", "Games", "Mean", "Standard error"], rows))

"""A player's results over many deals, alone or beside a rival's, as figures and as a table."""

from collections.abc import Callable, Iterable, Mapping
from math import nan, sqrt
from statistics import fmean, stdev
from typing import Any, Generic, NamedTuple, TypeVar

from pyengine.api.drawing import Drawing, Tabulated, drawn
from pyengine.errors import UnreadableError

Played = TypeVar("Played")


class _Scores(NamedTuple):
    scores: tuple[int, ...]


@drawn
class Trial(_Scores, Generic[Played]):
    """The scores of one or more games, with the games themselves as `played`.

    >>> trial = Trial((100, 140))
    >>> trial.games, trial.mean, round(trial.standard_error)
    (2, 120.0, 20)
    """

    # These are kept outside the tuple, which unpacks as one value.
    played: tuple[Played, ...] = ()
    _figure = "{:.1f}"

    @classmethod
    def of(
        cls, games: Iterable[Played], score: Callable[[Played], int], figure: str = _figure
    ) -> "Trial[Played]":
        played = tuple(games)
        trial = cls(tuple(map(score, played)))
        trial.played, trial._figure = played, figure
        return trial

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

    def _drawing(self) -> Drawing:
        return _table({"Player": self}, self._figure)


@drawn
class Comparison(NamedTuple, Generic[Played]):
    """Two players on the same deals, so that much of the luck cancels."""

    player: Trial[Played]
    rival: Trial[Played]

    @property
    def difference(self) -> float:
        """How far the player's mean is above the rival's."""
        return self._margins.mean

    @property
    def standard_error(self) -> float:
        """The standard error of that difference."""
        return self._margins.standard_error

    @property
    def _margins(self) -> Trial[Played]:
        pairs = zip(self.player.scores, self.rival.scores, strict=True)
        return Trial(tuple(ours - theirs for ours, theirs in pairs))

    def _drawing(self, rival: str = "Rival") -> Drawing:
        trials = {"Player": self.player, rival: self.rival, "Difference": self._margins}
        return _table(trials, self.player._figure)


def several(deals: Iterable[Played]) -> list[Played]:
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise TypeError(f"give several deals, such as range(1, 101), not {type(deals).__name__}")
    if not (listed := list(deals)):
        raise UnreadableError("there are no deals to play")
    return listed


def _table(trials: Mapping[str, Trial[Any]], figure: str) -> Drawing:
    rows = [
        (name, f"{trial.games:,}", figure.format(trial.mean), figure.format(trial.standard_error))
        for name, trial in trials.items()
    ]
    return Drawing(Tabulated(["", "Games", "Mean", "Standard error"], rows))

"""A player's results over many deals, alone or beside a rival's, as figures and as a table."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import zip_longest
from math import nan, sqrt
from statistics import fmean, stdev
from typing import Any, Generic, NamedTuple, TypeVar

from pyengine.api.drawing import Drawing, Tabulated, drawn
from pyengine.api.rows import Rows, rows_of
from pyengine.core.cards import Card, face_of
from pyengine.errors import UnreadableError
from pyengine.text.tokens import EMPTY_COLUMN

Played = TypeVar("Played")
DealName = int | date | str

TRIAL_HEADINGS = ("deal", "score")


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
    _deals: Sequence[DealName] = ()
    _figure = "{:.1f}"

    @classmethod
    def of(
        cls,
        deals: Sequence[DealName],
        scores: Iterable[int],
        played: Iterable[Played] = (),
        figure: str = _figure,
    ) -> "Trial[Played]":
        trial = cls(tuple(scores))
        trial._deals, trial.played, trial._figure = deals, tuple(played), figure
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

    def rows(self) -> Rows:
        """A row for each game."""
        return rows_of(TRIAL_HEADINGS, zip_longest(self._deals, self.scores))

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

    def rows(self) -> Rows:
        """A row for each deal."""
        return self._rows("rival")

    def _rows(self, rival: str) -> Rows:
        scores = self.player.scores, self.rival.scores, self._margins.scores
        return rows_of(comparison_headings(rival), zip_longest(self.player._deals, *scores))

    @property
    def _margins(self) -> Trial[Played]:
        pairs = zip(self.player.scores, self.rival.scores, strict=True)
        return Trial(tuple(ours - theirs for ours, theirs in pairs))

    def _drawing(self, rival: str = "Rival") -> Drawing:
        trials = {"Player": self.player, rival: self.rival, "Difference": self._margins}
        return _table(trials, self.player._figure)


def comparison_headings(rival: str) -> tuple[str, ...]:
    return "deal", "player", rival, "difference"


def name_of(deal: object, piles: Iterable[Iterable[Card]]) -> DealName:
    """What a row calls a deal: as the caller did, or else by its cards as they would be typed."""
    if isinstance(deal, DealName):
        return deal
    return "\n".join(" ".join(map(face_of, pile)) or EMPTY_COLUMN for pile in piles)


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

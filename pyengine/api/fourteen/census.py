"""The census: which of many numbered deals can be won."""

from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import sqrt
from statistics import NormalDist
from textwrap import fill
from typing import NamedTuple

from pyengine.api.drawing import Drawing, drawn
from pyengine.api.fourteen.answers import DEFAULT_SECONDS, in_time, is_winnable
from pyengine.api.fourteen.reading import Variant, chosen_spread
from pyengine.api.rows import Rows, rows_of
from pyengine.errors import NotKnownError, UnreadableError
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.scoring import NOT_KNOWN
from pyengine.games.fourteen.solve.difficulty import difficulty
from pyengine.games.fourteen.solve.furthest import furthest_line
from pyengine.games.fourteen.spreads import USUAL, Spread

MOST_DEALS_LISTED = 20


class Measured(NamedTuple):
    """What a search did not settle in time is None."""

    deal: int
    winnable: bool | None = None
    most_cards: int | None = None
    difficulty: str = NOT_KNOWN
    random_wins: float | None = None


class _Counts(NamedTuple):
    deals: int
    impossible: Sequence[int]
    unknown: Sequence[int]


@drawn
class Census(_Counts):
    """How many deals were tried, and the numbers of those that were not won."""

    # What was asked is kept outside the tuple, which unpacks as three values.
    _asked: tuple[Sequence[int], Spread, float] = (), USUAL, DEFAULT_SECONDS

    @property
    def winnable(self) -> int:
        return self.deals - len(self.impossible) - len(self.unknown)

    @property
    def share(self) -> float:
        return self.winnable / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """The share's 95% interval, wide enough for the unknown deals to go either way."""
        low, _ = wilson_interval(self.winnable, self.deals)
        _, high = wilson_interval(self.winnable + len(self.unknown), self.deals)
        return low, high

    def rows(self, *, difficulty: bool = False) -> Rows:
        """A row for each deal. The columns on its difficulty take a far longer search."""
        numbers, spread, seconds = self._asked
        if difficulty:
            return rows_of(Measured._fields, (measure(one, spread, seconds) for one in numbers))
        not_won = dict.fromkeys(self.impossible, False) | dict.fromkeys(self.unknown)
        return [{"deal": number, "winnable": not_won.get(number, True)} for number in numbers]

    def _drawing(self) -> Drawing:
        return Drawing(*summary(self))


def census(
    numbers: Iterable[int],
    variant: Variant | None = None,
    *,
    columns: int | None = None,
    seconds: float = DEFAULT_SECONDS,
) -> Census:
    """Settle each of these numbered deals."""
    spread = chosen_spread(variant, columns) or USUAL
    asked = numbers if isinstance(numbers, range) else list(numbers)
    found = tallied((number, verdict_on(number, spread, seconds)) for number in asked)
    found = Census(found.deals, list(found.impossible), list(found.unknown))
    found._asked = asked, spread, seconds
    return found


def verdict_on(number: int, spread: Spread, seconds: float) -> bool | None:
    try:
        return is_winnable(numbered_deal(number, spread), seconds)
    except NotKnownError:
        return None


def measure(number: int, spread: Spread, seconds: float) -> Measured:
    position, row = numbered_deal(number, spread), Measured(number)
    with suppress(NotKnownError):
        level, random_wins = in_time(difficulty, position, seconds)
        if level != "impossible":
            return Measured(number, True, position.cards_left, level, random_wins)
        row = Measured(number, False, None, level, random_wins)
        return row._replace(most_cards=2 * len(in_time(furthest_line, position, seconds)))
    return row


def tallied(verdicts: Iterable[tuple[int, bool | None]]) -> Census:
    """It keeps four bytes for each deal that was not won, so any range fits in memory."""
    deals, not_won = 0, {False: array("i"), None: array("i")}
    for number, verdict in verdicts:
        deals += 1
        if not verdict:
            not_won[verdict].append(number)
    if not deals:
        raise UnreadableError("there are no deals to count")
    return Census(deals, not_won[False], not_won[None])


def summary(found: Census, more: str = "") -> list[str]:
    """`more` says where the numbers that are left out can be had."""

    def some_of(numbers: Sequence[int]) -> str:
        shown = " ".join(map(str, numbers[:MOST_DEALS_LISTED])) or "none"
        unlisted = len(numbers) - MOST_DEALS_LISTED
        return f"{shown} and {unlisted:,} more{more}" if unlisted > 0 else shown

    low, high = found.interval
    at_least = "at least " if found.unknown else ""
    lines = [
        f"{at_least}{found.winnable:,} of {found.deals:,} can be won.",
        f"Winnable share: {at_least}{found.share:.2%} (95% interval {low:.2%} to {high:.2%})",
        f"Impossible: {some_of(found.impossible)}",
        *([f"Not known in the time allowed: {some_of(found.unknown)}"] if found.unknown else []),
    ]
    return [fill(line, 78) for line in lines]


def wilson_interval(wins: int, trials: int) -> tuple[float, float]:
    """The 95% interval for a share. Wilson's stays sound for few trials, or all wins.

    >>> [round(end, 4) for end in wilson_interval(81, 263)]
    [0.2553, 0.3662]
    """
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z**2 / 2) / (trials + z**2)
    reach = z * sqrt(wins * (trials - wins) / trials + z**2 / 4) / (trials + z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)

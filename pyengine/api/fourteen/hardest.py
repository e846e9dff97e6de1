"""The hardest of many deals: those that random play wins least often."""

from collections.abc import Iterable
from typing import NamedTuple

from pyengine.api.drawing import Drawing, Tabulated, drawn
from pyengine.api.fourteen.odds import win_counts
from pyengine.api.rows import Rows, rows_of
from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.fourteen.solve.some_wins import some_wins

LISTED = 10
# Each is a slower and fuller count of some of a deal's wins.
WIDTHS = (10, 100, 1000)


class DealOdds(NamedTuple):
    deal: int
    chance: float
    lines: int


@drawn
class Hardest(NamedTuple):
    """Winnable deals only."""

    deals: list[DealOdds]  # the lowest chance first
    fewest_lines: DealOdds | None

    def rows(self) -> Rows:
        """A row for each of `deals`."""
        return rows_of(DealOdds._fields, self.deals)

    def _drawing(self) -> Drawing:
        if self.fewest_lines is None:
            return Drawing("None of these deals can be won.")
        rows = [(deal, f"{1 / chance:,.0f}", f"{lines:,}") for deal, chance, lines in self.deals]
        deal, _, lines = self.fewest_lines
        return Drawing(
            Tabulated(["Deal", "Random play wins once in", "Winning lines"], rows),
            f"Deal {deal} has the fewest winning lines: {lines:,}.",
        )


class Ranking:
    """The hardest deals so far. They let it pass over most others without counting them in full."""

    def __init__(self) -> None:
        self.hardest = Hardest([], None)

    def contender(self, number: int) -> DealOdds | None:
        """A deal's odds, unless it is impossible or is proven to be out of the running."""
        dealt = numbered_deal(number)
        if finish(winning_line(dealt)) is None:
            return None
        deals, fewest = self.hardest
        if fewest and len(deals) == LISTED:
            for width in WIDTHS:
                chance, lines = finish(some_wins(dealt, width))
                if chance > deals[-1].chance and lines > fewest.lines:
                    return None
        return DealOdds(number, *win_counts(dealt).of(dealt))

    def of(self, contenders: Iterable[DealOdds | None]) -> Hardest:
        for found in filter(None, contenders):
            deals, fewest = self.hardest
            self.hardest = Hardest(
                sorted({*deals, found}, key=lambda one: (one.chance, one.deal))[:LISTED],
                min(fewest or found, found, key=lambda one: (one.lines, one.deal)),
            )
        return self.hardest


def hardest(numbers: Iterable[int]) -> Hardest:
    """Of these numbered deals, the ten winnable ones that random play is least likely to win."""
    ranking = Ranking()
    return ranking.of(map(ranking.contender, numbers))

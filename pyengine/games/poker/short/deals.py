"""A short puzzle's grid, which no single swap improves, and its goal."""

from typing import TYPE_CHECKING

from pyengine.core.deals import Source
from pyengine.core.search import Search, cached_search
from pyengine.games.poker.deals import daily_short, named_deal
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.puzzle.rules import PuzzlePosition

if TYPE_CHECKING:
    from pyengine.games.poker.search.within import Within

# Less than this from the last swap is a matter of counting pairs, and no idea.
LEAST_GAIN = 10


def grid_of(source: Source) -> Grid:
    """Typed cards lie as they are."""
    if isinstance(source, tuple):
        return source[0]
    from pyengine.games.poker.search.line_sums import climbed  # Late, to start sooner.

    return climbed(named_deal(source, daily_short).cards)


@cached_search(16)
def best_from(position: PuzzlePosition) -> "Search[Within]":
    """The most that the swaps that are left can make. From the deal, it is the goal."""
    from pyengine.games.poker.search.within import best_within

    yield  # A first import is a slice's work by itself.
    return (yield from best_within(position.grid, position.swaps_left or 0, position.table))


def is_worth_solving(dealt: PuzzlePosition) -> Search[bool]:
    from pyengine.games.poker.search.within import last_swap_gains

    yield
    return (yield from last_swap_gains(dealt.grid, dealt.swaps_left or 0, LEAST_GAIN))

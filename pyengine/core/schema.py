"""What each figure in a stored summary may hold, and which of them a challenge carries."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

LARGEST_FIGURE = 9_999
LONGEST_SECONDS = 10**9

Test = Callable[[object], bool]


def whole(least: int = 0, most: int = LARGEST_FIGURE) -> Test:
    return lambda value: type(value) is int and least <= value <= most


def decimal(least: int = 0) -> Test:
    """JavaScript writes 49.0 as 49, so a whole number will do."""
    is_whole = whole(least)
    return lambda value: (
        least <= value <= LARGEST_FIGURE if type(value) is float else is_whole(value)
    )


def one_of(names: Collection[str]) -> Test:
    return lambda value: isinstance(value, str) and value in names


class Field(NamedTuple):
    fits: Test = whole()
    letter: str = ""  # in a challenge, for a figure that its moves cannot show
    needs: tuple[str, ...] = ()  # the figures that must be there with it
    is_goal: bool = False  # whether `is_finished` needs it. If a link lacks it, a search finds it


Schema = Mapping[str, Field]  # by the figure's name. One that is not listed is a count

COUNT = Field()
LEFT_OUT = "s"  # the letter for how many moves a link has saved by a shortcut
TIMED: Schema = {"seconds": Field(whole(most=LONGEST_SECONDS), letter="t")}


def fitting(schema: Schema, summary: Mapping[str, Any]) -> dict[str, Any]:
    """The figures that are as the schema says.

    >>> fitting({"par": Field(needs=("swaps",))}, {"score": 5, "par": 9, "swaps": "12"})
    {'score': 5}
    """
    fit = {name: value for name, value in summary.items() if schema.get(name, COUNT).fits(value)}
    return {
        name: value
        for name, value in fit.items()
        if all(other in fit for other in schema.get(name, COUNT).needs)
    }

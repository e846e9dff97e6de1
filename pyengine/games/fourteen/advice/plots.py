"""How a game's prospects rose and fell. There is no plot of a game too large to visit."""

from collections.abc import Sequence
from math import log

from pyengine.core.page import Bar
from pyengine.core.search import Search
from pyengine.games.fourteen.advice import words
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.searches import leftovers_of
from pyengine.games.fourteen.solve.wins import count_wins
from pyengine.games.fourteen.view import Plot
from pyengine.language import Text, plain

# In a lost game the chances above nothing begin at this height, to leave room for the drop.
ABOVE_LOST = 0.25


def of_chance(states: Sequence[Position], dots: list[int]) -> Search[Plot | None]:
    """On a scale of logarithms, since a chance may be one in millions."""
    if (counts := (yield from count_wins(states[0]))) is None:
        return None
    chances = [counts.of(position).chance for position in states]
    lowest = min(*filter(None, chances), 0.5)
    floor = 0.0 if chances[-1] else ABOVE_LOST
    heights = [chance and 1 - (1 - floor) * log(chance) / log(lowest) for chance in chances]
    levels = [_level(words.odds(1), 1), _level(words.odds(lowest), floor)]
    if floor:
        levels.append(_level(words.odds(0), 0))
    return {
        "kind": "plot",
        "title": words.CHANCE_PLOT,
        "heights": heights,
        "levels": levels,
        "dots": dots,
        "spoken": words.plot_spoken(words.odds(chances[0]), words.odds(chances[-1])),
    }


def of_cards(states: Sequence[Position], dots: list[int]) -> Search[Plot | None]:
    """For a deal that cannot be won: the most cards that could go in all."""
    if (facts := (yield from leftovers_of(states[0]).find())) is None:
        return None
    most = [states[0].cards_left - facts.of(position).fewest for position in states]
    high, low = most[0], most[-1]
    if high == low:
        return None
    return {
        "kind": "plot",
        "title": words.CARDS_PLOT,
        "heights": [(cards - low) / (high - low) for cards in most],
        "levels": [_level(plain(high), 1), _level(plain(low), 0)],
        "dots": dots,
        "spoken": words.plot_spoken(high, low),
    }


def _level(label: Text, height: float) -> Bar:
    return {"label": label, "value": height}

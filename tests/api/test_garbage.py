"""No search leaves objects that refer to each other.

The page collects such garbage seldom, and a move would wait while it all went at once.
"""

import gc

import pytest

import pyengine

SEARCHES = {
    "verdict": lambda number: pyengine.solve(number),
    "two decks": lambda number: pyengine.solve(pyengine.fourteen_deal(number, "juvenile")),
    "level": lambda number: pyengine.level(number),
    "proof": lambda number: pyengine.explain(number),
    "odds": lambda number: pyengine.odds(number),
    "drill": lambda number: pyengine.fourteen_drill(number),
    "best grid": lambda number: pyengine.best_grid(number),
    "within": lambda number: pyengine.best_within(number, 3),
    "par": lambda number: pyengine.par(number, 60),
    "coach": lambda number: pyengine.classic_review(pyengine.coach_game(number)),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_leaves_nothing_for_the_collector(name):
    SEARCHES[name](3)  # Imports leave some, once.
    gc.disable()
    try:
        gc.collect(0)
        SEARCHES[name](21)
        assert gc.collect(0) == 0
    finally:
        gc.enable()

"""The Poker Puzzle, put together from its parts."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from pyengine.core.about import About
from pyengine.core.deals import Deals, Hardness
from pyengine.core.game import Game
from pyengine.core.rules import Rules
from pyengine.core.search import Search
from pyengine.core.view import Questions, View
from pyengine.games.poker.board import ScoreTable, Sides
from pyengine.games.poker.deals import (
    PUZZLE_MASK,
    daily_puzzle,
    dealing,
    fingerprint,
    named_deal,
    puzzle_source,
)
from pyengine.games.poker.grid import Grid, grid_score, swapped, swaps_between
from pyengine.games.poker.notation import Rows, grid_text
from pyengine.games.poker.puzzle import searches, view, words
from pyengine.games.poker.puzzle.scoring import SCORING, Reached
from pyengine.text.buttons import ANSWER_SHEET
from pyengine.text.links import ORIGIN, origin_of

# So few swaps give little away, and a target is very seldom so near.
FREE_SWAPS = 4

ABOUT: About = {
    "title": words.TITLE,
    "blurb": words.BLURB,
    "rule": words.RULE,
    "emblem": ["QD", "KD", "AD"],
    "on_home": True,
    "board": "swaps",
    "typing": words.TYPING,
    "choices": [],
    "switches": [],
    "dealing": dealing(day_mask=PUZZLE_MASK),
    "borrowed": words.FROM_CLASSIC,
    "credit": words.CREDIT,
}


RULES: Rules[Grid] = Rules(
    places_per_move=2,
    legal_moves=lambda grid: None,
    play=swapped,
    progress=lambda dealt, grid: grid_score(grid),
    free_moves=FREE_SWAPS,
    shortcut=swaps_between,
)


def _hardness(number: int) -> Search[Hardness]:
    par = len((yield from searches.par(number).find()).swaps)
    return Hardness((par,), words.par_of(par))


DEALS: Deals[Grid] = Deals(
    deal=lambda source: named_deal(source, daily_puzzle).cards,
    notation=Rows(),
    write=grid_text,
    fingerprint=fingerprint,
    hardness=_hardness,
)


def _questions() -> Questions[Grid]:
    from pyengine.games.poker.puzzle import hints, walkthroughs  # Late, to start sooner.

    return {
        "hint": hints.hint,
        "nudge": hints.nudge,
        "par": walkthroughs.along_par,
        "search": walkthroughs.annealing_run,
        "best": walkthroughs.to_best_grid,
        "compare": walkthroughs.compare,
        ANSWER_SHEET: walkthroughs.answer_sheet,
    }


def _variant(parameters: Mapping[str, str]) -> Game[Grid, Reached]:
    """Typed cards may be said to be those of a Daily classic."""
    day = origin_of(parameters)
    if not isinstance(day, date):
        return GAME
    deals = DEALS._replace(borrowed_from=lambda cards: day if cards == puzzle_source(day) else None)
    return replace(GAME, parameters={ORIGIN: str(day)}, deals=deals)


VIEW = View(
    board_type=view.PuzzleBoard,
    board=view.board,
    message=view.message,
    how_to_play=view.how_to_play,
    questions=_questions,
    say_move=view.say_move,
    say_state=view.say_state,
    menu=view.menu,
    cost_of=view.cost_of,
    paper=view.paper,
    page_types=(ScoreTable, Sides),
)
GAME = Game("puzzle", ABOUT, RULES, DEALS, SCORING, VIEW, read_variant=_variant)

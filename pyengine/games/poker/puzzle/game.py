"""The Poker Puzzle, put together from its parts."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from pyengine.core.about import About, Detail
from pyengine.core.deals import Deals, Hardness
from pyengine.core.game import Game
from pyengine.core.page import figure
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
from pyengine.games.poker.hands import AMERICAN, HANDS, NAMED_TABLES, Table
from pyengine.games.poker.notation import Rows, grid_text, read_table, table_parameters
from pyengine.games.poker.puzzle import searches, view, words
from pyengine.games.poker.puzzle.rules import RULES, PuzzlePosition
from pyengine.games.poker.puzzle.scoring import SCORING, Reached
from pyengine.games.poker.words import HAND_NAMES, TABLE, VARIANT_NAMES
from pyengine.text.buttons import ANSWER_SHEET
from pyengine.text.links import ORIGIN, origin_of


def _explained(table: Table) -> Detail:
    worths = (figure(HAND_NAMES[hand], table.points_for(hand)) for hand in HANDS[:-1])
    return {"text": words.HOUSE_RULES[table.name], "figures": list(worths)}


ABOUT: About = {
    "title": words.TITLE,
    "blurb": words.BLURB,
    "rule": words.RULE,
    "emblem": ["QD", "KD", "AD"],
    "on_home": True,
    "board": "swaps",
    "typing": words.TYPING,
    "choices": [
        {
            "id": "table",
            "setting": "puzzleTable",
            "legend": TABLE,
            "labels": {table.name: VARIANT_NAMES[table.name] for table in NAMED_TABLES},
            "details": {table.name: _explained(table) for table in NAMED_TABLES[1:]},
            "default": AMERICAN.name,
            "in_link": True,
        }
    ],
    "variants_apart": True,
    "switches": [],
    "dealing": dealing(day_mask=PUZZLE_MASK),
    "borrowed": words.FROM_CLASSIC,
    "credit": words.CREDIT,
}


def _deals(table: Table, day: date | None) -> Deals[PuzzlePosition]:
    """Typed cards may be said to be those of a day's Classic."""

    def hardness(number: int) -> Search[Hardness]:
        par = len((yield from searches.par(number, table).find()).swaps)
        return Hardness((par,), words.par_of(par))

    return Deals(
        deal=lambda source: PuzzlePosition(named_deal(source, daily_puzzle).cards, table),
        notation=Rows(),
        write=lambda position: grid_text(position.grid),
        fingerprint=lambda dealt: fingerprint(dealt.grid),
        hardness=hardness,
        borrowed_from=lambda cards: day if day and cards == puzzle_source(day) else None,
    )


def _questions() -> Questions[PuzzlePosition]:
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


VIEW = View(
    board_type=view.PuzzleBoard,
    board=view.board,
    message=view.message,
    how_to_play=partial(view.how_to_play, AMERICAN),
    questions=_questions,
    say_move=view.say_move,
    say_state=view.say_state,
    menu=view.menu,
    cost_of=view.cost_of,
    paper=view.paper,
    page_types=(ScoreTable, Sides),
)


def _variant(parameters: Mapping[str, str]) -> Game[PuzzlePosition, Reached]:
    table, origin = read_table(parameters.get("table"), NAMED_TABLES), origin_of(parameters)
    day = origin if isinstance(origin, date) else None
    return Game(
        "puzzle",
        ABOUT,
        RULES,
        _deals(table, day),
        SCORING,
        VIEW._replace(how_to_play=partial(view.how_to_play, table)),
        parameters={**table_parameters(table), **({ORIGIN: str(day)} if day else {})},
        variant_name=None if table == AMERICAN else VARIANT_NAMES[table.name],
        read_variant=_variant,
    )


GAME = _variant({})

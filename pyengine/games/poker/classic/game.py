"""Poker Classic, put together from its parts. Its variants are the tables of points."""

from functools import partial

from pyengine.core.about import About
from pyengine.core.commands import OfPart
from pyengine.core.deals import Deals
from pyengine.core.game import Game
from pyengine.core.view import Questions, View
from pyengine.games.poker.board import ScoreTable, Sides
from pyengine.games.poker.classic import view, words
from pyengine.games.poker.classic.rules import GAME_ID, RULES, ClassicPosition
from pyengine.games.poker.classic.scoring import SCORING, Placed
from pyengine.games.poker.coach import WEIGHTS
from pyengine.games.poker.deals import (
    CLASSIC_PREFIX,
    daily_classic,
    dealing,
    fingerprint,
    named_deal,
)
from pyengine.games.poker.grid import LINES
from pyengine.games.poker.hands import AMERICAN, TABLES, Table
from pyengine.games.poker.notation import Rows, grid_text, read_table, table_parameters
from pyengine.games.poker.words import TABLE, VARIANT_NAMES
from pyengine.text.buttons import ANSWER_SHEET

ABOUT: About = {
    "title": words.TITLE,
    "blurb": words.BLURB,
    "rule": words.RULE,
    "emblem": ["JC", "JH"],
    "on_home": True,
    "board": "placings",
    "typing": words.TYPING,
    "choices": [
        {
            "id": "table",
            "legend": TABLE,
            "labels": {table.name: VARIANT_NAMES[table.name] for table in TABLES},
            "detail": words.TABLE_DETAIL,
            "default": AMERICAN.name,
            "in_link": True,
        }
    ],
    "switches": [],
    "dealing": dealing(day_prefix=CLASSIC_PREFIX),
}


def questions_in_play() -> Questions[ClassicPosition]:
    from pyengine.games.poker.classic.advice import hints, lines  # Late, to start sooner.

    numbers = range(len(LINES))
    return {
        "hint": hints.hint,
        "cells": hints.every_cell,
        **{OfPart(view.OUTLOOK, line): partial(lines.line_outlook, line) for line in numbers},
        **{OfPart(view.HANDS, line): partial(lines.line_hands, line) for line in numbers},
    }


def _questions() -> Questions[ClassicPosition]:
    from pyengine.games.poker.classic.advice import review

    return {
        **questions_in_play(),
        "report": review.report,
        "review": review.moves_judged,
        "coach": review.coach_moves,
        "best": review.best_moves,
        ANSWER_SHEET: review.answer_sheet,
    }


VIEW = View(
    board_type=view.ClassicBoard,
    board=view.board,
    message=view.message,
    how_to_play=view.how_to_play,
    questions=_questions,
    say_move=view.say_move,
    say_state=view.say_state,
    menu=view.menu,
    cost_of=view.cost_of,
    paper=view.paper,
    page_types=(ScoreTable, Sides, view.ClassicNote, view.Sum, view.Costliest, view.Outlook),
)


def _on_table(table: Table) -> Game[ClassicPosition, Placed]:
    deals: Deals[ClassicPosition] = Deals(
        deal=lambda source: ClassicPosition(named_deal(source, daily_classic).cards, table),
        notation=Rows(),
        write=lambda game: None if game.in_hand else grid_text(tuple(filter(None, game.grid))),
        fingerprint=lambda dealt: fingerprint(dealt.cards),
    )
    return Game(
        GAME_ID,
        ABOUT,
        RULES,
        deals,
        SCORING._replace(data_file=WEIGHTS[table]),
        VIEW,
        parameters=table_parameters(table),
        variant_name=None if table == AMERICAN else VARIANT_NAMES[table.name],
        read_variant=lambda parameters: _on_table(read_table(parameters.get("table"))),
    )


GAME = _on_table(AMERICAN)

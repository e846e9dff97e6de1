"""Fourteen Out, put together from its parts."""

from functools import partial

from pyengine.core.about import About
from pyengine.core.game import Game
from pyengine.core.view import Questions, View
from pyengine.games.fourteen import view, words
from pyengine.games.fourteen.deals import dealing, deals_in
from pyengine.games.fourteen.rules import RULES, Position
from pyengine.games.fourteen.scoring import SCORING
from pyengine.games.fourteen.spreads import USUAL

ABOUT: About = {
    "title": words.TITLE,
    "blurb": words.BLURB,
    "rule": words.OPENING,
    "emblem": ["9S", "5H"],
    "on_home": True,
    "board": "columns",
    "typing": words.TYPING,
    "choices": [
        {
            "id": "level",
            "legend": words.LEVEL,
            "labels": words.LEVELS | words.OTHER_DEALS,
            "detail": words.LEVEL_DETAIL,
            "default": "winnable",
            "rising": ["easy", "medium", "hard"],
            "in_link": False,
        }
    ],
    "switches": [
        {"id": view.ONE_TAP, "label": words.ONE_TAP, "detail": words.ONE_TAP_DETAIL},
        {"id": view.WARN, "label": words.WARN, "detail": words.WARN_DETAIL, "helps": True},
    ],
    "dealing": dealing(USUAL),
}


def _questions() -> Questions[Position]:
    from pyengine.games.fourteen.advice.questions import QUESTIONS  # Late, to start sooner.

    return QUESTIONS


VIEW = View(
    board_type=view.ColumnsBoard,
    board=view.board,
    message=view.message,
    how_to_play=partial(view.how_to_play, USUAL),
    questions=_questions,
    say_move=view.say_move,
    say_state=view.say_state,
    menu=view.menu,
    after_giving_up=view.after_giving_up,
    cost_of=view.cost_of,
    paper=view.paper,
    page_types=(view.ColumnsNote, view.Pairs, view.Plot, view.Cases),
)
GAME = Game(USUAL.game_id, ABOUT, RULES, deals_in(USUAL), SCORING, VIEW)

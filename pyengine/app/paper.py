"""Deals and their answers, for paper. What it costs to see them is in paper_bill.py."""

from contextlib import suppress
from typing import TypedDict

from pyengine.app import words
from pyengine.app.opening import precompute
from pyengine.app.records import cached_link
from pyengine.app.sharing import outgoing_link
from pyengine.core.attempt import PRACTICE
from pyengine.core.page import Board, Paper, Report
from pyengine.core.search import Search
from pyengine.core.view import NO_OPTIONS, Review, Scene
from pyengine.errors import NotKnownError
from pyengine.language import Text
from pyengine.text.buttons import ANSWER_SHEET


class Sheet(TypedDict):
    """One deal, as dealt, with the cards that it hides."""

    game: str
    name: Text
    link: str  # for a friend
    board: Board
    paper: Paper
    data_file: str | None  # to be loaded before its answer is asked for


def paper_sheet(link: str) -> Search[Sheet]:
    found = yield from precompute(link)
    deal = cached_link(link).deal
    scene = Scene(deal.begin().after([PRACTICE]), found["findings"], NO_OPTIONS)
    return {
        "game": deal.game.id,
        "name": words.deal_name(deal),
        "link": outgoing_link(deal),
        "board": found["board"],
        "paper": deal.game.view.paper(scene),
        "data_file": deal.game.scoring.data_file,
    }


def paper_answer(link: str) -> Search[Report | None]:
    """None if the game prints no answers, or if its search ran out of time."""
    deal = cached_link(link).deal
    if question := deal.game.view.questions().get(ANSWER_SHEET):
        with suppress(NotKnownError):
            answer = yield from question(deal.begin())
            assert isinstance(answer, Review)
            return {"title": answer.title, "blocks": list(answer.blocks)}
    return None

"""A finished Classic game: its luck and skill, the coach's game and the best grid."""

from dataclasses import replace
from heapq import nlargest
from itertools import accumulate

from pyengine.core.attempt import Attempt
from pyengine.core.page import Note, asking, buttons, figure, marked, note, paragraph
from pyengine.core.rules import move_text
from pyengine.core.search import Search
from pyengine.core.view import Review, Sheet, Step, Walkthrough
from pyengine.errors import FaceUpError
from pyengine.games.poker.board import Sides, side
from pyengine.games.poker.classic import coaching, searches, words
from pyengine.games.poker.classic.advice.hints import AS_GOOD
from pyengine.games.poker.classic.advice.reasons import reason_for
from pyengine.games.poker.classic.advice.words import loses_about, why_not_there
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.scoring import whole_split
from pyengine.games.poker.classic.view import (
    BEST_GRID,
    COACH_GAME,
    REVIEW,
    Costliest,
    Sum,
    as_puzzle,
)
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.words import best_title, most_found, most_possible
from pyengine.language import Text, sentences

COSTLIEST_SHOWN = 3


def report(attempt: Attempt[ClassicPosition]) -> Search[Review]:
    game = _finished_game(attempt)
    found = yield from searches.judged(game).find()
    opening, luck, lost = whole_split(game.score, found.opening, found.given_up)
    figures = [
        figure(words.EXPECTED, opening),
        figure(words.LUCK, words.signed(luck)),
        figure(words.LOST, words.signed(-lost)),
        figure(words.YOUR_SCORE, game.score),
    ]
    lead, menu = buttons(
        asking(words.EVERY_MOVE, "review"), COACH_GAME, BEST_GRID, as_puzzle(attempt)
    )
    blocks = [Sum(kind="sum", figures=figures), paragraph(words.GRADE_IS_FOR_LOSSES), lead]
    return Review(words.LUCK_AND_SKILL, [*blocks, *_costliest(found), menu])


def moves_judged(attempt: Attempt[ClassicPosition]) -> Search[Walkthrough]:
    game = _finished_game(attempt)
    found = yield from searches.judged(game).find()
    steps = []
    for made, (before, turn) in enumerate(zip(attempt.line.states, found.turns, strict=False)):
        steps.append(Step(made, _judged(before, turn)))
        yield
    end = Step(CELLS, note(words.final_score(game.score), REVIEW))
    return Walkthrough(words.YOUR_MOVES, attempt.line.moves, [*steps, end])


def coach_moves(attempt: Attempt[ClassicPosition]) -> Search[Walkthrough]:
    game = _finished_game(attempt)
    coached = yield from searches.coach_game(game.cards, game.table).find()
    walkthrough = _placements(words.COACH_GAME, coached, words.coach_scores(coached.score))
    return walkthrough._replace(plays=True)


def best_moves(attempt: Attempt[ClassicPosition]) -> Search[Walkthrough]:
    game = _finished_game(attempt)
    found = yield from searches.best(game.cards, game.table).find()
    laid = replace(game, cells=tuple(map(found.grid.index, game.cards)))
    end = most_possible(found.score) if found.proven else most_found(found.score)
    return _placements(best_title(found.proven), laid, end)._replace(first=CELLS)


def answer_sheet(attempt: Attempt[ClassicPosition]) -> Search[Sheet]:
    game = _finished_game(attempt)
    coached = yield from searches.coach_game(game.cards, game.table).find()
    found = yield from searches.best(game.cards, game.table).find()
    grids = {
        words.COACH_GAME: tuple(filter(None, coached.grid)),
        best_title(found.proven): found.grid,
    }
    sides = Sides(
        kind="grids", sides=[side(name, grid, game.table) for name, grid in grids.items()]
    )
    return Sheet(Review(words.ANSWER_TITLE, [paragraph(words.coach_scored(coached.score)), sides]))


def cards_sheet(attempt: Attempt[ClassicPosition]) -> Search[Sheet]:
    """To ask for it is what puts the cards to come on the first page."""
    yield
    return Sheet()


def _finished_game(attempt: Attempt[ClassicPosition]) -> ClassicPosition:
    if attempt.state.in_hand:
        raise FaceUpError(words.STILL_HIDDEN)
    return attempt.state


def _costliest(found: coaching.Judgement) -> list[Costliest]:
    """Nothing, if no move lost points."""
    worst = nlargest(COSTLIEST_SHOWN, enumerate(found.turns), key=lambda move: move[1].given_up)
    actions = [
        asking(words.costly_move(made, turn.card, turn.given_up), "review", made)
        for made, turn in worst
        if turn.given_up > AS_GOOD
    ]
    block: Costliest = {
        "kind": "costliest",
        "title": words.COSTLIEST,
        "actions": actions,
        "expected": [found.opening, *(turn.expected for turn in found.turns)],
        "luck": list(accumulate((turn.luck for turn in found.turns), initial=found.opening)),
    }
    return [block] if actions else []


def _judged(before: ClassicPosition, turn: coaching.Turn) -> Note:
    marks, said = (
        marked([turn.cell], "played"),
        [words.went_to(len(before.cells), turn.card, turn.cell)],
    )
    if turn.given_up <= AS_GOOD:
        return note(sentences(*said, words.NO_CELL_BETTER), REVIEW, marks=marks)
    reason = reason_for(before.grid, turn.card, before.table, turn.best_cell, turn.cell)
    said += [loses_about(turn.given_up), why_not_there(turn.best_cell, reason)]
    return note(sentences(*said), REVIEW, marks=marks | marked([turn.best_cell], "hint"))


def _placements(title: Text, game: ClassicPosition, end: Text) -> Walkthrough:
    steps = [
        Step(made, note(words.goes_to(card, cell), marks=marked([cell], "played")))
        for made, (card, cell) in enumerate(zip(game.cards, game.cells, strict=True))
    ]
    return Walkthrough(title, list(move_text(game.cells)), [*steps, Step(CELLS, note(end, REVIEW))])

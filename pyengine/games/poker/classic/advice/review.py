"""A finished Classic game: its luck and skill, the coach's game and the best grid."""

from dataclasses import replace
from heapq import nlargest
from itertools import accumulate
from math import fsum

from pyengine.core.attempt import Attempt
from pyengine.core.page import Note, asking, buttons, figure, marked, note, paragraph
from pyengine.core.rules import move_text
from pyengine.core.search import Search
from pyengine.core.view import Review, Step, Walkthrough
from pyengine.errors import FaceUpError
from pyengine.games.poker.board import Sides, side
from pyengine.games.poker.classic import coaching, searches, words
from pyengine.games.poker.classic.advice.hints import AS_GOOD
from pyengine.games.poker.classic.advice.reason_words import against_played, explained, is_better_by
from pyengine.games.poker.classic.advice.reasons import reason_for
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
    return Review(words.LUCK_AND_SKILL, [*blocks, *_costliest(game, found), menu])


def moves_judged(attempt: Attempt[ClassicPosition]) -> Search[Walkthrough]:
    game = _finished_game(attempt)
    found = yield from searches.judged(game).find()
    *losses, close_calls = _losses(game, found)
    steps = []
    for made, (before, turn) in enumerate(zip(attempt.line.states, found.turns, strict=False)):
        steps.append(Step(made, _judged(before, turn, losses[made]), place=words.move_of(made)))
        yield
    rest = words.close_calls(close_calls) if close_calls else None
    end = _end(sentences(words.final_score(game.score), rest))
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


def answer_sheet(attempt: Attempt[ClassicPosition]) -> Search[Review]:
    game = attempt.dealt
    coached = yield from searches.coach_game(game.cards, game.table).find()
    found = yield from searches.best(game.cards, game.table).find()
    grids = {
        words.COACH_GAME: tuple(filter(None, coached.grid)),
        best_title(found.proven): found.grid,
    }
    sides = Sides(
        kind="grids", sides=[side(name, grid, game.table) for name, grid in grids.items()]
    )
    return Review(words.ANSWER_TITLE, [paragraph(words.coach_scored(coached.score)), sides])


def _finished_game(attempt: Attempt[ClassicPosition]) -> ClassicPosition:
    if attempt.state.in_hand:
        raise FaceUpError(words.STILL_HIDDEN)
    return attempt.state


def _losses(game: ClassicPosition, found: coaching.Judgement) -> list[int]:
    """The points that each move lost, and last the close calls together. They make the total."""
    clear = [turn.given_up if turn.given_up > AS_GOOD else 0 for turn in found.turns]
    close = fsum(turn.given_up for turn in found.turns if turn.given_up <= AS_GOOD)
    *_, total = whole_split(game.score, found.opening, found.given_up)
    return coaching.whole_shares([*clear, close], total)


def _costliest(game: ClassicPosition, found: coaching.Judgement) -> list[Costliest]:
    """Nothing, if no move lost points."""
    worst = nlargest(COSTLIEST_SHOWN, enumerate(found.turns), key=lambda move: move[1].given_up)
    losses = _losses(game, found)
    actions = [
        asking(words.costly_move(made, turn.card, losses[made]), "review", made)
        for made, turn in worst
        if losses[made]
    ]
    block: Costliest = {
        "kind": "costliest",
        "title": words.COSTLIEST,
        "actions": actions,
        "expected": [found.opening, *(turn.expected for turn in found.turns)],
        "luck": list(accumulate((turn.luck for turn in found.turns), initial=found.opening)),
    }
    return [block] if actions else []


def _judged(before: ClassicPosition, turn: coaching.Turn, lost: int) -> Note:
    card, cell, best, *_ = turn
    if not lost:
        text = sentences(words.went_to(card, cell), words.NO_CELL_BETTER)
        return note(text, REVIEW, marks=marked([cell], "played"))
    said = explained(is_better_by(best, lost), reason_for(before, best, cell), best, "hint", REVIEW)
    return against_played(said, cell)


def _placements(title: Text, game: ClassicPosition, end: Text) -> Walkthrough:
    steps = [
        Step(
            made,
            note(words.goes_to(card, cell), marks=marked([cell], "played")),
            place=words.move_of(made),
        )
        for made, (card, cell) in enumerate(zip(game.cards, game.cells, strict=True))
    ]
    return Walkthrough(title, list(move_text(game.cells)), [*steps, _end(end)])


def _end(text: Text) -> Step:
    return Step(CELLS, note(text, REVIEW), place=words.GRID_FULL)

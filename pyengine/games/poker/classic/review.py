"""A finished Classic game: its luck and skill, the coach's game and the best grid."""

from dataclasses import replace
from heapq import nlargest

from pyengine.core.attempt import Attempt
from pyengine.core.moves import move_text
from pyengine.core.search import Search
from pyengine.core.showing import Review, Stop, Tour
from pyengine.core.views import Action, Curve, Note, asking, figure, marked, note
from pyengine.errors import FaceUpError
from pyengine.games.poker.classic import facts, words
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.classic.view import ALL_KNOWN, REVIEW
from pyengine.games.poker.coach import review
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.words import BEST, FOUND, YOU

NOTICEABLE = 0.05  # less than this rounds to nothing given up
COSTLIEST_SHOWN = 3


def report(attempt: Attempt[Classic]) -> Search[Review]:
    game = _finished_game(attempt)
    found = yield from facts.judged(game).find()
    coached = yield from facts.coach_game(game.cards, game.table).find()
    highest = yield from facts.best(game.cards, game.table).find()
    say_split = words.lucky if found.luck >= 0 else words.unlucky
    split = say_split(abs(found.luck), found.given_up)
    return Review(
        {
            "title": words.LUCK_AND_SKILL,
            "text": f"{words.expected_at_first(found.opening)} {split}",
            "figures": [
                figure(YOU, game.score),
                figure(words.COACH, coached.score),
                figure(BEST if highest.proven else FOUND, highest.score),
            ],
            "curve": _curve(found),
            "moments": {"title": words.COSTLIEST, "actions": _costliest(found)},
            "actions": [
                asking(words.EVERY_MOVE, "review"),
                asking(words.COACH_GAME, "coach"),
                ALL_KNOWN,
            ],
        }
    )


def moves_judged(attempt: Attempt[Classic]) -> Search[Tour]:
    game = _finished_game(attempt)
    found = yield from facts.judged(game).find()
    stops = [Stop(made, _judged(made, turn)) for made, turn in enumerate(found.turns)]
    end = Stop(CELLS, note(words.final_score(game.score), REVIEW))
    return Tour(words.YOUR_MOVES, attempt.line.moves, [*stops, end])


def coach_moves(attempt: Attempt[Classic]) -> Search[Tour]:
    game = _finished_game(attempt)
    coached = yield from facts.coach_game(game.cards, game.table).find()
    tour = _placements(words.COACH_GAME, coached, words.coach_scores(coached.score))
    return tour._replace(plays=True)


def best_moves(attempt: Attempt[Classic]) -> Search[Tour]:
    game = _finished_game(attempt)
    found = yield from facts.best(game.cards, game.table).find()
    laid = replace(game, cells=tuple(map(found.grid.index, game.cards)))
    end = words.most_possible(found.score) if found.proven else words.most_found(found.score)
    return _placements(words.ALL_KNOWN, laid, end)._replace(first=CELLS)


def _finished_game(attempt: Attempt[Classic]) -> Classic:
    if attempt.state.in_hand:
        raise FaceUpError(words.STILL_HIDDEN)
    return attempt.state


def _costliest(found: review.Review) -> list[Action]:
    worst = nlargest(COSTLIEST_SHOWN, enumerate(found.turns), key=lambda move: move[1].given_up)
    return [
        asking(words.costly_move(made, turn.card, turn.given_up), "review", made)
        for made, turn in worst
        if turn.given_up >= NOTICEABLE
    ]


def _curve(found: review.Review) -> Curve:
    expected, by_luck = [found.opening], [found.opening]
    for turn in found.turns:
        expected.append(turn.expected)
        by_luck.append(by_luck[-1] + turn.luck)
    return {"expected": expected, "luck": by_luck}


def _judged(made: int, turn: review.Turn) -> Note:
    marks, verdict = marked([turn.cell], "played"), words.NO_CELL_BETTER
    if turn.given_up >= NOTICEABLE:
        marks |= marked([turn.best_cell], "hint")
        verdict = words.cell_was_better(turn.best_cell, turn.given_up)
    return note(f"{words.went_to(made, turn.card, turn.cell)} {verdict}", REVIEW, marks=marks)


def _placements(title: str, game: Classic, end: str) -> Tour:
    stops = [
        Stop(made, note(words.goes_to(card, cell), marks=marked([cell], "played")))
        for made, (card, cell) in enumerate(zip(game.cards, game.cells, strict=True))
    ]
    back = [REVIEW] if facts.has_coach(game) else []
    return Tour(title, list(move_text(game.cells)), [*stops, Stop(CELLS, note(end, *back))])

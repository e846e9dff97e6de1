"""Playing a drill: the score is 1 once a winning move has been found."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pyengine.core.attempt import RESIGN, Attempt
from pyengine.core.course import Drills, Rating
from pyengine.core.game import Deal
from pyengine.core.page import Note, note
from pyengine.core.scoring import Result
from pyengine.core.search import CachedSearch, Search, finish
from pyengine.core.view import FREE, HELPS, Message, Scene
from pyengine.games.fourteen import searches, view
from pyengine.games.fourteen import words as game_words
from pyengine.games.fourteen.advice import words
from pyengine.games.fourteen.advice.notes import cost_of_move, merit_note, wrong_move_note
from pyengine.games.fourteen.course import drills
from pyengine.games.fourteen.course.drills import Analysis, analysis
from pyengine.games.fourteen.game import GAME
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.scoring import Removed
from pyengine.language import NOTHING, sentences
from pyengine.text.words import RIGHT

MOST_CASES_FROM_A_GAME = 8


def _progress(dealt: Position, state: Position) -> int:
    """The search is a short one, and has nearly always ended before the player answers."""
    if dealt.cards_left - state.cards_left != GAME.rules.places_per_move:
        return 0
    return int(state in map(dealt.play, finish(searches.winning_moves(dealt).find())))


def _searches(attempt: Attempt[Position]) -> Iterator[CachedSearch[Any]]:
    yield analysis(attempt.dealt)
    yield searches.winning_line(attempt.state)
    yield searches.last_winnable(attempt)
    if searches.has_just_lost(attempt):
        yield cost_of_move(attempt, len(attempt.line.moves) - 1)


def _rating(dealt: Position) -> Rating | None:
    found = analysis(dealt).answer
    return Rating(found.theme, found.difficulty) if found and found.theme else None


def _board(position: Position, scene: Scene[Position, Removed]) -> view.ColumnsBoard:
    rating = _rating(scene.attempt.dealt)
    return view.board_with_badge(position, scene, words.THEMES[rating.theme] if rating else None)


def _verdict(attempt: Attempt[Position]) -> Message | None:
    found, pairs = analysis(attempt.dealt).answer, searches.pairs_played(attempt)
    if attempt.dealt.won:
        return Message(_played_on(attempt.dealt))
    if found and not found.merits:
        return Message(note(game_words.IMPOSSIBLE, view.WHY))
    if not (found and pairs):
        return None
    if pairs[0] in found.losses:
        return Message(wrong_move_note(attempt, 0))
    if pairs[1:]:
        return Message(_played_on(attempt.state), milestone=int(attempt.state.won))
    return Message(_right(found, pairs[0]))


def _right(found: Analysis, move: Move) -> Note:
    merit = found.merits[move]
    reason = words.merit_after(merit)
    if merit.kind == "counted" and found.losses:
        reason = words.would_have_lost(next(iter(found.losses)))
    return {**merit_note(sentences(RIGHT, reason), merit, "played"), "tone": "good"}


def _played_on(position: Position) -> Note:
    if position.stuck:
        return note(game_words.stuck(position.cards_left), view.WHY, tone="bad")
    return note(game_words.ALL_OUT if position.won else NOTHING)


def _new(seed: int, level: int, theme: str | None) -> Search[Deal[Position]]:
    return Deal(DRILL_GAME, (yield from drills.new_drill(seed, level, theme)).columns)


def _went_wrong(result: Result[Removed], is_past: bool) -> bool:
    """A drill shows where a game was lost, so one that may yet be retried today is left alone."""
    return result.status == "resigned" or (result.status == "playing" and is_past)


def _from_game(attempt: Attempt[Position]) -> Search[Deal[Position] | None]:
    """Where a game was lost, if the player knows that it was: it got stuck, or was given up."""
    if attempt.best.state.stuck:
        attempt = replace(attempt, line=attempt.best)
    if not (attempt.state.stuck or RESIGN in attempt.flags):
        return None
    last = yield from searches.last_winnable(attempt).find()
    if last is None or last == len(attempt.line.moves):
        return None
    position = drills.as_drill(attempt.line.states[last])
    is_fair = drills.has_short_proofs(
        (yield from analysis(position).find()), MOST_CASES_FROM_A_GAME
    )
    return Deal(DRILL_GAME, position.columns) if is_fair else None


DRILL_GAME = replace(
    GAME,
    rules=GAME.rules._replace(progress=_progress),
    scoring=GAME.scoring.without_searches()._replace(
        searches=_searches, is_finished=lambda summary: summary["score"] > 0
    ),
    view=GAME.view._replace(
        board=_board, cost_of=lambda topic, _: FREE if topic in view.WHY_TOPICS else HELPS
    ),
)
DRILLS: Drills[Position] = Drills(
    blurb=words.DRILLS,
    themes=words.THEMES,
    game=lambda _: DRILL_GAME,
    rating=_rating,
    question=lambda _, origin: words.drill_question(origin),
    verdict=_verdict,
    new=_new,
    went_wrong=_went_wrong,
    from_game=_from_game,
    is_help=True,
)

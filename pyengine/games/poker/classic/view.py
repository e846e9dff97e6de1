"""What is said and offered under Classic's board."""

from datetime import date

from pyengine.core.attempt import PRACTICE, Attempt
from pyengine.core.course import ORIGIN
from pyengine.core.deal import Deal
from pyengine.core.showing import Scene, Showing
from pyengine.core.views import Action, Figure, asking, figure, note, opening
from pyengine.games import game_named
from pyengine.games.poker.classic import facts, words
from pyengine.games.poker.classic.grades import grade_of
from pyengine.games.poker.classic.results import Placed, finished
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.deals import puzzle_source
from pyengine.games.poker.hands import POINTS, Table
from pyengine.games.poker.words import OF_PERFECT
from pyengine.text.buttons import SKIP_GUIDE, as_practice
from pyengine.text.links import link_text

REVIEW = asking(words.REVIEW, "report")
EVERY_CELL = asking(words.EVERY_CELL, "cells")
ALL_KNOWN = asking(words.ALL_KNOWN, "best")


def menu(scene: Scene[Classic, Placed]) -> list[Action]:
    attempt = scene.attempt
    if finished(scene.summary):
        return [_review(attempt), as_puzzle(attempt)]
    tables = [_on_table(table, attempt) for table in POINTS if table != attempt.state.table]
    return [EVERY_CELL, *tables] if facts.has_coach(attempt.state) else tables


def show(scene: Scene[Classic, Placed]) -> Showing:
    attempt = scene.attempt
    if finished(scene.summary):
        verdict = _verdict(attempt, scene.summary)
        said = note(" ".join(verdict), _review(attempt), tone="good")
        return Showing(said, 1, {"headline": verdict[0], "figures": _figures(scene.summary)})
    if scene.guide_step is not None:
        return Showing(note(words.GUIDE[scene.guide_step], SKIP_GUIDE))
    return Showing(note("" if attempt.line.moves else words.GUIDE[0]))


def _verdict(attempt: Attempt[Classic], summary: Placed) -> list[str]:
    """Its sentences. Skill comes first, since the score is mostly the cards' doing."""
    score = summary["score"]
    if PRACTICE in attempt.remarks:
        final = [words.final_score(score), words.WAS_PRACTICE]
    else:
        final = [words.final_score_helped(score) if attempt.helped else words.final_score(score)]
    if "given_up" not in summary:
        return final
    lost = summary["given_up"]
    grade = words.graded(grade_of(lost, attempt.state.table))
    return [grade, words.skill(lost, summary.get("luck")), *final]


def _figures(summary: Placed) -> list[Figure]:
    best = summary.get("best")
    return [figure(OF_PERFECT, f"{100 * summary['score'] // best}%")] if best else []


def _review(attempt: Attempt[Classic]) -> Action:
    return REVIEW if facts.has_coach(attempt.state) else ALL_KNOWN


def as_puzzle(attempt: Attempt[Classic]) -> Action:
    source = attempt.deal.source
    game = game_named("puzzle").variant({ORIGIN: str(source)} if isinstance(source, date) else {})
    return opening(words.AS_PUZZLE, link_text(Deal(game, puzzle_source(source))))


def _on_table(table: Table, attempt: Attempt[Classic]) -> Action:
    deal = Deal(attempt.deal.game.variant({"table": table}), attempt.deal.source)
    button = opening(words.play_on_table(table), link_text(deal))
    if attempt.is_untouched:
        return button
    return as_practice(button, words.CHANGE_TABLE, words.CHANGE_AS_PRACTICE)

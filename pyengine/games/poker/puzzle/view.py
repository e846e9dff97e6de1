"""The Puzzle's board, and what is said and offered under it."""

from collections.abc import Sequence
from typing import Any

from pyengine.core.attempt import HELP, SAW_BEST, Attempt
from pyengine.core.cards import Card
from pyengine.core.page import (
    Action,
    HowToPlay,
    Lock,
    Offer,
    Paper,
    ResultCard,
    action,
    asking,
    grouped,
    note,
)
from pyengine.core.rules import Places
from pyengine.core.view import FREE, HELPS, Cost, Message, Scene
from pyengine.games.poker.board import LINE_KEYS, GridBoard, grid_board, say_changes, score_table
from pyengine.games.poker.grid import LINES, Grid
from pyengine.games.poker.hands import AMERICAN, Table
from pyengine.games.poker.puzzle import words
from pyengine.games.poker.puzzle.goals import star_scores
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.puzzle.scoring import (
    Reached,
    is_finished,
    is_helped_on,
    is_made_unaided,
    is_par_proven,
    is_perfect,
    over_par,
    stars_of,
    target_of,
)
from pyengine.games.poker.puzzle.strategy import HOUSE_RULES, STRATEGY
from pyengine.games.poker.words import SHOW_BEST_GRID, score_is
from pyengine.language import NOTHING, Text, sentences
from pyengine.text.buttons import ANSWERS, PRINTING, SKIP_GUIDE

LOCKS: dict[str, Lock] = {
    key: {"places": [*LINES[line]], "refusal": words.is_locked(line)}
    for line, key in enumerate(LINE_KEYS)
}


BEST_GRID = asking(SHOW_BEST_GRID, "compare")


class PuzzleBoard(GridBoard):
    highest: int
    stars: int
    star_scores: list[int]  # the last is the target; empty until that is known
    swaps: int  # on the line of play
    most_swaps: int | None  # in a short puzzle
    best: int | None  # None while it is kept back, or is not proven
    par: int | None


def swapping_board(position: PuzzlePosition, scene: Scene[PuzzlePosition, Any]) -> PuzzleBoard:
    """With no goals."""
    return {
        **grid_board(position.grid, position.table, scene.attempt.rules, position),
        "previews": position.swaps_left != 0,
        "locks": LOCKS,
        "highest": scene.summary["score"],
        "stars": 0,
        "star_scores": [],
        "swaps": len(scene.attempt.line.moves) if scene.moves_shown is None else scene.moves_shown,
        "most_swaps": scene.attempt.dealt.swaps_left,
        "best": None,
        "par": None,
    }


def board(position: PuzzlePosition, scene: Scene[PuzzlePosition, Reached]) -> PuzzleBoard:
    summary, target = scene.summary, target_of(scene.summary)
    return {
        **swapping_board(position, scene),
        "stars": stars_of(summary),
        "star_scores": [] if target is None else list(star_scores(target)),
        "best": summary.get("best") if _shows_best(scene) else None,
        "par": summary.get("par"),
    }


def _shows_best(scene: Scene[PuzzlePosition, Reached]) -> bool:
    return SAW_BEST in scene.attempt.flags or is_finished(scene.summary)


def how_to_play(table: Table) -> HowToPlay:
    one, two, _ = star_scores(100)
    return {
        "paragraphs": [*words.rules(one, two), *filter(None, [words.HOUSE_RULES.get(table.name)])],
        "blocks": [score_table([table])],
        "essays": [STRATEGY, HOUSE_RULES] if table == AMERICAN else [],
    }


def cards_at(grid: Grid, cells: Sequence[int]) -> list[Card]:
    return [grid[cell] for cell in cells]


def say_move(position: PuzzlePosition, places: Places) -> Text:
    changes = say_changes(position.grid, position.swap(places).grid, position.table)
    return sentences(words.swapped(cards_at(position.grid, places)), *changes)


def say_state(position: PuzzlePosition) -> Text:
    return score_is(position.score)


def cost_of(topic: str, summary: Reached) -> Cost:
    return FREE if is_perfect(summary) else HELPS


def paper(scene: Scene[PuzzlePosition, Reached]) -> Paper:
    par = scene.summary.get("par")
    goal = sentences(
        words.goal_on_paper(target_of(scene.summary)), words.par_is(par) if par else None
    )
    return {"goal": goal, "cards": [], "blank_grid": True}


def menu(scene: Scene[PuzzlePosition, Reached]) -> list[Action]:
    show_best = action(words.SHOW_BEST_SCORE, {"do": "show-perfect"})
    answers = grouped(
        ANSWERS,
        asking(words.NUDGE, "nudge"),
        asking(words.WATCH_PAR, "par"),
        *_best_grid(scene.summary),
        asking(words.WATCH_SEARCH, "search"),
    )
    return [*answers, *([] if _shows_best(scene) else [show_best]), *PRINTING]


def _best_grid(summary: Reached) -> list[Action]:
    return [] if is_perfect(summary) else [BEST_GRID]


def message(scene: Scene[PuzzlePosition, Reached]) -> Message:
    attempt, summary, target = scene.attempt, scene.summary, target_of(scene.summary)
    if is_finished(summary) and not attempt.best.moves:
        said = words.ALREADY_PERFECT if is_perfect(summary) else words.ALREADY_MADE
        return Message(note(said, *_best_grid(summary)))
    if target is not None and is_finished(summary):
        return _after_the_win(attempt, summary, target)
    # Someone who has entered real cards may have come for the answer.
    is_entered = isinstance(attempt.source, tuple) and not attempt.line.moves
    offered = [BEST_GRID] if is_entered else []
    if SAW_BEST in attempt.flags and "best" in summary:
        return Message(note(words.perfect_is(summary["best"]), *offered))
    house_rule = words.HOUSE_RULES.get(attempt.dealt.table.name)
    if scene.guide_step is not None and (scene.guide_step or not house_rule):
        return Message(note(words.GUIDE[scene.guide_step], *offered, SKIP_GUIDE))
    usual = words.FINDING_TARGET if target is None else words.REACH_THE_TARGET
    return Message(note(house_rule or usual, *offered))


def _after_the_win(attempt: Attempt[PuzzlePosition], summary: Reached, target: int) -> Message:
    """The card is shown only over a grid that its headline is true of."""
    milestone = 1 + is_perfect(summary)
    offers = [*_perfect_offer(summary), *_par_offer(attempt, summary)]
    if attempt.state.score < (summary["score"] if is_perfect(summary) else target):
        return Message(note(_goals_left(attempt, offers)), milestone)
    if is_perfect(summary) and not is_helped_on(summary):
        headline = words.PERFECT_HELPED if attempt.helped else words.PERFECT_MADE
    else:
        headline = words.TARGET_MADE if is_made_unaided(summary) else words.TARGET_HELPED
    card: ResultCard = {"headline": headline, "figures": [], "offers": offers}
    return Message(note(NOTHING, tone="good"), milestone, card)


def _goals_left(attempt: Attempt[PuzzlePosition], offers: list[Offer]) -> Text:
    """After a restart the player is going for par, and otherwise for Perfect."""
    left = {offer["id"]: offer["figure"] for offer in offers if not offer["is_done"]}
    if "par" in left and len(attempt.line.moves) < left["par"]:
        return sentences(words.WIN_IS_KEPT, words.par_is(left["par"]))
    if "best" in left:
        return sentences(words.WIN_IS_KEPT, words.perfect_is(left["best"]))
    return words.WIN_IS_KEPT


def _perfect_offer(summary: Reached) -> list[Offer]:
    if "best" not in summary:
        return []
    is_done = is_perfect(summary)
    done = words.REACHED_WITH_HELP if is_helped_on(summary) else words.IS_PERFECT
    text = (done if is_done else words.TRY_FOR_PERFECT).filled(score=summary["best"])
    return [{"id": "best", "text": text, "figure": summary["best"], "is_done": is_done}]


def _par_offer(attempt: Attempt[PuzzlePosition], summary: Reached) -> list[Offer]:
    """Par counts only without help, so after any it is no longer on offer."""
    over = over_par(summary)
    if over is None or not is_made_unaided(summary) or (over > 0 and HELP in attempt.flags):
        return []
    text = words.par_offer(summary["par"], over, is_par_proven(summary))
    return [{"id": "par", "text": text, "figure": summary["par"], "is_done": over <= 0}]

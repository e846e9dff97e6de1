"""A short puzzle's board, and what is said and offered under it."""

from pyengine.core.attempt import Attempt
from pyengine.core.page import Action, HowToPlay, Paper, ResultCard, action, asking, grouped, note
from pyengine.core.view import FREE, HELPS, Cost, Message, Scene
from pyengine.games.poker.board import score_table
from pyengine.games.poker.hands import AMERICAN
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.puzzle.view import PuzzleBoard, swapping_board
from pyengine.games.poker.puzzle.words import GUIDE
from pyengine.games.poker.short import words
from pyengine.games.poker.short.scoring import Solved, is_finished, tries_of
from pyengine.language import sentences
from pyengine.text.buttons import ANSWERS, NEW_GAME, PRINTING, TRY_AGAIN

START_AGAIN = action(TRY_AGAIN["label"], {"do": "restart"})


def board(position: PuzzlePosition, scene: Scene[PuzzlePosition, Solved]) -> PuzzleBoard:
    summary = scene.summary
    return {
        **swapping_board(position, scene),
        "stars": int(is_finished(summary)),
        "star_scores": [summary["goal"]] if "goal" in summary else [],
    }


def swaps_in(attempt: Attempt[PuzzlePosition]) -> int:
    return attempt.dealt.swaps_left or 0


def how_to_play() -> HowToPlay:
    return {"paragraphs": words.RULES, "blocks": [score_table([AMERICAN])]}


def cost_of(topic: str, summary: Solved) -> Cost:
    return FREE if is_finished(summary) else HELPS


def paper(scene: Scene[PuzzlePosition, Solved]) -> Paper:
    attempt, goal = scene.attempt, scene.summary.get("goal")
    return {
        "goal": words.task(goal, swaps_in(attempt)),
        "cards": [],
        "blank_moves": swaps_in(attempt),
        "board": board(attempt.dealt, scene),
    }


def menu(scene: Scene[PuzzlePosition, Solved]) -> list[Action]:
    return [*grouped(ANSWERS, asking(words.WATCH_ANSWER, "solution")), *PRINTING]


def message(scene: Scene[PuzzlePosition, Solved]) -> Message:
    attempt, goal = scene.attempt, scene.summary.get("goal")
    score, left, swaps = attempt.state.score, attempt.state.swaps_left or 0, swaps_in(attempt)
    if goal == attempt.dealt.score:
        return Message(note(words.nothing_gains(swaps), NEW_GAME))
    if goal is not None and score >= goal:
        count = tries_of(attempt)
        headline = words.SOLVED_HELPED if attempt.helped else words.solved(count)
        card: ResultCard = {"headline": headline, "tries": count, "figures": []}
        return Message(note(words.is_the_most(goal, swaps), tone="good"), 1, card)
    milestone = int(is_finished(scene.summary))
    if goal is not None and not left:
        return Message(note(words.falls_short(score, goal), START_AGAIN, tone="bad"), milestone)
    if goal is not None and left < swaps:
        return Message(note(words.swaps_left(goal, left)), milestone)
    how = GUIDE[0] if scene.guide_step == 0 else None
    return Message(note(sentences(words.task(goal, swaps), how)), milestone)

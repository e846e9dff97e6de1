"""Classic's board, and what is said and offered under it."""

from datetime import date
from typing import Literal, NotRequired

from pyengine.core.attempt import HELP, PRACTICE, SAW_BEST, Attempt
from pyengine.core.commands import OfPart
from pyengine.core.page import (
    Action,
    Block,
    CardView,
    Figure,
    HowToPlay,
    Marks,
    Note,
    Paper,
    ResultCard,
    action,
    ask,
    asking,
    card_view,
    grouped,
    note,
    opening,
)
from pyengine.core.rules import Places
from pyengine.core.view import FREE, HELPS, Cost, Message, Scene
from pyengine.games.poker.board import (
    LINE_KEYS,
    GridBoard,
    grid_board,
    say_changes,
    score_table,
)
from pyengine.games.poker.classic import words
from pyengine.games.poker.classic.rules import GAME_ID, ClassicPosition
from pyengine.games.poker.classic.scoring import Placed, grade_of, is_finished
from pyengine.games.poker.classic.strategy import GRADING, STRATEGY
from pyengine.games.poker.deals import puzzle_source
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import TABLES, Table
from pyengine.games.poker.notation import table_parameters
from pyengine.games.poker.words import SCORE_ALL_YOU_CAN, SHOW_BEST_GRID, score_is
from pyengine.language import NOTHING, Text, sentences
from pyengine.text.buttons import (
    ANSWER_SHEET,
    ANSWERS,
    PRINTING,
    SKIP_GUIDE,
    as_practice,
)
from pyengine.text.links import ORIGIN, link_to

REVIEW = asking(words.REVIEW, "report")
EVERY_CELL = asking(words.EVERY_CELL, "cells")
COACH_GAME = asking(words.WATCH_COACH, "coach")
BEST_GRID = asking(SHOW_BEST_GRID, "best")
LINE_TOPICS = OUTLOOK, HANDS = "outlook", "hands"
ASKS = {key: ask(OfPart(OUTLOOK, line)) for line, key in enumerate(LINE_KEYS)}


class ClassicBoard(GridBoard):
    in_hand: CardView | None
    to_place: int


class ClassicNote(Note):
    losses: NotRequired[dict[str, float]]  # the points that each cell would lose
    lines: NotRequired[Marks]  # by their numbers
    labels: NotRequired[dict[str, Text]]  # of cells


class Sum(Block):
    kind: Literal["sum"]
    figures: list[Figure]  # the last is the total of the others


class Costliest(Block):
    """Some moves, over the score to expect after each move, and the same without mistakes."""

    kind: Literal["costliest"]
    title: Text
    actions: list[Action]
    expected: list[float]
    luck: list[float]


class Outlook(Block):
    """The hands that a line can still make."""

    kind: Literal["outlook"]
    table: list[list[Text]]  # its first row is the headings


def board(game: ClassicPosition, scene: Scene[ClassicPosition, Placed]) -> ClassicBoard:
    return {
        **grid_board(game.grid, game.table, scene.attempt.rules, game),
        "asks": ASKS if game.in_hand else {},
        "in_hand": card_view(game.in_hand) if game.in_hand else None,
        "to_place": CELLS - len(game.cells),
    }


def how_to_play() -> HowToPlay:
    return {
        "paragraphs": list(words.RULES),
        "blocks": [score_table(list(TABLES))],
        "essays": [STRATEGY, GRADING],
    }


def say_move(game: ClassicPosition, places: Places) -> Text:
    [cell] = places
    changes = say_changes(game.grid, game.place(cell).grid, game.table)
    return sentences(words.placed(game.next_card, cell), *changes)


def say_state(game: ClassicPosition) -> Text:
    return sentences(score_is(game.score), words.next_card(game.in_hand) if game.in_hand else None)


def cost_of(topic: str, summary: Placed) -> Cost:
    """Once the grid is full nothing can help it, but the best grid would help in the Puzzle."""
    if topic in ("best", ANSWER_SHEET):
        return (HELP, SAW_BEST) if is_finished(summary) else (PRACTICE, HELP, SAW_BEST)
    return FREE if is_finished(summary) or topic in LINE_TOPICS else HELPS


def paper(scene: Scene[ClassicPosition, Placed]) -> Paper:
    if not is_finished(scene.summary) and PRACTICE not in scene.attempt.flags:
        return {"goal": SCORE_ALL_YOU_CAN, "cards": []}
    return {"goal": words.CARDS_ON_PAPER, "cards": list(map(card_view, scene.attempt.dealt.cards))}


def menu(scene: Scene[ClassicPosition, Placed]) -> list[Action]:
    attempt = scene.attempt
    if is_finished(scene.summary):
        return [*grouped(ANSWERS, REVIEW, COACH_GAME, BEST_GRID), as_puzzle(attempt), *PRINTING]
    tables = [_on_table(table, attempt) for table in TABLES if table != attempt.state.table]
    return [EVERY_CELL, *tables, *PRINTING]


def message(scene: Scene[ClassicPosition, Placed]) -> Message:
    attempt, summary = scene.attempt, scene.summary
    if is_finished(summary):
        coach = [words.coach_scored(summary["coach"])] if "coach" in summary else []
        practice = [words.WAS_PRACTICE] if PRACTICE in attempt.flags else []
        card: ResultCard = {"headline": _headline(attempt, summary), "figures": []}
        return Message(note(sentences(*(practice or coach)), REVIEW, tone="good"), 1, card)
    # Someone who has entered real cards may have come for the answer.
    is_entered = isinstance(attempt.source, tuple) and not attempt.line.moves
    offered = [_best_of_entered(attempt)] if is_entered else []
    if scene.guide_step is not None:
        return Message(note(words.GUIDE[scene.guide_step], *offered, SKIP_GUIDE))
    return Message(note(NOTHING if attempt.line.moves else words.GUIDE[0], *offered))


def _best_of_entered(attempt: Attempt[ClassicPosition]) -> Action:
    """The Puzzle has the cards as they were entered, and so can set the best grid beside them."""
    link = link_to("puzzle", attempt.source, table_parameters(attempt.state.table))
    button = action(SHOW_BEST_GRID, {"do": "open", "link": link, "topic": "compare"})
    button["helps"] = True
    if PRACTICE in attempt.flags:
        return button
    return as_practice(button, words.SHOW_ALL_CARDS, words.THEN_PRACTICE, SHOW_BEST_GRID)


def _headline(attempt: Attempt[ClassicPosition], summary: Placed) -> Text:
    if "given_up" not in summary:
        return words.GRID_FULL_HELPED if attempt.helped else words.GRID_FULL
    grade = grade_of(summary["given_up"], attempt.state.table)
    return words.graded_with_help(grade) if attempt.helped else words.graded(grade)


def as_puzzle(attempt: Attempt[ClassicPosition]) -> Action:
    source = attempt.source
    origin = {ORIGIN: str(source)} if isinstance(source, date) else {}
    parameters = {**table_parameters(attempt.state.table), **origin}
    return opening(words.AS_PUZZLE, link_to("puzzle", puzzle_source(source), parameters))


def _on_table(table: Table, attempt: Attempt[ClassicPosition]) -> Action:
    button = opening(
        words.PLAY_ON_TABLE[table.name], link_to(GAME_ID, attempt.source, table_parameters(table))
    )
    if attempt.is_untouched:
        return button
    return as_practice(button, words.CHANGE_TABLE, words.SEEN_ALREADY, words.CHANGE_AS_PRACTICE)

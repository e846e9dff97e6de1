"""The Puzzle's lessons. Each is a grid that is a few swaps from a goal."""

from dataclasses import replace
from typing import NamedTuple

from pyengine.core.attempt import Attempt
from pyengine.core.course import Course, Lesson
from pyengine.core.page import Note, marked, note
from pyengine.core.search import Search
from pyengine.core.view import Advice, Scene
from pyengine.games.poker.grid import grid_score, swapped
from pyengine.games.poker.hands import AMERICAN, NO_FLUSHES, Table
from pyengine.games.poker.notation import table_parameters
from pyengine.games.poker.puzzle import hints, view, words
from pyengine.games.poker.puzzle.game import GAME
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.puzzle.scoring import Reached
from pyengine.language import Text, say


class Script(NamedTuple):
    title: Text
    blurb: Text
    cards: str  # row by row
    swaps: str  # the pairs of cards that reach the goal
    opening: Text
    shown: str  # the cards that the opening marks
    later: Text  # holds in any position
    moral: Text
    table: Table = AMERICAN


SCRIPTS = {
    "swap": Script(
        say("Finish a hand"),
        say("One swap, one big line"),
        "7C 7D 7H 2S KD / 3H JS 9C 5D QH / AS 4C TD 8H 6S / QC 9H 3D 7S 4H / 5S 2D KC JH TC",
        "2S 7S",
        say(
            "Row 1 has three sevens. Swap the fourth, 7♠, into it: tap both cards, or drag one "
            "across."
        ),
        "7S",
        say("Bring all four sevens into one row."),
        say(
            "Every line is a poker hand, and the big hands are worth far more than the small ones."
        ),
    ),
    "cross": Script(
        say("Two lines at once"),
        say("Swaps that cost nothing"),
        "KD KH KC KS 3C / 9H 5D 2C JS 6D / 4H TD 8C 3S QS / 2H 7D AC 6S 5C / JH QD 4C 9S TS",
        "KD KH",
        say(
            "Two columns are a card short of a flush. "
            "A swap inside row 1 can mend both, and cannot hurt the four kings."
        ),
        "KD KH",
        say(
            "Order within a row never matters to it. Tap a line's score to lock its cards together."
        ),
        say("Make a row first. Then shuffle its cards along it, to suit the columns."),
    ),
    "dip": Script(
        say("Go down to go up"),
        say("Breaking a hand for a better one"),
        "5H 6H 7H 2C KD / 8H 9H 8S 9D 8C / TC 4D AS JS QD / KS AC 3D 6C 2S / 3C JD TS QH 4S",
        "2C 8H / KD 9H",
        say(
            "Row 1 could be a straight flush, for 75. "
            "But 8♥ and 9♥ must leave a full house, so the score falls first."
        ),
        "8H 9H",
        say("Only your highest score counts, so a dip costs nothing."),
        say("Look for straight flushes and fours of a kind first, and build the rest around them."),
    ),
    "weave": Script(
        say("Suits one way"),
        say("And ranks the other"),
        "QH QS QD 4C 4D / 8H 8C 8S JD JS / 5S 5H 2D 5C 2C / 3H AS TD KC 6S / 9H 9S 3D 7C 7H",
        "8C 8S / 8C JD / 5S 5H",
        say(
            "Three rows are full houses. Keep them, and sort each by suit: "
            "hearts, spades, diamonds and clubs down the first four columns."
        ),
        "",
        say("Swap within rows, until four columns are flushes."),
        say("Flushes one way and full houses the other use every card twice."),
    ),
    "runs": Script(
        say("Other points"),
        say("When a flush is worth nothing"),
        "5H 6H 7H 8H KH / 4D 5D 6D 7D QD / 9C 3D 2S AC JC / 8C KS TS 3S AS / 2C JS 3C TC 4S",
        "KH 9C / QD 8C",
        say(
            "Here a flush scores nothing, so rows 1 and 2 are worth 0. "
            "Each is one card from a straight, which scores 15."
        ),
        "KH QD",
        say("A straight is five ranks in a row, in any suits."),
        say("When the points change, tap Cards first to see what each hand is worth."),
        NO_FLUSHES,
    ),
}


def _lesson(script: Script) -> Lesson[PuzzlePosition]:
    title, blurb, cards, swaps, opening, shown, later, moral, table = script
    start = solved = tuple(cards.replace("/", " ").split())
    pairs = [pair.split() for pair in swaps.split("/")]
    for pair in pairs:
        solved = swapped(solved, [*map(solved.index, pair)])
    goal, whole = grid_score(solved, table), GAME.variant(table_parameters(table))

    def prompt(attempt: Attempt[PuzzlePosition]) -> Note:
        marks = marked([*map(start.index, shown.split())], "guide")
        return note(opening, marks=marks) if attempt.state.grid == start else note(later)

    def is_finished(summary: Reached) -> bool:
        return summary["score"] >= goal

    def board(position: PuzzlePosition, scene: Scene[PuzzlePosition, Reached]) -> view.PuzzleBoard:
        drawn, stars = view.board(position, scene), int(is_finished(scene.summary))
        return {**drawn, "stars": stars, "star_scores": [goal], "best": None}

    def hint(attempt: Attempt[PuzzlePosition]) -> Search[Advice]:
        way = yield from hints.route(attempt.source, attempt.line.states, goal, (solved,)).find()
        if not way.swaps:
            return Advice(note(words.LESSON_IS_DONE))
        return Advice(hints.next_swap(attempt.state, way, "target"))

    game = replace(
        whole,
        scoring=whole.scoring.without_searches()._replace(is_finished=is_finished),
        view=whole.view._replace(board=board, menu=lambda _: [], questions=lambda: {"hint": hint}),
    )
    return Lesson(title, blurb, (start,), goal, prompt, moral, game)


LESSONS = {name: _lesson(script) for name, script in SCRIPTS.items()}
COURSE = Course(LESSONS)

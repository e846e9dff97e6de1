"""The Puzzle's lessons: a grid that is a few swaps from a goal, as a variant of the game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pyengine.core.attempt import Attempt
from pyengine.core.course import LESSON, Course, Listed
from pyengine.core.deal import Deal, Source
from pyengine.core.game import Question
from pyengine.core.memory import Fact
from pyengine.core.search import Search
from pyengine.core.showing import Advice, Scene, Showing
from pyengine.core.views import Action, marked, note
from pyengine.errors import UnreadableError
from pyengine.games.poker.grid import Grid, grid_score, swapped
from pyengine.games.poker.puzzle import board
from pyengine.games.poker.puzzle.board import PuzzleBoard
from pyengine.games.poker.puzzle.game import PuzzleGame
from pyengine.games.poker.puzzle.results import Reached
from pyengine.text import course


class Lesson(NamedTuple):
    title: str
    blurb: str
    cards: str  # row by row
    swaps: str  # the pairs of cards that reach the goal
    opening: str
    marked: str
    prompt: str  # holds in any position
    moral: str

    @property
    def grid(self) -> Grid:
        return tuple(self.cards.replace("/", " ").split())

    @property
    def pairs(self) -> list[list[str]]:
        return [pair.split() for pair in self.swaps.split("/")]

    @property
    def solved(self) -> Grid:
        grid = self.grid
        for pair in self.pairs:
            grid = swapped(grid, [*map(grid.index, pair)])
        return grid

    @property
    def goal(self) -> int:
        return grid_score(self.solved)


LESSONS = {
    "swap": Lesson(
        "Finish a hand",
        "One swap, one big line",
        "7C 7D 7H 2S KD / 3H JS 9C 5D QH / AS 4C TD 8H 6S / QC 9H 3D 7S 4H / 5S 2D KC JH TC",
        "2S 7S",
        "Row 1 has three sevens. Swap the fourth, 7♠, into it: tap both cards, or drag one across.",
        "7S",
        "Pick a card, and the others of its rank and suit light up.",
        "Every line is a poker hand, and the big hands are worth far more than the small ones.",
    ),
    "cross": Lesson(
        "Two lines at once",
        "Swaps that cost nothing",
        "KD KH KC KS 3C / 9H 5D 2C JS 6D / 4H TD 8C 3S QS / 2H 7D AC 6S 5C / JH QD 4C 9S TS",
        "KD KH",
        "Two columns are a card short of a flush. "
        "A swap inside row 1 can mend both, and cannot hurt the four kings.",
        "KD KH",
        "Order within a row never matters to it. Tap a line's score to lock its cards together.",
        "Make a row first. Then shuffle its cards along it, to suit the columns.",
    ),
    "weave": Lesson(
        "Suits one way",
        "And ranks the other",
        "QH QS QD 4C 4D / 8H 8C 8S JD JS / 5S 5H 2D 5C 2C / 3H AS TD KC 6S / 9H 9S 3D 7C 7H",
        "8C 8S / 8C JD / 5S 5H",
        "Three rows are full houses. Keep them, and sort each by suit: "
        "hearts, spades, diamonds and clubs down the first four columns.",
        "",
        "Swap within rows, until four columns are flushes.",
        "Flushes one way and full houses the other use every card twice.",
    ),
    "dip": Lesson(
        "Go down to go up",
        "Breaking a hand for a better one",
        "5H 6H 7H 2C KD / 8H 9H 8S 9D 8C / TC 4D AS JS QD / KS AC 3D 6C 2S / 3C JD TS QH 4S",
        "2C 8H / KD 9H",
        "Row 1 could be a straight flush, for 75. "
        "But 8♥ and 9♥ must leave a full house, so the score falls first.",
        "8H 9H",
        "Only your highest score counts, and a tap on it takes you back there.",
        "Look for straight flushes and fours of a kind first, and build the rest around them.",
    ),
}


def lesson_game(name: str) -> "LessonGame":
    if name not in LESSONS:
        raise UnreadableError(course.NO_SUCH_LESSON)
    return LessonGame(name=name)


@dataclass(frozen=True)
class LessonGame(PuzzleGame):
    name: str = ""

    is_exercise = True

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.name]

    @property
    def parameters(self) -> Mapping[str, str]:
        return {LESSON: self.name}

    @property
    def variant_name(self) -> str:
        return course.lesson_name([*LESSONS].index(self.name), self.lesson.title)

    def deal(self, source: Source) -> Grid:
        if not isinstance(source, tuple):
            raise UnreadableError(course.EXERCISE_NEEDS_CARDS)
        return source[0]

    def needs(self, attempt: Attempt[Grid]) -> Iterator[Fact[Any]]:
        return iter(())

    def with_findings(self, attempt: Attempt[Grid], summary: Reached) -> Reached:
        return summary

    def lacks_findings(self, summary: Reached) -> bool:
        return False

    def finished(self, summary: Reached) -> bool:
        return summary["score"] >= self.lesson.goal

    def board(self, grid: Grid, scene: Scene[Grid, Reached]) -> PuzzleBoard:
        return {
            **board.board(grid, scene),
            "stars": int(self.finished(scene.summary)),
            "star_scores": [self.lesson.goal],
            "par": len(self.lesson.pairs),
            "best": None,
        }

    def show(self, scene: Scene[Grid, Reached]) -> Showing:
        lesson, grid = self.lesson, scene.attempt.state
        if scene.attempt.deal.dealt != lesson.grid:
            return Showing(course.other_cards(self.id))
        if grid_score(grid) >= lesson.goal:
            onward = course.after_lesson(COURSE, self)
            return Showing(note(lesson.moral, onward, tone="good"), milestone=1)
        if grid != lesson.grid:
            return Showing(note(lesson.prompt))
        cells = [*map(grid.index, lesson.marked.split())]
        return Showing(note(lesson.opening, marks=marked(cells, "guide")))

    def menu(self, scene: Scene[Grid, Reached]) -> list[Action]:
        return [course.all_lessons(self.id)]

    def questions(self) -> Mapping[str, Question[Grid]]:
        return {"hint": self._hint}

    def _hint(self, attempt: Attempt[Grid]) -> Search[Advice]:
        from pyengine.games.poker.puzzle import advice

        line, lesson = attempt.line.states, self.lesson
        if attempt.deal.dealt != lesson.grid:
            return Advice(course.other_cards(self.id), helps=False)
        way = yield from advice.route(attempt.deal, line, lesson.goal, (lesson.solved,)).find()
        if not way.swaps:
            return Advice(note(course.LESSON_IS_DONE), helps=False)
        return Advice(advice.next_swap(attempt.state, way, "target"))


COURSE = Course(
    [
        Listed(lesson.title, lesson.blurb, Deal(LessonGame(name=name), (lesson.grid,)))
        for name, lesson in LESSONS.items()
    ]
)

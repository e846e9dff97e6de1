"""Classic's lessons: a part-filled grid, and a few cards to place where the coach would."""

from dataclasses import replace
from typing import NamedTuple

from pyengine.core.attempt import Attempt
from pyengine.core.cards import DECK, Card
from pyengine.core.course import Lesson
from pyengine.core.page import Note, marked
from pyengine.games.poker.classic import words
from pyengine.games.poker.classic.advice.reason_words import is_better
from pyengine.games.poker.classic.course.part_grid import part_grid_game, wrong_cell_note
from pyengine.games.poker.classic.game import GAME
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.view import ClassicNote
from pyengine.games.poker.grid import CELLS
from pyengine.language import Text, say, sentences


class Task(NamedTuple):
    card: Card
    cell: int
    prompt: Text
    lines: tuple[int, ...] = ()  # those that the prompt names


class Script(NamedTuple):
    title: Text
    blurb: Text
    grid: str  # row by row, with dots for an empty cell
    tasks: tuple[Task, ...]
    moral: Text

    @property
    def start(self) -> ClassicPosition:
        spots = self.grid.replace("/", " ").split()
        laid = {cell: card for cell, card in enumerate(spots) if card in DECK}
        cards = dict.fromkeys([*laid.values(), *(task.card for task in self.tasks), *DECK])
        return ClassicPosition((*cards,)[:CELLS], cells=(*laid,))


SCRIPTS = {
    "suits": Script(
        say("Suits down the columns"),
        say("The surest points"),
        "KH KS .. KC .. / 9H 9S 9D .. .. / 4H .. 4D 4C .. / 2H 2S .. .. .. / .. JS JD JC ..",
        (
            Task(
                "JH",
                20,
                say("A flush scores 20. Column 1 lacks one heart: tap its cell for J♥."),
                lines=(5,),
            ),
            Task("4S", 11, say("Each suit has its own column. Where does 4♠ belong?")),
            Task("2D", 17, say("2♦ has two cells in its column. One of them also suits its row.")),
        ),
        say("Four flushes are 80 points, and good play gets most of them."),
    ),
    "ranks": Script(
        say("Ranks along the rows"),
        say("Every card scores twice"),
        "QH .. .. .. .. / .. 8S .. 3C .. / .. .. 6D .. .. / .. .. .. TC .. / 5H .. .. .. ..",
        (
            Task("QS", 1, say("Q♠ belongs with the spades, and beside the other queen.")),
            Task("8D", 7, say("Find the cell where 8♦ meets both its suit and its rank.")),
            Task("3H", 5, say("Two pair in a row is one card from a full house. Place 3♥.")),
        ),
        say("Keep each row to two ranks, and it can become a full house."),
    ),
    "discard": Script(
        say("The spare column"),
        say("A card that fits nowhere"),
        "KH KS .. 3C .. / 9H .. 9D JC .. / 4H 4S .. 5C .. / 2H 2S 7D .. .. / 6H 8S .. TC ..",
        (
            Task("QH", 24, say("The hearts are full, so Q♥ needs a place where it does no harm.")),
            Task("KD", 2, say("K♦ is wanted by a row and by a column.")),
            Task("7H", 19, say("7♥ is another spare heart, but it can still help a row.")),
        ),
        say("Give up one column and one row, and the other eight lines stay clean."),
    ),
    "count": Script(
        say("Count what is left"),
        say("Hands that cannot come"),
        "5H 5S JD JC .. / 8H 8S 3D 3C .. / JH JS 5D 5C 2S / KH KS KD 9C .. / 7H 4S .. .. 6S",
        (
            Task(
                "QH",
                4,
                say(
                    "Rows 1, 2 and 4 each hope for a full house, but one has no cards left to "
                    "come. Tap their scores to find it, and put Q♥ there."
                ),
                lines=(0, 1, 3),
            ),
            Task(
                "8D",
                9,
                say("8♦ can finish a flush or a full house. Which has fewer cards to come?"),
            ),
            Task(
                "2C", 23, say("Many clubs are left for the flush. But can 2♣ do better anywhere?")
            ),
        ),
        say("Open Cards, or tap a line's score, before you save a cell for a hand."),
    ),
}


def _lesson(script: Script) -> Lesson[ClassicPosition]:
    title, blurb, _, tasks, moral = script
    start = script.start
    cards, laid = start.cards, start.cells

    def done(game: ClassicPosition) -> int:
        """The cards that have gone where the lesson wants them."""
        played = zip(game.cells[len(laid) :], tasks, strict=False)
        return sum(cell == task.cell for cell, task in played)

    def is_over(game: ClassicPosition) -> bool:
        made = len(game.cells) - len(laid)
        return made == len(tasks) or made > done(game)

    def prompt(attempt: Attempt[ClassicPosition]) -> Note:
        task = tasks[done(attempt.state)]
        if is_over(attempt.state):
            return wrong_cell_note(
                attempt, task.cell, sentences(words.NOT_THERE, is_better(task.cell))
            )
        lines = marked(task.lines, "guide")
        return ClassicNote(text=task.prompt, tone="plain", actions=[], marks={}, lines=lines)

    game = part_grid_game(GAME, laid, done, is_over)
    scoring = game.scoring._replace(is_finished=lambda summary: summary["cards"] == len(tasks))
    return Lesson(title, blurb, (cards,), len(tasks), prompt, moral, replace(game, scoring=scoring))


LESSONS = {name: _lesson(script) for name, script in SCRIPTS.items()}

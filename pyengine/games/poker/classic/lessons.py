"""Classic's lessons: a part-filled grid, and a few cards to place where the coach would."""

from typing import NamedTuple

from pyengine.core.cards import DECK, Card
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.grid import CELLS


class Step(NamedTuple):
    card: Card
    cell: int
    prompt: str


class Lesson(NamedTuple):
    title: str
    blurb: str
    grid: str  # row by row, with dots for an empty cell
    steps: tuple[Step, ...]
    moral: str

    @property
    def start(self) -> Classic:
        spots = self.grid.replace("/", " ").split()
        laid = {cell: card for cell, card in enumerate(spots) if card in DECK}
        cards = dict.fromkeys([*laid.values(), *(step.card for step in self.steps), *DECK])
        return Classic((*cards,)[:CELLS], cells=(*laid,))


LESSONS = {
    "suits": Lesson(
        "Suits down the columns",
        "The surest points",
        "KH KS .. KC .. / 9H 9S 9D .. .. / 4H .. 4D 4C .. / 2H 2S .. .. .. / .. JS JD JC ..",
        (
            Step("JH", 20, "A flush scores 20. Column 1 lacks one heart: tap its cell for J♥."),
            Step("4S", 11, "Each suit has its own column. Where does 4♠ belong?"),
            Step("2D", 17, "2♦ has two cells in its column. One of them also suits its row."),
        ),
        "Four flushes are 80 points, and good play gets most of them.",
    ),
    "ranks": Lesson(
        "Ranks along the rows",
        "Every card scores twice",
        "QH .. .. .. .. / .. 8S .. 3C .. / .. .. 6D .. .. / .. .. .. TC .. / 5H .. .. .. ..",
        (
            Step("QS", 1, "Q♠ belongs with the spades, and beside the other queen."),
            Step("8D", 7, "Find the cell where 8♦ meets both its suit and its rank."),
            Step("3H", 5, "Two pair in a row is one card from a full house. Place 3♥."),
        ),
        "Keep each row to two ranks, and it can become a full house.",
    ),
    "discard": Lesson(
        "The spare column",
        "A card that fits nowhere",
        "KH KS .. 3C .. / 9H .. 9D JC .. / 4H 4S .. 5C .. / 2H 2S 7D .. .. / 6H 8S .. TC ..",
        (
            Step("QH", 24, "The hearts are full, so Q♥ needs a place where it does no harm."),
            Step("KD", 2, "K♦ is wanted by a row and by a column."),
            Step("7H", 19, "7♥ is another spare heart, but it can still help a row."),
        ),
        "Give up one column and one row, and the other eight lines stay clean.",
    ),
    "count": Lesson(
        "Count what is left",
        "Hands that cannot come",
        "5H 5S JD JC .. / 8H 8S 3D 3C .. / JH JS 5D 5C 2S / KH KS KD 9C .. / 7H 4S .. .. 6S",
        (
            Step(
                "QH",
                4,
                "Three rows hope for a full house, and Q♥ must spoil one. "
                "Tap their scores: which has no cards left to come?",
            ),
            Step("8D", 9, "8♦ can finish a flush or a full house. Which has fewer cards to come?"),
            Step("2C", 23, "Many clubs are left for the flush. But can 2♣ do better anywhere?"),
        ),
        "Open Cards, or tap a line's score, before you save a cell for a hand.",
    ),
}

"""Making drills: positions where the coach's choice is clear, and has a reason.

A new drill comes from a game of the coach's, with its suits down the columns as in the lessons.
At most a third of its empty cells are right.
"""

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from pyengine.core.cards import DECK
from pyengine.core.course import LEVELS
from pyengine.core.search import Search, cached_search
from pyengine.games.poker.classic.advice.hints import AS_GOOD, against_rival
from pyengine.games.poker.classic.advice.reasons import Builds, Makes, Reason, suits_run
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.coach.advice import best_cell, cell_values
from pyengine.games.poker.grid import CELLS, SIDE
from pyengine.games.poker.hands import AMERICAN, ENGLISH, Table

Theme = Literal["suits", "ranks", "discard"]

# The least that any wrong cell gives up, at each level. A close call is a hard one.
MARGINS = {AMERICAN: (9.0, 6.0, 4.0, 2.5, 1.5), ENGLISH: (3.6, 2.4, 1.6, 1.0, 0.6)}
FEWEST_PLACED = 4
FEWEST_WRONG_FOR_EACH_RIGHT = 2
# After so many games any theme will do, and after three times as many any level.
PATIENCE = 3


class Analysis(NamedTuple):
    values: dict[int, float]
    right: list[int]
    reason: Reason | None
    difficulty: int | None  # None if the choice is not clear

    @property
    def theme(self) -> Theme:
        merit = self.reason and self.reason.merit
        if not isinstance(merit, Makes | Builds):
            return "discard"
        hand = merit.made.hand if isinstance(merit, Makes) else merit.hope.hand
        return "suits" if "flush" in hand else "ranks"


@cached_search(4)
def analysis(game: ClassicPosition) -> Search[Analysis]:
    values = yield from cell_values(game.grid, game.next_card, game.table)
    reason = yield from against_rival(game, best_cell(values), values)
    difficulty = difficulty_of(values, game.table) if reason and reason.merit else None
    return Analysis(values, _right(values), reason, difficulty)


def new_drill(seed: int, level: int, theme: str | None) -> Search[ClassicPosition]:
    """A position from a game of the coach's, as near to the wish as turns up soon."""
    draw, games = Random(seed).random, 0
    while True:
        game, games = ClassicPosition(tuple(sorted(DECK, key=lambda _: draw())[:CELLS])), games + 1
        first = FEWEST_PLACED + int(draw() * CELLS / 2)
        while game.in_hand:
            values = yield from cell_values(game.grid, game.in_hand, game.table)
            difficulty = difficulty_of(values, game.table) if len(game.cells) >= first else None
            if difficulty == level or (difficulty and games > 3 * PATIENCE):
                drill = _suits_down(without_future(game))
                found = yield from analysis(drill).find()
                if found.difficulty and (theme in (None, found.theme) or games > PATIENCE):
                    return drill
            game = game.place(best_cell(values))


def without_future(game: ClassicPosition) -> ClassicPosition:
    """A link needs 25 cards, so those to come are made up from the top of the deck."""
    seen = game.cards[: len(game.cells) + 1]
    cards = (*seen, *(card for card in DECK if card not in seen))
    return ClassicPosition(cards[:CELLS], game.table, game.cells)


def _suits_down(game: ClassicPosition) -> ClassicPosition:
    """The coach has no preference, since rows and columns score alike."""
    if suits_run(game.grid) != "along":
        return game
    return replace(game, cells=tuple(cell % SIDE * SIDE + cell // SIDE for cell in game.cells))


def _right(values: dict[int, float]) -> list[int]:
    most = max(values.values())
    return [cell for cell, value in values.items() if value >= most - AS_GOOD]


def difficulty_of(values: dict[int, float], table: Table) -> int | None:
    right = _right(values)
    wrong = [value for cell, value in values.items() if cell not in right]
    if len(wrong) < FEWEST_WRONG_FOR_EACH_RIGHT * len(right):
        return None
    margin = max(values.values()) - max(wrong)
    levels = zip(range(1, LEVELS + 1), MARGINS[table], strict=True)
    return next((level for level, least in levels if margin >= least), None)

"""Making drills: positions where most moves look alike, and a wrong one has a short proof.

A drill lies on the way to winning a random deal, with its safe pairs removed. At least a third of
its moves lose. Its level comes from its number of cards and the size of its hardest proof.
"""

from random import Random
from typing import NamedTuple

from pyengine.core.cards import DECK
from pyengine.core.course import LEVELS
from pyengine.core.search import Search, cached_search
from pyengine.games.fourteen import searches
from pyengine.games.fourteen.advice.reasons import Merit, merit_of
from pyengine.games.fourteen.course.themes import Theme, theme_of, weight_of
from pyengine.games.fourteen.explain.proof import Proof, count_cases
from pyengine.games.fourteen.explain.steps import proof_of
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.fourteen.spreads import USUAL

# A drill's load is its cards, and twice the steps and gates of its hardest proof.
LOAD_OF_LEVEL_TWO = 18
LOAD_PER_LEVEL = 8
# After so many deals any theme will do, and after four times as many any level.
PATIENCE = 6
FEWEST_CARDS = 8
MOST_CASES = 4


class Analysis(NamedTuple):
    merits: dict[Move, Merit]  # of the winning moves
    losses: dict[Move, Proof]  # for the position after each losing move
    theme: Theme | None  # that of the hardest wrong answer
    difficulty: int


@cached_search(4)
def analysis(position: Position) -> Search[Analysis]:
    winning = yield from searches.winning_moves(position).find()
    merits, losses = {}, {}
    for move in position.legal_moves() if winning else ():
        if move in winning:
            merits[move] = yield from merit_of(position, move, winning)
        else:
            losses[move] = yield from proof_of(position.play(move)).find()
    hardest = max(losses.values(), key=weight_of, default=None)
    load = position.cards_left + (2 * weight_of(hardest) if hardest else 0)
    level = 2 + (load - LOAD_OF_LEVEL_TWO) // LOAD_PER_LEVEL
    return Analysis(merits, losses, hardest and theme_of(hardest), max(1, min(level, LEVELS)))


def new_drill(seed: int, level: int, theme: str | None) -> Search[Position]:
    """A position on the way to winning a random deal, as near to the wish as turns up soon."""
    draw, deals = Random(seed).random, 0
    most_cards = len(DECK) if level == LEVELS else LOAD_OF_LEVEL_TWO + (level - 1) * LOAD_PER_LEVEL
    while True:
        deck = sorted(DECK, key=lambda _: draw())
        position = Position(USUAL.laid(deck))
        deals += 1
        for move in (yield from winning_line(position)) or ():
            position = position.play(move)
            if not 0 < most_cards - position.cards_left <= 2 * LOAD_PER_LEVEL + 2:
                continue
            drill = as_drill(position)
            if (found := (yield from _fair(drill))) is None:
                continue
            is_level = found.difficulty == level or deals > 4 * PATIENCE
            if is_level and (theme in (None, found.theme) or deals > PATIENCE):
                return drill


def as_drill(position: Position) -> Position:
    """Without the safe pairs, which would be answers that teach nothing, and without gaps."""
    while safe := position.safe_moves():
        position = position.play(safe[0])
    return Position(tuple(sorted(position.columns, key=lambda column: not column)))


def has_short_proofs(found: Analysis, most_cases: int) -> bool:
    return all(count_cases(proof) <= most_cases for proof in found.losses.values())


def _fair(position: Position) -> Search[Analysis | None]:
    """Its analysis, if a guess fails at least a third of the time and every proof is short."""
    legal = position.legal_moves()
    if len(legal) < 2 or position.cards_left < FEWEST_CARDS:
        return None
    winning = yield from searches.winning_moves(position).find()
    if 3 * len(winning) > 2 * len(legal):
        return None
    found = yield from analysis(position).find()
    return found if has_short_proofs(found, MOST_CASES) else None

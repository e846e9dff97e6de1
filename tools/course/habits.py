"""Players of Fourteen Out who have some of the lessons' habits, and no other foresight."""

from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import Literal

from pyengine.core.search import finish
from pyengine.games.fourteen.explain.cases import CaseSearch
from pyengine.games.fourteen.explain.proof import Deadlock
from pyengine.games.fourteen.rules import FAMILY, PARTNER_RANK, Move, Position
from pyengine.games.fourteen.solve.solver import winning_line

MOST_IN_A_CHAIN = 4
FORCED_MOVES_SEEN = 2  # before a dead end

# What a lesson teaches a player to see. Each proves that a position is lost.
Flaw = Literal[
    "last two",  # of a family, in one column
    "crowd",  # any other column with more than half of a family
    "crossblock",
    "mixed crossblock",  # of two families
    "dead end",
    "chain",  # of cards that each cover what another needs
    "no last pair",
]
CROWDS: tuple[Flaw, ...] = ("last two", "crowd")
CROSSBLOCKS: tuple[Flaw, ...] = ("crossblock", "mixed crossblock")
CHAINS: tuple[Flaw, ...] = ("dead end", "chain")
FINISHES: tuple[Flaw, ...] = ("no last pair",)

Liking = Callable[[Position, Move], int]  # the higher the better


@lru_cache(maxsize=100_000)
def flaw_of(position: Position) -> Flaw | None:
    """The first that the lessons would find."""
    if position.won:
        return None
    found = CaseSearch(position.columns).deadlock()
    gates, backwards = found.proof if found and isinstance(found.proof, Deadlock) else ((), False)
    if len(gates) == 1:
        return "last two" if len(position.family_of(gates[0])) == 2 else "crowd"
    if len(gates) == 2 and not backwards:
        return "crossblock" if FAMILY[gates[0][0]] == FAMILY[gates[1][0]] else "mixed crossblock"
    if _runs_out(position, FORCED_MOVES_SEEN):
        return "dead end"
    if 0 < len(gates) <= MOST_IN_A_CHAIN and not backwards:
        return "chain"
    return "no last pair" if position.upside_down().stuck else None


def _runs_out(position: Position, forced_moves: int) -> bool:
    moves = position.legal_places()
    if len(moves) == 1 and forced_moves:
        return _runs_out(position.play_at(moves[0]), forced_moves - 1)
    return not (moves or position.won)


def frees(position: Position, move: Move) -> int:
    """Whether it uncovers a partner for an uncovered card that has none to take."""
    showing = [card[0] for card in position.uncovered if card not in move]
    wanted = {PARTNER_RANK[rank] for rank in showing}
    lacking = {rank for rank in wanted if showing.count(rank) <= (rank == PARTNER_RANK[rank])}
    return any(under[0] in lacking for card in move for under in position.covered_by(card)[-1:])


def tallest(position: Position, move: Move) -> int:
    return sum(len(position.columns[place]) for place in position.places_of(move))


class Player:
    """Never leaves a flaw that it `sees`. Of the other moves it takes one that it likes best.

    Its first liking counts most, and the next breaks ties.
    """

    def __init__(self, sees: Collection[Flaw], *likes: Liking) -> None:
        self.sees, self.likes = sees, likes
        self._chances: dict[Position, Fraction] = {}

    def ranked(self, position: Position) -> Iterator[list[Move]]:
        """The moves that it would consider, in groups that it likes equally, the best first."""
        liking = {
            move: [like(position, move) for like in self.likes] for move in position.legal_moves()
        }
        for _, moves in groupby(sorted(liking, key=liking.__getitem__, reverse=True), liking.get):
            if sound := [move for move in moves if not self._refuses(position, move)]:
                yield sound

    def choices(self, position: Position) -> list[Move]:
        return next(self.ranked(position), [])

    def chance(self, position: Position) -> Fraction:
        """Exactly how often it wins, if it takes safe pairs first and breaks ties at random."""
        if position not in self._chances:
            if (here := settled(position)).won or flaw_of(here):
                return Fraction(here.won)
            after = [self.chance(settled(here.play(move))) for move in self.choices(here)]
            self._chances[position] = Fraction(sum(after), len(after) or 1)
        return self._chances[position]

    def may_win(self, start: Position) -> bool:
        """Whether its chance is above nil, which is far quicker to tell."""
        seen, unvisited = set(), [settled(start)]
        while unvisited and not unvisited[-1].won:
            if (here := unvisited.pop()) not in seen:
                seen.add(here)
                unvisited += [settled(here.play(move)) for move in self.choices(here)]
        return bool(unvisited)

    def _refuses(self, position: Position, move: Move) -> bool:
        return bool(self.sees) and flaw_of(position.play(move)) in self.sees


@lru_cache(maxsize=100_000)
def settled(position: Position) -> Position:
    """After every safe pair. Their order makes no difference."""
    safe = position.safe_moves()
    return settled(position.play(safe[0])) if safe else position


def can_be_won(position: Position) -> bool:
    return finish(winning_line(position)) is not None
